"""The cells of CSV and Markdown tables, each row with the line on which it starts."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from intel.errors import IntelError

DELIMITERS = ",;\t|"
WORKBOOKS = (".xlsx", ".xlsm")
OTHER_WORKBOOKS = (".xls", ".ods")
MARKDOWN = (".md", ".markdown")
SHEET_SUFFIXES = (*WORKBOOKS, *OTHER_WORKBOOKS, *MARKDOWN, ".csv", ".tsv")
Record = tuple[int, list[str]]

_UNESCAPED_BAR = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[\s|:]*-[\s|:-]*")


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
