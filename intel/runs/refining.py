"""One refinement: take in the observations, ask further questions, and write."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeGuard

from msgspec.structs import replace

from intel.errors import as_refusal
from intel.files.tables import SHEET_SUFFIXES
from intel.graph.confidence import BestPaths
from intel.graph.entries import Entries, read_entries
from intel.graph.file import load_graph
from intel.graph.model import Graph, ParseError
from intel.graph.observed import unplaced
from intel.progress import Listener
from intel.refinement.carry import placed, pruned
from intel.refinement.intake import take_in
from intel.reports.problems import problem_lines
from intel.runs.graph_output import GraphOutput, turn_at

Further = Callable[[Graph, Iterable[str], Listener], Graph]
"""Asks more of a graph, and of the nodes that it is given first."""


class Refined(NamedTuple):
    old: Graph
    new: Graph
    is_written: bool = False

    @property
    def errors(self) -> tuple[ParseError, ...]:
        """Those of the new questions."""
        asked = {question.id for question in self.old.questions}
        return tuple(error for error in self.new.errors if error.question not in asked)

    @property
    def is_only_more_rows(self) -> bool:
        """Whether questions, and no observation, changed a system. Its diff would be very long."""
        old, new = self.old, self.new
        return (
            bool(new.frame.parts) and len(old.observations) == len(new.observations) and old != new
        )

    def problems(self) -> Iterator[str]:
        return problem_lines(replace(self.new, errors=self.errors))


@dataclass(frozen=True, kw_only=True)
class Refinement:
    graph: Path | Graph
    observations: Sequence[Path | Entries]
    further: Further | None
    output: Path | None
    prune: bool = False
    force: bool = False
    column: Mapping[str, str] = field(default_factory=dict)
    """What the headings of the sheets among the observations mean."""

    def run(self, progress: Listener) -> Refined:
        if not self.output:
            return self._refined(progress)
        with turn_at(self.output, progress):
            source = self.graph if isinstance(self.graph, Path) else None
            inputs = [one for one in self.observations if isinstance(one, Path)]
            file = GraphOutput(self.output, source, inputs, self.force)
            refined = self._refined(progress, file)
            return refined._replace(is_written=file.write(refined.new))

    def _refined(self, progress: Listener, file: GraphOutput | None = None) -> Refined:
        old = load_graph(self.graph) if isinstance(self.graph, Path) else self.graph
        new = self._observed(old, progress)
        if self.further:
            if file:
                file.check()
            new = placed(self.further(new, _risen(old, new), progress), unplaced(new))
        return Refined(old, new)

    def _observed(self, graph: Graph, progress: Listener) -> Graph:
        sheets = [one for one in self.observations if _is_a_sheet(one)]
        others = [one for one in self.observations if not _is_a_sheet(one)]
        with as_refusal():
            new = _with_sheets(graph, sheets, self.column, progress) if sheets else graph
            read = [read_entries(one) if isinstance(one, Path) else one for one in others]
            entries = [entry for one in read for entry in one.well_formed]
            faults = [fault for one in read for fault in one.faults]
            new = placed(
                new if sheets and not read else take_in(new, entries, faults), unplaced(new)
            )
        return pruned(new) if self.prune else new


def _is_a_sheet(source: Path | Entries) -> TypeGuard[Path]:
    return isinstance(source, Path) and source.suffix.lower() in SHEET_SUFFIXES


def _with_sheets(
    graph: Graph, sheets: Iterable[Path], column: Mapping[str, str], progress: Listener
) -> Graph:
    # Imported here, since most runs have none.
    from intel.worksheets.headings import Headings
    from intel.worksheets.intake import with_sheet
    from intel.worksheets.reading import read_sheet

    for path in sheets:
        graph = with_sheet(graph, read_sheet(path, Headings(column, graph.alphabet), progress))
    return graph


def _risen(old: Graph, new: Graph) -> list[str]:
    """The nodes that the observations made new or surer, by how much."""
    before = {node: support.confidence for node, support in BestPaths.of(old).support.items()}
    after = BestPaths.of(new).support
    gains = {node: support.confidence - before.get(node, 0) for node, support in after.items()}
    return sorted(
        (node for node in gains if gains[node] > 0), key=lambda node: (-gains[node], node)
    )
