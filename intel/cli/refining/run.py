"""One refinement: take in the observations, dig, write, and tell what changed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from intel.cli.findings import exit_on_findings
from intel.cli.refining.store import Store, turn_at
from intel.cli.terminal import say
from intel.graph.confidence import BestPaths
from intel.graph.entries import read_entries
from intel.graph.file import load_graph
from intel.graph.model import Graph
from intel.graph.observed import unplaced
from intel.refinement.carry import placed, pruned
from intel.refinement.intake import take_in
from intel.reports.diff import Diff, diff_graphs
from intel.reports.problems import problem_lines


@dataclass(frozen=True, kw_only=True)
class Refinement:
    graph: Path
    observe: Sequence[Path]
    output: Path
    dig: Callable[[Graph, Iterable[str]], Graph] | None
    prune: bool
    force: bool
    dry_run: bool

    def run(self, tell: Callable[[Diff], None]) -> int:
        """The exit code: 1 if the new questions added parse errors."""
        if self.dry_run:
            old = load_graph(self.graph)
            new, outcome = self._observed(old), "Nothing was written."
        else:
            with turn_at(self.output):
                old, new, outcome = self._refine()
        tell(diff_graphs(old, new))
        asked = {question.id for question in old.questions}
        errors = tuple(error for error in new.errors if error.question not in asked)
        for line in problem_lines(replace(new, errors=errors)):
            say(f"{self.output}: {line}")
        say(outcome)
        return int(bool(errors))

    def _refine(self) -> tuple[Graph, Graph, str]:
        store = Store(self.output, self.graph, self.observe, self.force)
        old = load_graph(self.graph)
        new = self._observed(old)
        if self.dig:
            store.check()
            new = placed(self.dig(new, _risen(old, new)), unplaced(new))
        outcome = f"Wrote {self.output}." if store.write(new) else f"{self.output} is up to date."
        return old, new, outcome

    def _observed(self, graph: Graph) -> Graph:
        with exit_on_findings():
            files = list(map(read_entries, self.observe))
            entries = [entry for entries, _ in files for entry in entries]
            faults = [fault for _, faults in files for fault in faults]
            new = placed(take_in(graph, entries, faults), unplaced(graph))
        return pruned(new) if self.prune else new


def _risen(old: Graph, new: Graph) -> list[str]:
    """The nodes that the observations made new or surer, by how much."""
    before = {node: support.confidence for node, support in BestPaths.of(old).support.items()}
    after = BestPaths.of(new).support
    gains = {node: support.confidence - before.get(node, 0) for node, support in after.items()}
    return sorted(
        (node for node in gains if gains[node] > 0), key=lambda node: (-gains[node], node)
    )
