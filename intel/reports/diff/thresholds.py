"""Which diffs `--fail-on` stops."""

from collections.abc import Iterable
from decimal import Decimal, InvalidOperation
from typing import get_args

from intel.errors import IntelError
from intel.findings import nearest
from intel.reports.diff.model import ChangeKind, Diff, MoveKind

KINDS = (*get_args(MoveKind), *get_args(ChangeKind), "any")
Threshold = str | Decimal


def read_thresholds(options: Iterable[str]) -> list[Threshold]:
    return [_read(word.strip().lower()) for option in options for word in option.split(",")]


def crossed(diff: Diff, thresholds: Iterable[Threshold]) -> list[str]:
    """The thresholds that the diff reaches, in words."""
    kinds = diff.kinds | ({"any"} if diff else set())
    sizes = [move.size for move in diff.conclusions]
    return [
        str(threshold)
        for threshold in thresholds
        if (
            threshold in kinds
            if isinstance(threshold, str)
            else any(size >= threshold for size in sizes)
        )
    ]


def _read(word: str) -> Threshold:
    if word in KINDS:
        return word
    try:
        if 0 <= (size := Decimal(word)) <= 1:
            return size
    except InvalidOperation:
        pass
    raise IntelError(
        f"--fail-on takes a number from 0 to 1, or one of {', '.join(KINDS)}; "
        f"not `{word}`.{nearest(word, KINDS)}"
    )
