"""The graph that is exported, with what every format needs to know about it."""

from collections.abc import Set
from decimal import Decimal
from functools import cached_property

from intel.graph.confidence import BestPaths
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Question
from intel.graph.observed import Observed
from intel.graph.structure import Structure
from intel.reports.chains import measures, shown
from intel.text import one_line


class Subject:
    def __init__(
        self, graph: Graph, index: Index | None = None, removed: Set[str] = frozenset()
    ) -> None:
        """An index may hold more than the graph: the `removed` items of an older one."""
        self.graph = graph
        self.removed = removed
        self.index = index or Index.of(graph)
        self.observed = Observed(graph.observations)
        self.paths = BestPaths(
            self.index,
            assumed=self.observed.confirmed & self.index.nodes.keys(),
            refuted=self.observed.refuted | removed,
        )
        self.goal = one_line(graph.scene.goal)
        # Worked out afresh: the list in a file that was edited by hand may be stale.
        self.conclusions = self.paths.answers()

    @cached_property
    def ranks(self) -> dict[str, int]:
        return {node: rank for rank, node in enumerate(self.conclusions, 1)}

    @cached_property
    def structure(self) -> Structure:
        return Structure(self.graph, self.paths)

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.id: question for question in self.graph.questions}

    def beyond(self, top: int) -> str:
        """A sentence on the conclusions after the best `top`, if there are any."""
        total = len(self.conclusions)
        return f"Left out: {total - top:,} of {total:,} conclusions." if total > top else ""

    def title(self, node: str) -> str:
        return one_line(self.index.nodes[node].title)

    def confidence(self, node: str) -> str:
        """As it is shown, or nothing for a node that no path reaches."""
        support = self.paths.support.get(node)
        return shown(support.confidence) if support else ""

    def strength(self, edge: Edge) -> str:
        return weighed(edge.modality, self.index.weight(edge))

    def is_refuted(self, edge: Edge) -> bool:
        """A derived edge falls with either of the edges that it is made of."""
        return not self.observed.refuted.isdisjoint((edge.id, *(edge.via or ())))

    def measures(self, node: str, role: str | None) -> list[str]:
        return [self.title(edge.to) for edge in measures(self.index, self.observed, node, role)]


def weighed(modality: str | None, weight: Decimal) -> str:
    return f"{modality or 'lifted'} {shown(weight)}"
