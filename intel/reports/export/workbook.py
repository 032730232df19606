"""The worksheet as an Excel workbook."""

import io
import re
from datetime import datetime
from typing import Any

import xlsxwriter
from xlsxwriter.utility import xl_rowcol_to_cell

from intel.alphabet import columns
from intel.errors import IntelError
from intel.graph import rows
from intel.reports.export.worksheet import Table

LONGEST_CELL = 32_767
ROOM_FOR_NEW_ROWS = 1000
_NUMBER = re.compile(r"[0-9]{1,9}(?:\.[0-9]+)?(?:e-[0-9]{1,2})?")
_WIDTHS = range(10, 45)
_CREATED = datetime(2000, 1, 1)  # so that the same graph gives the same bytes
_ONE_TO_TEN = {
    "validate": "integer",
    "criteria": "between",
    "minimum": rows.SCALE[0],
    "maximum": rows.SCALE[-1],
    "error_message": "A rating is a whole number from 1 to 10.",
}


def as_workbook(table: Table) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": _CREATED})
        sheet = book.add_worksheet(
            "FMEA" if table.headings.get(columns.FAILURE) == columns.FAILURE else "Worksheet"
        )
        bold = book.add_format({"bold": True, "text_wrap": True, "bottom": 1})
        plain = book.add_format({"text_wrap": True, "valign": "top"})
        for place, (name, heading) in enumerate(table.headings.items()):
            longest = max((len(cells.get(name, "")) for cells in table.rows), default=0)
            if longest > LONGEST_CELL:
                raise IntelError(f"A cell under `{heading}` is too long for Excel. Export as CSV.")
            width = min(max(longest + 2, len(heading) + 4, _WIDTHS[0]), _WIDTHS[-1])
            sheet.set_column(place, place, width, plain)
            sheet.write_string(0, place, heading, bold)
            if name in columns.RATINGS:
                last = len(table.rows) + ROOM_FOR_NEW_ROWS
                sheet.data_validation(1, place, last, place, _ONE_TO_TEN)
        places = {name: place for place, name in enumerate(table.headings)}
        for line, cells in enumerate(table.rows, 1):
            _write_row(sheet, line, places, cells)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(table.rows), len(table.headings) - 1)
    return file.getvalue()


def _write_row(sheet: Any, line: int, places: dict[str, int], cells: rows.Cells) -> None:
    """Text is written as text, so nothing in it can be a formula."""
    for name, place in places.items():
        text = cells.get(name, "")
        if name == columns.RPN and text == rows.product(cells):
            rated = (places.get(rating) for rating in columns.RATINGS)
            ratings = ",".join(xl_rowcol_to_cell(line, at) for at in rated if at is not None)
            formula = f'=IF(COUNT({ratings})=3,PRODUCT({ratings}),"")'
            sheet.write_formula(line, place, formula, None, int(text) if text else "")
        elif name in (*columns.RATINGS, columns.RPN, columns.CONFIDENCE) and _NUMBER.fullmatch(
            text
        ):
            sheet.write_number(line, place, float(text))
        elif text:
            sheet.write_string(line, place, text)
