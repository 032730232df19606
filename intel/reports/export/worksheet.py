"""An FMEA worksheet: the rows that people wrote, then one for each chain that those lack."""

import csv
import io
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from intel.graph import rows
from intel.graph.model import Graph, titled
from intel.graph.rows import Cells
from intel.reports.chains import shown
from intel.reports.explain.explainer import Order
from intel.reports.export.failures import Chain, Chains, Nodes
from intel.reports.export.ratings import Ratings
from intel.reports.export.subject import Subject
from intel.reports.export.trails import Trails
from intel.text import digest, one_line, without_controls

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read UTF-8
_CONFIDENCE_AT = rows.COLUMNS.index(rows.CONFIDENCE)


class Shown(NamedTuple):
    key: str
    cells: Cells
    chain: Chain | None = None
    """If the model drafted it."""
    stored: tuple[tuple[str, str], ...] = ()
    """If a person wrote it."""


class Table(NamedTuple):
    columns: list[str]
    rows: list[Cells]


def table(subject: Subject, top: int, order: Order) -> Table:
    listed = [row.cells for row in shown_rows(subject, top)]
    if order != "confidence":
        column = rows.RPN if order == "rpn" else "Severity"
        listed.sort(key=lambda cells: rows.whole_number(cells.get(column, "")) or 0, reverse=True)
    return Table(
        [*dict.fromkeys([*rows.COLUMNS, *(name for row in listed for name in row)])], listed
    )


def as_csv(sheet: Table, separator: str, decimal_mark: str) -> str:
    text = io.StringIO()
    # Quoted throughout, since a spreadsheet may split at more than the one separator.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(map(_as_text, sheet.columns))
    for cells in sheet.rows:
        texts = [_as_text(text) if text else "" for text in map(cells.get, sheet.columns)]
        texts[_CONFIDENCE_AT] = texts[_CONFIDENCE_AT].replace(".", decimal_mark)
        writer.writerow(texts)
    return _BYTE_ORDER_MARK + text.getvalue()


def shown_rows(subject: Subject, top: int) -> Iterator[Shown]:
    written = rows.latest_rows(subject.graph.observations)
    for key, said in written.items():
        stored = said.row.cells if said.row else ()
        cells = {name: without_controls(text) for name, text in stored}
        cells[rows.RPN] = cells.get(rows.RPN) or rows.product(cells)
        cells.setdefault(rows.CONFIDENCE, subject.confidence(said.target))
        yield Shown(key, cells, stored=stored)
    events = Events(subject.graph)
    taken = {events.of(dict(said.row.cells)) for said in written.values() if said.row}
    for row in _Drafted(subject).rows(top):
        if not written or not (row.key in written or events.of(row.cells) in taken):
            yield row


class Events:
    """Tells rows apart by their failure, cause and effect, even once those were reworded."""

    def __init__(self, graph: Graph) -> None:
        self._nodes = graph.nodes

    def of(self, cells: Cells) -> tuple[str, ...]:
        return tuple(self._now.get(text := cells.get(name, ""), text) for name in rows.EVENTS)

    def are_known(self, cells: Cells) -> bool:
        texts = (text for text in self.of(cells) if text and text not in self._now)
        return all(part in self._now for text in texts for part in text.split(" + "))

    @cached_property
    def _now(self) -> dict[str, str]:
        former = {
            titled(one, node.about): node.title for node in self._nodes for one in node.aliases
        }
        return former | {node.title: node.title for node in self._nodes}


def row_id(of: object) -> str:
    return f"FM-{digest(of, 8)}"


class _Drafted:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._chains = Chains(subject.graph, subject.paths)
        self._ratings = Ratings(subject)
        self._title = cache(subject.title)
        self._trails = Trails(subject.paths, self._title, self._chains.backward)
        self._measures = cache(subject.measures)
        observations = subject.graph.observations
        self._owned = {said.target for said in observations if said.owner}
        self._in_rows = {
            said.target for said in observations if said.row or said.author == rows.AUTHOR
        }

    def rows(self, top: int) -> Iterator[Shown]:
        chains = self._chains.to([*self._subject.conclusions[:top], *self._ratings.nodes])
        chains += map(self._chains.alone, self._ratings.without_place(chains))
        chains = [chain for chain in chains if not self._is_written(chain)]
        chains.sort(key=lambda c: (c.confidence.copy_negate(), c.failures, c.effects, c.causes))
        return map(self._row, chains)

    def _is_written(self, chain: Chain) -> bool:
        links = chain.links[-1:] if chain.things else chain.links
        return self._in_rows.issuperset([link.id for link in links] or chain.failures)

    def _row(self, chain: Chain) -> Shown:
        roles = self._subject.graph.alphabet.roles
        name = row_id([chain.failures, [link.id for link in chain.links]])
        texts = [
            name,
            _listed(self._items(chain)),
            *map(self._together, (chain.failures, chain.causes, chain.effects)),
            _listed(self._measures_on(chain, roles.prevention)),
            _listed(self._measures_on(chain, roles.detection)),
            *(str(number or "") for number in self._ratings.of(chain)),
            shown(chain.confidence),
            _listed(self._trails.conditions(chain)),
            self._trails.path(chain),
        ]
        owners = (
            self._subject.observed.about(node).owner for node in chain.nodes if node in self._owned
        )
        cells = dict(zip(rows.COLUMNS, texts, strict=False))
        return Shown(name, cells | {rows.OWNER: _listed([one_line(o) for o in owners if o])}, chain)

    def _together(self, nodes: Nodes) -> str:
        return " + ".join(map(self._title, nodes))

    def _measures_on(self, chain: Chain, role: str | None) -> list[str]:
        return [title for node in chain.nodes for title in self._measures(node, role)]

    def _items(self, chain: Chain) -> list[str]:
        if chain.things:
            return list(map(self._title, chain.things))
        nodes = self._subject.index.nodes
        for column in (chain.failures, chain.causes, chain.effects):
            if names := [one_line(name) for node in column for name in nodes[node].about]:
                return names
        return []


def _listed(texts: list[str]) -> str:
    return "; ".join(dict.fromkeys(texts))


def _as_text(cell: str) -> str:
    return f"'{cell}" if rows.FORMULA.match(cell) else cell
