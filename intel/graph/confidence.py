"""Confidence: the product of the weights along a node's best path from what is given."""

import heapq
from collections.abc import Iterable
from decimal import MIN_EMIN, Context, Decimal
from typing import NamedTuple

from intel.graph.index import Index
from intel.graph.model import Conclusion, Edge, Graph
from intel.graph.observed import Observed

MAX_CONCLUSIONS = 100

# Weights are decimal fractions, so their products are exact up to this many digits: 500 links
# or more. Without a bound, time and memory would grow with the square of a chain's length.
EXACT = Context(prec=1000, Emin=MIN_EMIN)
_PUBLISHED = Context(prec=12, Emin=MIN_EMIN)
_SMALLEST = Decimal(f"1e{MIN_EMIN}")
_SMALLEST_IN_JSON = 1e-300


class Support(NamedTuple):
    """The best way to a node."""

    confidence: Decimal
    length: int
    """Edges on the path, those of both premises included."""
    depth: int
    """Edges on the longest branch of the path."""
    edge: Edge | None

    @property
    def rank(self) -> tuple[Decimal, int]:
        """Sorts the best first."""
        return self.confidence.copy_negate(), self.length


GIVEN = Support(Decimal(1), 0, 0, None)


class BestPaths:
    """Dijkstra's search, generalised to edges with two premises, and kept up as edges arrive."""

    def __init__(
        self, index: Index, *, assumed: Iterable[str] = (), refuted: Iterable[str] = ()
    ) -> None:
        """`assumed` nodes count as given; `refuted` nodes and edges carry nothing."""
        self.index = index
        self._refuted = frozenset(refuted)
        given = {node.id for node in index.nodes.values() if node.given}.union(assumed)
        self.support = dict.fromkeys(sorted(given - self._refuted), GIVEN)
        self.extend([edge for node in self.support for edge in index.outgoing[node]])

    @classmethod
    def of(cls, graph: Graph) -> "BestPaths":
        """The best paths of a graph, with the verdicts that were reported on it."""
        observed = Observed(graph.observations)
        index = Index.of(graph)
        confirmed = observed.confirmed & index.nodes.keys()
        return cls(index, assumed=confirmed, refuted=observed.refuted)

    def extend(self, edges: Iterable[Edge]) -> list[str]:
        """Take in edges that were added to the index; return the nodes whose support changed."""
        offers: list[tuple[Decimal, int, str, Support]] = []
        changed = []

        def offer(edge: Edge) -> None:
            if support := self.through(edge):
                heapq.heappush(offers, (*support.rank, edge.id, support))

        for edge in edges:
            offer(edge)
        while offers:
            *_, edge_id, support = heapq.heappop(offers)
            node = self.index.edges[edge_id].to
            if _improves(support, self.support.get(node)):
                self.support[node] = support
                changed.append(node)
                for edge in self.index.outgoing[node]:
                    offer(edge)
        return changed

    def through(self, edge: Edge) -> Support | None:
        """The support that an edge gives its target, from its premises' best paths."""
        if not self.is_open(edge):
            return None
        confidence, length, depth = self.index.weight(edge), 1, 1
        for source in edge.sources:
            premise = self.support.get(source)
            if premise is None:
                return None
            confidence = EXACT.multiply(confidence, premise.confidence)
            length += premise.length
            depth = max(depth, premise.depth + 1)
        return Support(confidence or _SMALLEST, length, depth, edge)

    def is_open(self, edge: Edge) -> bool:
        """Whether confidence can pass along this edge."""
        if not self.index.carries_confidence(edge):
            return False
        if not self._refuted:
            return True
        parts = [edge, *(self.index.edges[part] for part in edge.via or ())]
        return all(self._refuted.isdisjoint((part.id, part.to)) for part in parts)

    def path(self, node: str) -> list[Edge]:
        """The edges of the best path, each once, premises first."""
        path = []
        seen = set()
        pending: list[str | Edge] = [node]
        while pending:
            item = pending.pop()
            if isinstance(item, Edge):
                path.append(item)
            elif item not in seen:
                seen.add(item)
                if edge := self.support[item].edge:
                    pending += [edge, *reversed(edge.sources)]
        return path

    def ranked(self, nodes: Iterable[str]) -> list[str]:
        """Those of the nodes that have a confidence, best first."""
        reached = [node for node in nodes if node in self.support]
        return sorted(reached, key=lambda node: (*self.support[node].rank, node))

    def conclusions(self) -> tuple[Conclusion, ...]:
        answers = self.ranked(node.id for node in self.index.nodes.values() if node.answers_goal)
        return tuple(
            Conclusion(
                node,
                published(self.support[node].confidence),
                tuple(edge.id for edge in self.path(node)),
            )
            for node in answers[:MAX_CONCLUSIONS]
        )


def published(confidence: Decimal) -> float:
    """A confidence as a JSON number: 12 significant digits, and never 0."""
    return max(float(_PUBLISHED.plus(confidence)), _SMALLEST_IN_JSON)


def _improves(offered: Support, held: Support | None) -> bool:
    if held is None or held.edge is None or offered.edge is None:
        return held is None
    # The same edge may come again with another depth, after a premise changed its own path.
    return (*offered.rank, offered.edge.id) <= (*held.rank, held.edge.id) and offered != held
