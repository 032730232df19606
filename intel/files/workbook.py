"""The cells of an Excel workbook, as text."""

import re
import warnings
from datetime import datetime, time
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from intel.errors import IntelError, unreadable
from intel.files.confinement import check_reach
from intel.files.document import MEGABYTE
from intel.files.tables import Record

LIMIT_MB = 100
"""Unpacked."""
MOST_CELLS = 5_000_000
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell ref=["']([A-Z0-9:]+)""")


def read_workbook(path: Path) -> dict[str, list[Record]]:
    """The visible sheets by name. What is merged down a column stands in each of its rows."""
    check_reach(path)
    try:
        with path.open("rb") as file, ZipFile(file) as archive, warnings.catch_warnings():
            if sum(part.file_size for part in archive.infolist()) > LIMIT_MB * MEGABYTE:
                raise IntelError(f"{path}: Unpacked, it is over the limit of {LIMIT_MB} MB.")
            warnings.simplefilter("ignore")  # about styles and the like, which are not needed
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return {sheet.title: _records(sheet, archive, path) for sheet in shown}
    except IntelError:
        raise
    except Exception as error:  # the zip, XML and workbook layers each have errors of their own
        if isinstance(error, OSError) and error.strerror:
            raise unreadable(path, error) from error
        raise IntelError(
            f"{path}: The workbook is damaged, has a password, or is not an xlsx file ({error}). "
            "Save it again as xlsx or CSV."
        ) from error


def _records(sheet: Any, archive: ZipFile, path: Path) -> list[Record]:
    sheet.reset_dimensions()  # the size that a file states is often wrong
    rows: dict[int, dict[int, str]] = {}
    room = MOST_CELLS

    def spend(cells: int) -> None:
        nonlocal room
        if (room := room - cells) < 0:
            raise IntelError(f"{path}: `{sheet.title}` has over {MOST_CELLS:,} cells.")

    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        spend(len(values) or 1)
        if texts := {n: text for n, value in enumerate(values, 1) if (text := _text(value))}:
            rows[line] = texts
    # The quick reader does not tell which cells are merged.
    for span in _MERGED.findall(archive.read(sheet._worksheet_path)):
        column, top, _, bottom = (bound or 0 for bound in range_boundaries(span.decode()))
        spend(bottom - top)
        if merged := rows.get(top, {}).get(column):
            for line in filter(rows.__contains__, range(top, bottom + 1)):
                rows[line][column] = merged
    return [(line, [row.get(n + 1, "") for n in range(max(row))]) for line, row in rows.items()]


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case str():
            return unescape(value).strip()
    return str(value)
