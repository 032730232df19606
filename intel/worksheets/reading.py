"""The rows of a sheet as people keep it: with titles, merged cells and continuation rows."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from intel.alphabet import columns
from intel.errors import IntelError
from intel.files.document import read_text
from intel.files.tables import (
    HEADER_WITHIN,
    MARKDOWN,
    OTHER_WORKBOOKS,
    WORKBOOKS,
    Record,
    csv_records,
    find_header,
    markdown_tables,
)
from intel.graph import rows
from intel.graph.rows import Cells
from intel.progress import Listener, Progress
from intel.text import without_controls
from intel.worksheets.headings import Headings

LIMIT_MB = 64

_LEAST_HEADINGS = 2
_SAY_SOMETHING_NEW = (columns.ID, columns.ITEM, *columns.EVENTS, *columns.RATINGS)
_OF_A_FAILURE = (columns.FAILURE, columns.EFFECT, columns.END_EFFECT, "Severity")


class SheetRow(NamedTuple):
    file: str
    line: int
    cells: Cells


def read_sheet(path: Path, headings: Headings, progress: Listener) -> list[SheetRow]:
    found, passed_over = list[SheetRow](), []
    tables = _tables(path, headings)
    for name, records in tables.items():
        if (at := _header_in(records, headings)) is None:
            passed_over += [name] if records else []
        else:
            if path.suffix.lower() not in WORKBOOKS:
                _check_widths(name, records[at:])
            found += _rows(name, records[at:], headings)
    if not found:
        raise IntelError(
            f"{path}: No rows stand under a header with a failure mode and one more column that "
            'intel knows. Name yours with --column "YOUR HEADING=Failure mode".'
        )
    for heading in headings.unused.values():
        raise IntelError(f"--column: {path} has no heading `{heading}`.")
    for name in passed_over:
        progress(Progress("notice", f"{name} has no column of failure modes, and is not read."))
    return found


def _tables(path: Path, headings: Headings) -> dict[str, list[Record]]:
    suffix = path.suffix.lower()
    if suffix in OTHER_WORKBOOKS:
        raise IntelError(f"{path}: Only xlsx workbooks are read. Save it as xlsx or CSV.")
    if suffix in WORKBOOKS:
        from intel.files.workbook import read_workbook  # slow to import

        return {f"{path}[{name}]": records for name, records in read_workbook(path).items()}
    text = read_text(path, LIMIT_MB)
    if suffix in MARKDOWN:
        return {f"{path}[table {n}]": one for n, one in enumerate(markdown_tables(text), 1)}
    header = find_header(path, text, lambda cells: len(headings.known_in(cells)))
    records = csv_records(path, text, header.delimiter)
    return {str(path): [(line, list(map(_unguarded, cells))) for line, cells in records]}


def _unguarded(cell: str) -> str:
    """Without the mark that keeps a spreadsheet from running it."""
    return cell[1:] if cell.startswith("'") and rows.FORMULA.match(cell[1:]) else cell


def _header_in(records: Sequence[Record], headings: Headings) -> int | None:
    known = [headings.known_in(cells) for _, cells in records[:HEADER_WITHIN]]
    fitting = [n for n, its in enumerate(known) if columns.FAILURE in its]
    best = max(fitting, key=lambda n: len(known[n]), default=None)
    return best if best is not None and len(known[best]) >= _LEAST_HEADINGS else None


def _rows(name: str, records: list[Record], headings: Headings) -> Iterator[SheetRow]:
    (line, header), *body = records
    repeated = [header]
    if body and _is_second_line(header, body[0][1], headings):
        repeated.append(below := body.pop(0)[1])
        pairs = zip_longest(header, below, fillvalue="")
        header = [low if headings.known_in([low]) else high or low for high, low in pairs]
    body = [(n, cells) for n, cells in body if any(cells) and cells not in repeated]
    header = header + [""] * (max((len(cells) for _, cells in body), default=0) - len(header))
    names = headings.columns(f"{name}:{line}", header, [cells for _, cells in body])
    headed = [column for column, heading in zip(names, header, strict=True) if heading]
    last: SheetRow | None = None
    for line, texts in body:
        filled = zip(names, map(without_controls, texts), strict=False)
        cells = dict.fromkeys(headed, "") | {column: text for column, text in filled if text}
        if last and not any(map(cells.get, _SAY_SOMETHING_NEW)):
            _join(last.cells, cells)
            continue
        if last:
            if not (headings.are_ours(header) and cells[columns.ID]):  # there, blank means none
                _fill_down(cells, last.cells)
            yield last
        last = SheetRow(name, line, cells)
    if last:
        yield last


def _is_second_line(header: list[str], cells: list[str], headings: Headings) -> bool:
    """As where "Controls" spans "Prevention" and "Detection"."""
    filled = [cell for cell in cells if cell]
    is_all_headings = all(headings.known_in([cell]) or cell in header for cell in filled)
    return len(headings.known_in(filled)) >= _LEAST_HEADINGS and is_all_headings


def _check_widths(name: str, records: list[Record]) -> None:
    """In a text file, a stray separator would shift every later cell of its row."""
    (_, header), *body = records
    for line, cells in body:
        if any(cells[len(header) :]):
            raise IntelError(
                f"{name}:{line}: The row has more cells than the header. Put quotes around text "
                "that holds the separator, or in Markdown a backslash before a bar."
            )


def _join(above: Cells, cells: Cells) -> None:
    for name, text in cells.items():
        if text:
            above[name] = f"{above.get(name, '')}\n{text}".lstrip()


def _fill_down(cells: Cells, above: Cells) -> None:
    """A row that names no item is about the one above; so too with the failure."""
    if cells.get(columns.ITEM) not in (None, "", above.get(columns.ITEM)):
        return
    if not any(cells.get(name) for name in columns.EVENTS):
        return
    inherited = [columns.ITEM, columns.FUNCTION] if not cells.get(columns.ITEM) else []
    if not cells.get(columns.FAILURE):
        inherited += _OF_A_FAILURE if not cells.get(columns.EFFECT) else [columns.FAILURE]
    cells |= {name: above[name] for name in inherited if above.get(name) and not cells.get(name)}
