"""Taking a sheet's rows into a graph. A row that says what the graph's export does adds nothing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set

from msgspec.structs import replace

from intel.alphabet import columns
from intel.errors import InvalidFileError
from intel.findings import Finding, Rule
from intel.graph import rows
from intel.graph.model import Graph, NodeSketch, Observation, Row
from intel.graph.observed import unplaced
from intel.graph.rows import Cells
from intel.refinement.carry import placed
from intel.refinement.draft import Draft
from intel.reports.export.drafted_rows import Shown, row_id
from intel.reports.export.failures import Chain
from intel.reports.export.subject import Subject
from intel.reports.export.worksheet import Events, shown_rows
from intel.text import one_line
from intel.worksheets.linking import Linker, Nodes, added, label_of
from intel.worksheets.reading import SheetRow

WRONG = ("wrong", "refuted")
"""As a status."""
_DRAFTED = (columns.ID, columns.ITEM, *columns.EVENTS, columns.PREVENTION, columns.DETECTION)
_MADE_ID = re.compile(r"FM-[0-9a-f]{8}")


def with_sheet(graph: Graph, sheet: Sequence[SheetRow]) -> Graph:
    intake = _Intake(graph, rates=True)
    said = intake.observations(sheet)
    if intake.findings:
        raise InvalidFileError(intake.findings)
    graph = _with(graph, said)
    if not intake.has_rated:
        return graph
    # A rating also shows in the other rows of its node. Those that the sheet rates keep their own.
    return _with(graph, _Intake(graph, rates=False).observations(sheet))


def _with(graph: Graph, said: list[Observation]) -> Graph:
    held = len(graph.observations)
    graph = placed(replace(graph, observations=(*graph.observations, *said)), said)
    # Two cells of a row may name one node, and then no link joins them.
    idle = {one for one in unplaced(graph) if one.adds and one.author == rows.AUTHOR}
    earlier, new = graph.observations[:held], graph.observations[held:]
    return replace(graph, observations=(*earlier, *(one for one in new if one not in idle)))


class _Intake:
    def __init__(self, graph: Graph, *, rates: bool) -> None:
        self._rates = rates
        self._draft = Draft(graph)
        self._linker = Linker(self._draft)
        self._events = Events(graph)
        self._shown = {row.key: row for row in shown_rows(Subject(graph), top=len(graph.nodes))}
        self._by_events = {
            self._events.of(row.cells): row for row in self._shown.values() if row.chain
        }
        self._uses = Counter(
            node
            for row in self._shown.values()
            for node in ([] if row.chain else {*self._linker.nodes(row.cells).values()})
        )
        own = rows.headings_of(graph.alphabet).keys() - columns.STANDARD
        self._drafted_too = (
            {columns.FUNCTION, columns.END_EFFECT, *own} if graph.frame.parts else set()
        )
        self.findings: list[Finding] = []
        self.has_rated = False

    def observations(self, sheet: Sequence[SheetRow]) -> list[Observation]:
        said, seen = list[Observation](), Counter[str]()
        for row in sheet:
            cells = row.cells | {
                columns.ID: row.cells.get(columns.ID) or row_id(_filled(row.cells))
            }
            seen[name := cells[columns.ID]] += 1
            key = name if seen[name] == 1 else f"{name} ({seen[name]})"
            said += self._of_row(key, row._replace(cells=cells))
        return list(dict.fromkeys(said))

    def _of_row(self, key: str, row: SheetRow) -> Iterator[Observation]:
        shown, cells = self._shown.get(key), row.cells
        if not shown and _MADE_ID.fullmatch(key) and self._is_outdated(cells):
            shown = self._by_events.get(self._events.of(cells))
            if not shown and not _typed(cells, self._drafted_too):
                return
            cells = cells | {name: shown.cells[name] for name in _DRAFTED[1:]} if shown else cells
        if not shown:
            yield from self._own(key, cells, {})
        elif shown.chain:
            yield from self._drafted(key, row._replace(cells=cells), shown, shown.chain)
        else:
            stored, changes = dict(shown.stored), _changes(cells, shown.cells)
            if not stored.get(columns.RPN) and rows.product(stored | changes):
                changes.pop(columns.RPN, None)  # in a CSV file it does not follow the ratings
            self._check_ratings(row, changes)
            yield from self._own(key, stored | changes, shown.cells) if changes else ()

    def _own(self, key: str, cells: Cells, before: Cells) -> Iterator[Observation]:
        """A row that a person wrote, or has changed."""
        if cells.get(columns.RPN) == rows.product(cells):
            cells = cells | {columns.RPN: ""}  # it then follows the ratings
        nodes, was = self._linker.nodes(cells), self._linker.nodes(before) if before else {}
        at = nodes.get(columns.FAILURE, nodes[columns.ITEM])
        if nodes != was:
            yield from self._linker.links(nodes)
        for column in (name for name in columns.EVENTS if name in was and name in nodes):
            if nodes[column] != was[column] and self._uses[was[column]] == 1:
                yield _reworded(was[column], nodes[column])
        yield from self._linker.measures(_changes(cells, before), nodes.get(columns.CAUSE, at))
        ratings = {
            name: rows.rating(cells.get(column, "")) for column, name in columns.RATINGS.items()
        }
        said = replace(added(at), **ratings, row=Row(key, tuple(cells.items())))
        if (
            _is_wrong(cells) != _is_wrong(before)
            and columns.FAILURE in nodes
            and self._uses[at] == 1
        ):
            said = replace(said, verdict="refuted" if _is_wrong(cells) else "inconclusive")
        yield replace(said, owner=label_of(cells.get(columns.OWNER, "")) or None)

    def _drafted(
        self, key: str, row: SheetRow, shown: Shown, chain: Chain
    ) -> Iterator[Observation]:
        """A row of the model's. Once someone types into it, it is kept as theirs."""
        nodes = self._draft.index.nodes
        changes = _filled(_changes(row.cells, shown.cells))
        if _is_wrong(changes):
            link = self._draft.sketch(chain.links[-1]) if chain.links else None
            target = NodeSketch.of(nodes[chain.failures[0]])
            said = Observation(target=(link or target).id, verdict="refuted", author=rows.AUTHOR)
            yield replace(said, edge=link) if link else replace(said, node=target)
        if changes.keys() <= {columns.RPN, *[columns.STATUS] * _is_wrong(changes)}:
            return
        self._check_ratings(row, changes)
        held = zip(columns.EVENTS, (chain.failures, chain.causes, chain.effects), strict=True)
        sketches = {name: NodeSketch.of(nodes[its[0]]) for name, its in held if its}
        yield from self._rewordings(changes, sketches, chain)
        if self._rates:
            yield from self._ratings(changes, sketches)
        cells = {
            n: text for n, text in shown.cells.items() if n not in (*columns.DERIVED, columns.RPN)
        }
        cells |= {name: text for name, text in changes.items() if name != columns.RPN}
        failure, owner = sketches[columns.FAILURE], label_of(changes.get(columns.OWNER, "")) or None
        yield from self._linker.measures(changes, sketches.get(columns.CAUSE, failure))
        row_now = Row(key, tuple((cells | {columns.ID: row.cells[columns.ID]}).items()))
        yield Observation(target=failure.id, node=failure, owner=owner, row=row_now)

    def _rewordings(self, changes: Cells, sketches: Nodes, chain: Chain) -> Iterator[Observation]:
        """A changed cell rewords its node. One that was blank adds a cause or an effect."""
        typed = self._linker.nodes(changes)
        filled_in = {name: typed[name] for name in typed if name not in (*sketches, columns.ITEM)}
        yield from self._linker.around(sketches[columns.FAILURE], filled_in)
        sizes = dict(
            zip(
                columns.EVENTS, map(len, (chain.failures, chain.causes, chain.effects)), strict=True
            )
        )
        for name, old in sketches.items():
            if name in typed and sizes[name] == 1 and not self._draft.index.nodes[old.id].given:
                new = replace(typed[name], type=old.type, about=old.about)
                yield from (added(new), _reworded(old, new))

    def _ratings(self, changes: Cells, sketches: Nodes) -> Iterator[Observation]:
        for column, name in columns.RATINGS.items():
            if number := rows.rating(changes.get(column, "")):
                own = columns.EFFECT if name == "severity" else columns.CAUSE
                node, self.has_rated = sketches.get(own, sketches[columns.FAILURE]), True
                yield replace(Observation(target=node.id, node=node), **{name: number})

    def _check_ratings(self, row: SheetRow, changes: Cells) -> None:
        for column in columns.RATINGS:
            if (text := changes.get(column)) and not rows.rating(text):
                message = (
                    f"`{column}` is `{one_line(text)}`, and must be a whole number from 1 to 10."
                )
                self.findings.append(
                    Finding(Rule.BAD_OBSERVATION, message, file=row.file, line=row.line)
                )

    def _is_outdated(self, cells: Cells) -> bool:
        """Whether the model drafted it, and it has since changed its id or been refuted."""
        return bool(cells.get(columns.PATH)) and self._events.are_known(cells)


def _changes(cells: Cells, before: Cells) -> Cells:
    """A spreadsheet may write 7 as 7.0, and break lines in its own way."""

    def gist(text: str) -> object:
        return rows.whole_number(text) or one_line(text)

    return {
        name: text
        for name, text in cells.items()
        if name not in (columns.ID, *columns.DERIVED) and gist(text) != gist(before.get(name, ""))
    }


def _typed(cells: Cells, drafted_too: Set[str]) -> bool:
    """Whether it holds anything that the graph cannot have written, beyond being marked wrong."""
    known = {
        *_DRAFTED,
        *columns.DERIVED,
        *columns.RATINGS,
        columns.RPN,
        *[columns.STATUS] * _is_wrong(cells),
    }
    return bool(_filled(cells).keys() - known - drafted_too)


def _filled(cells: Cells) -> Cells:
    return {name: text for name, text in cells.items() if text}


def _is_wrong(cells: Cells) -> bool:
    return cells.get(columns.STATUS, "").casefold() in WRONG


def _reworded(old: NodeSketch, new: NodeSketch) -> Observation:
    return Observation(target=new.id, node=old, same_as=new)
