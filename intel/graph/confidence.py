"""Confidence: the product of the weights along a node's best path from what is given."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from decimal import MIN_EMIN, Context, Decimal
from typing import NamedTuple

from intel.graph.evidence import Bearing, bearing_on
from intel.graph.index import Index
from intel.graph.model import Conclusion, Edge, Graph
from intel.graph.observed import Observed

MAX_CONCLUSIONS = 100

# Weights are decimal fractions, so their products are exact up to this many digits: 500 links
# or more. Without a bound, time and memory would grow with the square of a chain's length.
EXACT = Context(prec=1000, Emin=MIN_EMIN)
_PUBLISHED = Context(prec=12, Emin=MIN_EMIN)
SMALLEST = Decimal(f"1e{MIN_EMIN}")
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
        self._refuted, self._assumed = frozenset(refuted), frozenset(assumed)
        given = {node.id for node in index.nodes.values() if node.given}.union(self._assumed)
        self.support = dict.fromkeys(sorted(given - self._refuted), GIVEN)
        self.extend([edge for node in self.support for edge in index.outgoing[node]])

    @classmethod
    def of(cls, graph: Graph, index: Index | None = None) -> BestPaths:
        """The best paths of a graph, with the verdicts that were reported on it."""
        observed = Observed(graph.observations)
        index = index or Index.of(graph)
        confirmed = observed.confirmed & index.nodes.keys()
        return cls(index, assumed=confirmed, refuted=observed.refuted)

    def extend(self, edges: Iterable[Edge]) -> list[str]:
        """Take in edges that were added to the index; return the nodes whose support changed."""
        queue: list[tuple[Decimal, int, str]] = []
        offers: dict[str, Support] = {}  # the latest, since a premise may change its path meanwhile
        changed = []

        def offer(edge: Edge) -> None:
            support = self.through(edge)
            if support and _improves(support, self.support.get(edge.to)):
                offers[edge.id] = support
                heapq.heappush(queue, (*support.rank, edge.id))

        for edge in edges:
            offer(edge)
        while queue:
            edge = self.index.edges[heapq.heappop(queue)[-1]]
            support = offers.pop(edge.id, None)
            if support and _improves(support, self.support.get(edge.to)):
                self.support[edge.to] = support
                changed.append(edge.to)
                for onward in self.index.outgoing[edge.to]:
                    held = self.support.get(onward.to)
                    if held is None or held.confidence <= support.confidence:  # no weight tops 1
                        offer(onward)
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
        return Support(max(confidence, SMALLEST), length, depth, edge)

    def is_open(self, edge: Edge) -> bool:
        """Whether confidence can pass along this edge."""
        if not self.index.carries_confidence(edge):
            return False
        if not self._refuted:
            return True
        return all(self._refuted.isdisjoint((part.id, part.to)) for part in self.index.parts(edge))

    def path(self, node: str) -> list[Edge]:
        """The edges of the best path, each once, premises first."""
        return trace(node, lambda premise: self.support[premise].edge)

    def votes(self, node: str) -> float:
        """The node's greatest share by a link that is open; with no share, its samples by any."""
        shares, tally = [], dict[str, int]()
        for edge in self.index.incoming[node]:
            if (edge.tally or edge.via) and self.through(edge):
                voted = self.index.parts(edge)[-1]
                shares += [] if voted.share is None else [voted.share]
                tally |= {name: max(n, tally.get(name, 0)) for name, n in voted.tally.items()}
        return max(shares, default=sum(tally.values()))

    def bearing(self, node: str) -> Bearing:
        return bearing_on(node, self.index, self._assumed, self._refuted)

    def ranked(self, nodes: Iterable[str]) -> list[str]:
        """Those that have a confidence, best first. Evidence, then votes, decide between equals."""

        def rank(node: str) -> tuple[Decimal, int, float, int, str]:
            doubt, length = self.support[node].rank
            return doubt, -self.bearing(node).balance, -self.votes(node), length, node

        return sorted((node for node in nodes if node in self.support), key=rank)

    def is_folded(self, node: str) -> bool:
        """A node comes out from under one that has been refuted, or has fallen below it."""
        own, leader = self.support.get(node), self.index.nodes[node].folded_under
        better = self.support.get(leader) if leader else None
        return bool(own and own.edge and better and better.confidence >= own.confidence)

    def answers(self, *, with_folded: bool = False) -> list[str]:
        """The nodes that answer the goal and have a confidence, best first."""
        nodes = (node.id for node in self.index.nodes.values() if node.answers_goal)
        return self.ranked(node for node in nodes if with_folded or not self.is_folded(node))

    def conclusions(self) -> tuple[Conclusion, ...]:
        return tuple(
            Conclusion(
                node,
                published(self.support[node].confidence),
                tuple(edge.id for edge in self.path(node)),
            )
            for node in self.answers()[:MAX_CONCLUSIONS]
        )


def trace(node: str, edge_into: Callable[[str], Edge | None]) -> list[Edge]:
    """The edges that lead to a node, each once, premises first."""
    path = []
    seen = set()
    pending: list[str | Edge] = [node]
    while pending:
        item = pending.pop()
        if not isinstance(item, str):
            path.append(item)
        elif item not in seen:
            seen.add(item)
            if edge := edge_into(item):
                pending += (edge, *sorted(edge.sources, reverse=True))
    return path


def uses(path: Sequence[Edge]) -> dict[str, int]:
    """How often each node counts in a path's product: once for each premise that rests on it."""
    counts = {edge.to: 1 for edge in path[-1:]}
    for edge in reversed(path):
        for source in edge.sources:
            counts[source] = counts.get(source, 0) + counts[edge.to]
    return counts


def published(confidence: Decimal) -> float:
    """A confidence as a JSON number: 12 significant digits, and never 0."""
    return max(float(_PUBLISHED.plus(confidence)), _SMALLEST_IN_JSON)


def _improves(offered: Support, held: Support | None) -> bool:
    if held is None or held.edge is None or offered.edge is None:
        return held is None
    if offered.confidence != held.confidence:
        return offered.confidence > held.confidence
    # The same edge may come again with another depth, after a premise changed its own path.
    return (offered.length, offered.edge.id) <= (held.length, held.edge.id) and offered != held
