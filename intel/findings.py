"""What is wrong with a file, a node or an edge, and what to do about it."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from typing import Literal

from msgspec import Struct

Pointer = tuple[str | int, ...]
"""The keys and indexes that lead to a value in a file."""


class Rule(StrEnum):
    """Stable codes, each with the advice that goes with it."""

    advice: str

    def __new__(cls, code: str, advice: str = "") -> "Rule":
        rule = str.__new__(cls, code)
        rule._value_ = code
        rule.advice = advice
        return rule

    SYNTAX = "syntax", "Mend the text at this place."
    SCHEMA = "schema", "Change it to what the file's schema allows."
    DUPLICATE_KEY = "duplicate-key", "Keep one of the two."
    DUPLICATE_ID = "duplicate-id", "Remove one of the two, or give it another id."
    UNKNOWN_NAME = "unknown-name", "Use a name that the alphabet declares, or extend the alphabet."
    BAD_TEMPLATE = "bad-template", "Use a listed placeholder; write a literal brace twice."
    BAD_OPERATOR = "bad-operator", "Change the operator, or the edge type that it builds."
    BAD_EXTENSION = "bad-extension", "An extension only adds; copy the alphabet to change it."
    DANGLING_REFERENCE = "dangling-reference", "Point it at something in the graph, or remove it."
    ILLEGAL_EDGE = "illegal-edge", "Use an edge type that connects these node types."
    BAD_WEIGHT = "bad-weight", "Give the edge either a `modality` or a `via`."
    BROKEN_VIA = "broken-via", "Name the two edges that compose to this one, or remove it."
    CYCLE = "cycle", "Remove one edge of the cycle."
    UNREADABLE_REPLY = "unreadable-reply", "Run the same parse again to ask afresh."


class Finding(Struct, frozen=True):
    rule: Rule
    message: str
    subject: str | None = None
    """The id of the node, edge or question concerned."""
    pointer: Pointer = ()
    file: str | None = None
    line: int | None = None
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        said = ": ".join(part for part in (place, self.subject, self.message) if part)
        return f"{said} {self.rule.advice} [{self.rule}]"


def nearest(name: str, known: Iterable[str]) -> str:
    """A sentence to append that offers the closest known name, if one is close."""
    close = get_close_matches(name.lower(), known, n=1)
    return f" Did you mean `{close[0]}`?" if close else ""


def unknown_name(
    kind: str, name: str, known: Iterable[str], pointer: Pointer, subject: str | None = None
) -> Finding:
    message = f"Unknown {kind} `{name}`.{nearest(name, known)}"
    return Finding(Rule.UNKNOWN_NAME, message, subject, pointer)
