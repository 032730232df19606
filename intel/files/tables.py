"""The cells of CSV and Markdown tables, each row with the line on which it starts."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

from intel.errors import IntelError

HEADER_WITHIN = 40
"""Records. Titles may stand above a header."""
WORKBOOKS = (".xlsx", ".xlsm")
OTHER_WORKBOOKS = (".xls", ".ods")
MARKDOWN = (".md", ".markdown")
SHEET_SUFFIXES = (*WORKBOOKS, *OTHER_WORKBOOKS, *MARKDOWN, ".csv", ".tsv")
Record = tuple[int, list[str]]

_DELIMITERS = ",;\t|"
_UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")


class Header(NamedTuple):
    known: int
    """How many of its headings were recognised."""
    delimiter: str
    position: int


def find_header(path: Path, text: str, count_known: Callable[[list[str]], int]) -> Header:
    """The delimiter and the record that give the most known headings."""
    best = Header(0, _DELIMITERS[0], 0)
    for delimiter in _DELIMITERS:
        with suppress(IntelError):  # quotes look wrong under the wrong delimiter
            top = islice(csv_records(path, text, delimiter), HEADER_WITHIN)
            for position, (_, cells) in enumerate(top):
                if (known := count_known(cells)) > best.known:
                    best = Header(known, delimiter, position)
    return best


def csv_records(path: Path, text: str, delimiter: str) -> Iterator[Record]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise IntelError(
            f"{path}:{line}: The file cannot be read from here on: {error}. Check the quotes."
        ) from error


def markdown_tables(text: str) -> Iterator[list[Record]]:
    """A parser would drop the cells of a row that is longer than its header."""
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    for is_table, block in groupby(lines, lambda line: "|" in line[1]):
        rows = list(block)
        if is_table and rows[1:] and _RULE.fullmatch(rows[1][1]):
            yield [(number, _markdown_cells(line)) for number, line in (rows[0], *rows[2:])]


def _markdown_cells(line: str) -> list[str]:
    cells = _UNESCAPED_BAR.split(line.removeprefix("|"))
    return [re.sub(r"(?i)<br ?/?>", "\n", cell.replace("\\|", "|")).strip() for cell in cells]
