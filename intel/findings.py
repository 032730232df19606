"""What is wrong with a file, a node or an edge, and what to do about it."""

from bisect import bisect
from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Pointer = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a file."""


class Rule(StrEnum):
    """Stable codes, each with the advice that goes with it."""

    advice: str

    def __new__(cls, code: str, advice: str = "") -> Rule:
        rule = str.__new__(cls, code)
        rule._value_ = code
        rule.advice = advice
        return rule

    SYNTAX = "syntax", "Mend the file, or restore it."
    """An empty or truncated file, conflict markers, or text that is not JSON or YAML."""
    SCHEMA = "schema", "Change it to what the file's schema allows."
    """A missing or misspelt key, or a value of the wrong type or size."""
    DUPLICATE_KEY = "duplicate-key", "Keep one of the two."
    """A key that stands twice."""
    DUPLICATE_ID = "duplicate-id", "Remove one of the two, or give it another id."
    """An id that stands twice."""
    UNKNOWN_NAME = "unknown-name", "Use a name that the alphabet declares, or extend the alphabet."
    """A node type, edge type, modality or operator that the alphabet lacks."""
    BAD_TEMPLATE = "bad-template", "Use a listed placeholder; write a literal brace twice."
    """An unknown placeholder in an alphabet."""
    BAD_OPERATOR = "bad-operator", "Change the operator, or the edge type that it builds."
    """An operator that cannot work."""
    BAD_EXTENSION = "bad-extension", "An extension only adds; copy the alphabet to change it."
    """An extension that changes what it inherits."""
    DANGLING_REFERENCE = "dangling-reference", "Point it at something in the graph, or remove it."
    """An id that names nothing. In a question it is a warning: the record outlives the node."""
    ILLEGAL_EDGE = "illegal-edge", "Use an edge type that connects these node types."
    """An edge between node types that its type does not connect."""
    BAD_WEIGHT = "bad-weight", "Give the edge either a `modality` or a `via`."
    """An edge with both a `modality` and a `via`, or neither."""
    BROKEN_VIA = "broken-via", "Name the two edges that compose to this one, or remove it."
    """A derived edge that no composition gives from the two edges that it names."""
    CYCLE = "cycle", "Remove one edge of the cycle."
    """A cycle in an acyclic edge type."""
    UNREADABLE_REPLY = "unreadable-reply", "Run the same parse again to ask afresh."
    """A parse error that the graph records. All recorded errors are warnings."""
    UNUSABLE_FILE = "unusable-file", "The check of this file ends here."
    """A file that is missing, past a limit or of a newer format."""
    WRONG_KIND = "wrong-kind", "Name the file that you meant."
    """A file that is no graph, alphabet or scene."""
    NO_ALPHABET = "no-alphabet", "Give a built-in name, or a path from the scene file."
    """A scene whose alphabet cannot be found."""
    UNJOINED_NODE = "unjoined-node", "Join it to the graph with an edge, or remove it."
    """A node that no edges join to a given one, or to one with a verdict."""
    MISSING_ROUND = "missing-round", "Restore the question, or parse again."
    """An expansion without its completeness round."""
    BAD_OBSERVATION = "bad-observation", "Change the entry, or remove it."
    """An entry that does not fit its target."""
    CONTRADICTION = "contradiction", "Keep the entry that holds."
    """Two entries that conflict."""
    UNPLACED_OBSERVATION = "unplaced-observation", "Keep it, or run `intel refine --prune`."
    """A warning: an observation whose target the graph lacks."""
    STALE_CONFIDENCE = "stale-confidence", "Run `intel validate --fix`."
    """A stored conclusion that the edges do not give."""
    STALE_MODALITY = "stale-modality", "If you mean it, `intel validate --fix` records it as yours."
    """A modality that neither the link's votes and evidence nor an observation gives."""
    NOT_CANONICAL = "not-canonical", "Run `intel validate --fix`."
    """Another order or layout than `parse` writes."""
    STALE_SCENE = "stale-scene", "Parse the scene again with --force."
    """The scene's text, goal, lists or direction differ. Another limit is a warning, since an
    option may have won."""
    STALE_ALPHABET = "stale-alphabet", "Parse again with --force to use that alphabet."
    """An error if the alphabet's new rules make an item illegal or move a confidence, and else a
    warning. Only a note for new wording, or for a built-in alphabet after an upgrade."""


class Finding(Struct, frozen=True):
    rule: Rule
    message: str
    subject: str | None = None
    """The id of the node, edge or question concerned."""
    pointer: Pointer = ()
    file: str | None = None
    line: int | None = None
    severity: Literal["error", "warning", "note"] = "error"

    def __str__(self) -> str:
        level = "" if self.severity == "error" else self.severity
        said = ": ".join(part for part in (self.place, level, self.text) if part)
        return " ".join(f"{said} [{self.rule}]".splitlines())

    @property
    def place(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line) if part)

    @property
    def text(self) -> str:
        """What is wrong with what, and what to do."""
        subject = f"{self.subject}: " if self.subject else ""
        return f"{subject}{self.message} {self.rule.advice}"

    def under(self, *pointer: str | int) -> Finding:
        """The same finding, for a value that stands at `pointer` in a larger one."""
        return replace(self, pointer=(*pointer, *self.pointer))


class Spelling:
    """`nearest` for very many names: it compares only those that start or end alike."""

    _NEIGHBOURS = 5
    _MOST_OFFERS = 200

    def __init__(self, known: Iterable[str]) -> None:
        self._forwards = sorted(known)
        self._backwards = sorted(name[::-1] for name in self._forwards)
        self._offers: dict[str, str] = {}

    def nearest(self, name: str) -> str:
        if name not in self._offers and len(self._offers) < self._MOST_OFFERS:
            end_alike = (other[::-1] for other in self._around(name[::-1], self._backwards))
            alike = {*self._around(name, self._forwards), *end_alike}
            self._offers[name] = _offer(name, frozenset(alike), 0.75)
        return self._offers.get(name, "")

    def _around(self, name: str, names: list[str]) -> list[str]:
        place = bisect(names, name)
        return names[max(place - self._NEIGHBOURS, 0) : place + self._NEIGHBOURS]


def nearest(name: str, known: Iterable[str]) -> str:
    """A sentence to append that offers the closest known name, if one is close."""
    return _offer(name.lower(), frozenset(known), 0.6)


def unknown_name(
    kind: str, name: str, known: Iterable[str], pointer: Pointer, subject: str | None = None
) -> Finding:
    message = f"Unknown {kind} `{name}`.{nearest(name, known)}"
    return Finding(Rule.UNKNOWN_NAME, message, subject, pointer)


@lru_cache
def _offer(name: str, known: frozenset[str], likeness: float) -> str:
    close = get_close_matches(name, known, n=1, cutoff=likeness)
    return f" Did you mean `{close[0]}`?" if close else ""
