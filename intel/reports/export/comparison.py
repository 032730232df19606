"""A graph laid over an older one, so that one picture can show both."""

from collections import defaultdict

from msgspec.structs import replace

from intel.graph.file import ordered
from intel.graph.index import Index
from intel.graph.model import Edge, Graph
from intel.reports.chains import shown
from intel.reports.diff import Move, diff_graphs
from intel.reports.diff.matching import Matching
from intel.reports.export.subject import Subject

_WORDS = {"added": "new", "removed": "removed", "regraded": "regraded", "relabelled": "reworded"}


class Comparison:
    def __init__(self, old: Graph, new: Graph) -> None:
        self.diff = diff_graphs(old, new)
        self.before = Subject(ordered(old))
        after = Index.of(ordered(new))
        self._matching = Matching(self.before.index, after)
        self._then = {now: was for was, now in self._matching.renamed.items()}
        self.subject = self._with_removed(old, new, after)
        self.moves = {move.node: move for move in self.diff.conclusions}
        self.marks: dict[str, str] = {}
        """A word or two for each node and edge that changed."""
        self.told: defaultdict[str, list[str]] = defaultdict(list)
        """The changes to each node and edge, and those that moved a conclusion."""
        for change in self.diff.changes:
            if change.id and change.part in ("nodes", "edges", "observations"):
                self.told[change.id].append(change.text)
                if change.part != "observations":
                    self.marks[change.id] = _WORDS.get(change.kind, "edited")
        for move in self.diff.conclusions:
            self.told[move.node] += (change.text for change in move.because)
            self.marks[move.node] = _mark(move, self.marks.get(move.node))

    def former_steps(self, node: str) -> list[Edge]:
        """A node's best path in `before`."""
        was = self._then.get(node, node)
        return self.before.paths.path(was) if was in self.before.paths.support else []

    def former_path(self, node: str) -> list[Edge]:
        """The same edges as they are now."""
        now = self._matching.now
        return [self.subject.index.edges[now(edge.id)] for edge in self.former_steps(node)]

    def _with_removed(self, old: Graph, new: Graph, after: Index) -> Subject:
        """What was removed is there to be drawn, and carries no confidence."""
        now = self._matching.now
        nodes = [node for node in old.nodes if now(node.id) not in after.nodes]
        edges = [
            replace(
                edge,
                sources=tuple(map(now, edge.sources)),
                to=now(edge.to),
                via=edge.via and (now(edge.via[0]), now(edge.via[1])),
            )
            for edge in old.edges
            if now(edge.id) not in after.edges
        ]
        alphabet = replace(
            new.alphabet,
            edge_types=old.alphabet.edge_types | new.alphabet.edge_types,
            modalities=old.alphabet.modalities | new.alphabet.modalities,
        )
        removed = {node.id for node in nodes} | {edge.id for edge in edges}
        both = Index(alphabet, [*new.nodes, *nodes], [*new.edges, *edges])
        return Subject(new, both, removed)


def _mark(move: Move, of_node: str | None) -> str:
    if move.old is None:
        return of_node or move.kind
    return ", ".join(filter(None, (of_node, f"was {shown(move.old)}")))
