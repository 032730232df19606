"""What a diff holds."""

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
    """`regraded` is another modality, `relabelled` another label, and `edited` any other key of a
    node or an edge. `record` is for questions, errors, the stop and stored conclusions."""
    part: str
    """The key of the graph file that it is under."""
    id: str | None
    """Of the item, in the new graph if it is there; or the dotted key of a value."""
    text: str
    fields: Fields = {}
    """Each key that differs, with its old and its new value."""


class Move(Struct, frozen=True):
    """A node among the 100 conclusions of either graph, whose confidence differs."""

    kind: MoveKind
    node: str
    title: str
    old: Decimal | None
    new: Decimal | None
    because: tuple[Change, ...]
    """Up to ten changes on its old and its new best path."""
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
