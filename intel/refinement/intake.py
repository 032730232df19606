"""Taking entries into a graph: all of them, or else none, with every finding."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from intel.errors import InvalidFileError
from intel.findings import Finding, Rule
from intel.graph.entries import Entry, Written
from intel.graph.joined import unjoined
from intel.graph.model import Graph, Observation
from intel.refinement.carry import sketched
from intel.refinement.draft import Draft
from intel.refinement.identity import merge, split
from intel.refinement.ledger import Report, contradictions, recorded
from intel.refinement.names import Names
from intel.refinement.reading import Reading


def take_in(graph: Graph, entries: Sequence[Written], faults: Iterable[Finding] = ()) -> Graph:
    """`faults` are those of the entries that could not be read. They are raised with the rest."""
    return _Intake(Draft(graph), entries, list(faults)).result()


class _Intake:
    def __init__(self, draft: Draft, entries: Sequence[Written], findings: list[Finding]) -> None:
        self._draft = draft
        self._entries = entries
        self._findings = findings

    def result(self) -> Graph:
        """Each kind of entry has its turn, so their order in the file does not matter."""
        draft, stored = self._draft, sketched(self._draft)
        reading = Reading(draft, Names(draft, stored))
        nodes = list(self._read(reading.node, lambda entry: entry.fact or entry.node))
        named = list(self._read(reading.target, lambda entry: entry.target))
        reports = [
            *nodes,
            *(report for report in named if not (report.said.same_as or report.said.distinct_from)),
            *self._split(named),
            *self._merge(named),
            *self._read(reading.link, lambda entry: entry.adds_a_link),
            *self._read(reading.link, lambda entry: entry.to and not entry.adds_a_link),
        ]
        reports = [report._replace(said=draft.aimed(report.said)) for report in reports]
        self._findings += contradictions(draft, stored, reports)
        observations = recorded(draft, stored, reports)
        # A node whose link was refused is not reported again for hanging on nothing.
        if findings := self._findings or list(self._loose(nodes, observations)):
            raise InvalidFileError(dict.fromkeys(findings))
        return draft.finished(observations)

    def _read(
        self, read: Callable[[Entry], Iterable[Observation]], is_due: Callable[[Entry], object]
    ) -> Iterator[Report]:
        for written in self._entries:
            try:
                if is_due(written.entry):
                    yield from (Report(written, said) for said in read(written.entry))
            except InvalidFileError as error:
                self._findings += map(written.located, error.findings)

    def _split(self, reports: Iterable[Report]) -> Iterator[Report]:
        for written, said, _ in reports:
            if said.node and said.distinct_from:
                yield Report(written, said, split(self._draft, said.node, said.distinct_from))

    def _merge(self, reports: Iterable[Report]) -> Iterator[Report]:
        """To say of one node that it is the same as itself tells nothing, and is not kept."""
        find = self._draft.find.node
        apart = [
            (written, said, said.node, said.same_as)
            for written, said, _ in reports
            if said.node and said.same_as and find(said.node) != find(said.same_as)
        ]
        for written, said, one, other in apart:
            self._findings += map(written.located, merge(self._draft, one, other))
            yield Report(written, said, reshaped=True)

    def _loose(self, nodes: Iterable[Report], observations: list[Observation]) -> Iterator[Finding]:
        loose = unjoined(self._draft.index, observations)
        for written, said, _ in nodes:
            if (node := self._draft.aimed(said).target) in loose:
                message = "No link joins this node to the graph; if it is known, make it a `fact`."
                yield written.located(Finding(Rule.UNJOINED_NODE, message, node))
