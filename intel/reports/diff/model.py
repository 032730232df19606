"""What a diff holds. docs/diff.md explains each key."""

from decimal import Decimal
from typing import Any, Literal

from msgspec import Struct

MoveKind = Literal["gained", "lost", "moved"]
ChangeKind = Literal[
    "added",
    "removed",
    "regraded",
    "relabelled",
    "edited",
    "observed",
    "scene",
    "alphabet",
    "model",
    "settings",
    "record",
]
Fields = dict[str, tuple[Any, Any]]
"""The old and the new value of each key that differs."""


class Change(Struct, frozen=True):
    kind: ChangeKind
    part: str
    """The key of the graph file that it is under."""
    id: str | None
    """Of the item, in the new graph if it is there; or the dotted key of a value."""
    text: str
    fields: Fields = {}


class Move(Struct, frozen=True):
    """A conclusion whose confidence differs. It has none in a graph that does not reach it."""

    kind: MoveKind
    node: str
    title: str
    old: Decimal | None
    new: Decimal | None
    because: tuple[Change, ...]
    """The changes on its old and its new best path."""
    more_causes: int = 0

    @property
    def size(self) -> Decimal:
        return abs((self.new or 0) - (self.old or Decimal(0)))


class Diff(Struct, frozen=True):
    conclusions: tuple[Move, ...]
    changes: tuple[Change, ...]

    def __bool__(self) -> bool:
        return bool(self.conclusions or self.changes)

    @property
    def kinds(self) -> set[str]:
        return {move.kind for move in self.conclusions} | {change.kind for change in self.changes}
