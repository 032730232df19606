"""The columns of a worksheet, and the rows that people have given a graph."""

import math
import re
from collections.abc import Iterable, Mapping

from intel.graph.model import Observation

Cells = dict[str, str]

ID, ITEM, FAILURE, CAUSE, EFFECT = "ID", "Item", "Failure mode", "Cause", "Effect"
EVENTS = FAILURE, CAUSE, EFFECT
PREVENTION, DETECTION, RPN = "Prevention", "Detection", "RPN"
RATINGS = {"Severity": "severity", "Occurrence": "occurrence", "Detection rating": "detection"}
DERIVED = CONFIDENCE, CONDITION, PATH = "Confidence", "Condition", "Path"
FUNCTION, END_EFFECT, OWNER, STATUS = "Function", "End effect", "Owner", "Status"
COLUMNS = (
    *(ID, ITEM, FAILURE, CAUSE, EFFECT, PREVENTION, DETECTION, *RATINGS, RPN, *DERIVED),
    *(FUNCTION, END_EFFECT, OWNER, "Action", STATUS, "Due date"),
)
SCALE = range(1, 11)
AUTHOR = "worksheet"
"""Of the observations that add a row's links."""

FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
"""How text starts that a spreadsheet would run."""


def latest_rows(observations: Iterable[Observation]) -> dict[str, Observation]:
    """By key, in the order in which they first came."""
    return {said.row.key: said for said in observations if said.row}


def whole_number(cell: str) -> int | None:
    found = re.fullmatch(r"([0-9]{1,9})(?:[.,]0{1,2})?", cell)
    return int(found[1]) if found else None


def rating(cell: str) -> int | None:
    number = whole_number(cell)
    return number if number in SCALE else None


def product(cells: Mapping[str, str]) -> str:
    """The RPN that the ratings give, if all three are there."""
    return str(math.prod(rating(cells.get(name, "")) or 0 for name in RATINGS) or "")
