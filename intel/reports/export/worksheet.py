"""An FMEA worksheet: the rows that people wrote, then one for each chain that those lack."""

import csv
import io
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from intel.alphabet import columns
from intel.graph import rows
from intel.graph.model import Graph
from intel.graph.rows import Cells
from intel.reports.chains import counted
from intel.reports.explain.explainer import Order
from intel.reports.export.drafted_rows import DEFAULT_TOP, Drafted, Shown, cell_text
from intel.reports.export.subject import Subject
from intel.reports.export.whole_rows import WholeRows
from intel.text import without_controls

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read UTF-8


class Table(NamedTuple):
    headings: dict[str, str]
    """Of each column, in their order."""
    rows: list[Cells]


def table(subject: Subject, top: int | None, order: Order) -> Table:
    listed = [row.cells for row in shown_rows(subject, top)]
    if order != "confidence":
        column = columns.RPN if order == "rpn" else "Severity"
        listed.sort(key=lambda cells: rows.whole_number(cells.get(column, "")) or 0, reverse=True)
    headings = rows.headings_of(subject.graph.alphabet)
    # A standard column that the alphabet leaves out still shows what a person put into it.
    unasked = set(columns.STANDARD) - headings.keys()
    others = (
        name
        for row in listed
        for name, text in row.items()
        if name not in unasked or (text and name not in columns.DERIVED)
    )
    return Table(headings | {name: name for name in others if name not in headings}, listed)


def left_out(subject: Subject, top: int | None) -> str:
    if subject.structure.parts and not top:
        bare = counted(count := sum(1 for _ in WholeRows(subject).bare()), "failure")
        advice = "`intel refine` asks for those, and --top lists them as they are."
        return f"Left out: {bare} with no cause or effect yet. {advice}" if count else ""
    top = top or DEFAULT_TOP
    lacking = any(subject.index.nodes[n].origin != "observation" for n in subject.conclusions[top:])
    return (
        subject.beyond(top) if lacking or not rows.latest_rows(subject.graph.observations) else ""
    )


def as_csv(sheet: Table, separator: str, decimal_mark: str) -> str:
    text = io.StringIO()
    # Quoted throughout, since a spreadsheet may split at more than the one separator.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(map(_as_text, sheet.headings.values()))
    for cells in sheet.rows:
        confidence = cells.get(columns.CONFIDENCE, "").replace(".", decimal_mark)
        texts = map((cells | {columns.CONFIDENCE: confidence}).get, sheet.headings)
        writer.writerow([_as_text(text) if text else "" for text in texts])
    return _BYTE_ORDER_MARK + text.getvalue()


def shown_rows(subject: Subject, top: int | None) -> Iterator[Shown]:
    written = rows.latest_rows(subject.graph.observations)
    for key, said in written.items():
        stored = said.row.cells if said.row else ()
        cells = {name: without_controls(text) for name, text in stored}
        cells[columns.RPN] = cells.get(columns.RPN) or rows.product(cells)
        cells.setdefault(columns.CONFIDENCE, subject.confidence(said.target))
        yield Shown(key, cells, stored=stored)
    events = Events(subject.graph)
    taken = {events.of(dict(said.row.cells)) for said in written.values() if said.row}
    for row in Drafted(subject).rows(top):
        if not written or not (row.key in written or events.of(row.cells) in taken):
            yield row


class Events:
    """Tells rows apart by their failure, cause and effect, even once those were reworded."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    def of(self, cells: Cells) -> tuple[str, ...]:
        return tuple(self._now.get(text := cells.get(name, ""), text) for name in columns.EVENTS)

    def are_known(self, cells: Cells) -> bool:
        texts = (text for text in self.of(cells) if text and text not in self._now)
        return all(part in self._now for text in texts for part in text.split(" + "))

    @cached_property
    def _now(self) -> dict[str, str]:
        graph = self._graph
        now = {node: cell_text(graph, node.label, node.about) for node in graph.nodes}
        former = {cell_text(graph, one, n.about): now[n] for n in now for one in n.aliases}
        return former | {text: text for text in now.values()}


def _as_text(cell: str) -> str:
    return f"'{cell}" if rows.FORMULA.match(cell) else cell
