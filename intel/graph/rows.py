"""The rows that people have given a graph."""

import math
import re
from collections.abc import Iterable, Mapping

from intel.alphabet.columns import RATINGS, STANDARD
from intel.alphabet.model import Alphabet
from intel.graph.model import Observation

Cells = dict[str, str]

SCALE = range(1, 11)
AUTHOR = "worksheet"
"""Of the observations that add a row's links."""

FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
"""How text starts that a spreadsheet would run."""


def headings_of(alphabet: Alphabet) -> dict[str, str]:
    """The heading of each column of its worksheet, in their order."""
    if not (alphabet.system and alphabet.system.columns):
        return {name: name for name in STANDARD}
    own = alphabet.system.columns
    return {one.holds if one.holds in STANDARD else one.heading: one.heading for one in own}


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
