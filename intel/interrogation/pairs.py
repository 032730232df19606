"""Interaction pairs: where two independently grown branches meet."""

from collections import defaultdict
from collections.abc import Iterator

from intel.graph.confidence import BestPaths
from intel.graph.index import Index

# Only the strongest nodes at a meeting point are paired, which keeps the work linear.
MAX_AT_ONE_POINT = 8
SCENE = ""
"""The point at which the facts of the scene meet, whomever they name."""


class Pairs:
    def __init__(self, index: Index, paths: BestPaths) -> None:
        self._index = index
        self._paths = paths
        self._at: defaultdict[str, list[str]] = defaultdict(list)

    def meet(self, node: str) -> Iterator[tuple[str, str]]:
        """File a node under its participants and classes; yield the pairs that it makes there."""
        index = self._index
        class_types = index.alphabet.class_types
        classes = [e.to for e in index.outgoing[node] if index.nodes[e.to].type in class_types]
        scene = [SCENE] if index.nodes[node].given else []
        for point in (*index.nodes[node].about, *classes, *scene):
            others = [other for other in self._at[point] if other != node]
            self._at[point] = self._paths.ranked([*others, node])[:MAX_AT_ONE_POINT]
            for other in others:
                if not self._origins(node) & self._origins(other):
                    yield min(node, other), max(node, other)

    def are_independent(self, one: str, other: str) -> bool:
        """Asked again when a pair's turn comes, since the branches may have joined by then."""
        return not (
            self._origins(one) & self._origins(other)
            or self._leads_to(one, other)
            or self._leads_to(other, one)
        )

    def _origins(self, node: str) -> set[tuple[str, tuple[str, ...]]]:
        """The steps that grew a node's branch. Two answers to one question share theirs."""
        return {(edge.type, edge.sources) for edge in self._paths.path(node)}

    def _leads_to(self, start: str, end: str) -> bool:
        seen, pending = {end}, [end]
        while pending and start not in seen:
            for edge in self._index.incoming[pending.pop()]:
                if self._index.carries_confidence(edge):
                    pending += [source for source in edge.sources if source not in seen]
                    seen.update(edge.sources)
        return start in seen
