"""The best few paths to a node, in order and without loops.

Lawler's method: the paths not yet listed are split into disjoint sets. Each follows a listed path
back from the node up to some edge, and must not take that edge. A set's best member usually shows
at once, from the best paths of the whole graph; only where those would loop is a search needed.
"""

import heapq
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from functools import cache
from itertools import count
from typing import NamedTuple

from intel.graph.confidence import EXACT, SMALLEST, BestPaths, trace, uses
from intel.graph.index import Index, reach
from intel.graph.model import Edge

MAX_ROUTES = 10
_MOST_EDGES_SEARCHED = 300_000
_WORKING = Context(prec=40, Emin=MIN_EMIN, Emax=MAX_EMAX)
_COMPARED = Context(prec=25, Emin=MIN_EMIN, Emax=MAX_EMAX)  # so that equal products tie


class Route(NamedTuple):
    confidence: Decimal
    edges: list[Edge]


class _Loss(NamedTuple):
    """How a path falls short of the best one."""

    ratio: Decimal = Decimal(1)
    extra_edges: int = 0

    def plus(self, other: _Loss, times: int) -> _Loss:
        if other == _Loss():
            return self
        ratio = _WORKING.multiply(self.ratio, _WORKING.power(other.ratio, times))
        return _Loss(ratio, self.extra_edges + other.extra_edges * times)

    @property
    def rank(self) -> tuple[Decimal, int]:
        return _COMPARED.minus(self.ratio), self.extra_edges


@dataclass(frozen=True)
class _Choice:
    """The best path among those that take the `fixed` edges and none that is `banned`."""

    edges: list[Edge]
    fixed: Mapping[str, Edge]
    banned: Set[str]


class Routes:
    def __init__(self, paths: BestPaths, node: str, most: int = MAX_ROUTES) -> None:
        self._paths, self._index, self._node = paths, paths.index, node
        self._loss = cache(self._loss_of)
        self._searched = 0
        self.is_complete = True
        """False if loops made the search too long, so that a better path may be missing."""
        found = self._in_order() if node in paths.support else ()
        routes = [self._route(edges) for _, edges in zip(range(most), found, strict=False)]
        self.best = sorted(routes, key=lambda route: route.confidence, reverse=True)

    def _in_order(self) -> Iterator[list[Edge]]:
        order = count()
        # An entry is a path that is ready, or a set still to be solved with a bound on its best.
        queue: list[tuple[tuple[Decimal, int], bool, int, _Choice, tuple[int, Edge] | None]] = [
            (
                _Loss().rank,
                False,
                next(order),
                _Choice(self._paths.path(self._node), {}, set()),
                None,
            )
        ]
        while queue:
            *_, choice, turn = heapq.heappop(queue)
            if turn is None:
                yield choice.edges
                for bound, turn in self._turns(choice):
                    heapq.heappush(queue, (bound.rank, True, next(order), choice, turn))
            elif solved := self._solve(choice, *turn):
                loss = self._total_loss(solved.edges)
                heapq.heappush(queue, (loss.rank, False, next(order), solved, None))

    def _turns(self, choice: _Choice) -> Iterator[tuple[_Loss, tuple[int, Edge]]]:
        """Each place where another path can leave this one, with the best edge to leave it by."""
        loss, times = _Loss(), uses(choice.edges)
        for position, edge in reversed(list(enumerate(choice.edges))):
            others = [
                (self._loss(other.id).rank, other.id, other)
                for other in self._index.incoming[edge.to]
                if other is not edge
                and other.id not in choice.banned
                and self._paths.through(other)
            ]
            if others and edge.to not in choice.fixed:
                *_, best = min(others)
                yield loss.plus(self._loss(best.id), times[edge.to]), (position, best)
            loss = loss.plus(self._loss(edge.id), times[edge.to])

    def _solve(self, parent: _Choice, position: int, turn: Edge) -> _Choice | None:
        if self._searched > _MOST_EDGES_SEARCHED:
            self.is_complete = False
            return None
        fixed = {**parent.fixed, **{edge.to: edge for edge in parent.edges[position + 1 :]}}
        banned = {*parent.banned, parent.edges[position].id}
        edges = self._shortcut(fixed | {turn.to: turn}, banned) or self._search(fixed, banned)
        return _Choice(edges, fixed, banned) if edges else None

    def _shortcut(self, chosen: Mapping[str, Edge], banned: Set[str]) -> list[Edge] | None:
        """The chosen edges, with the best paths to their premises, unless those run into them."""
        support = self._paths.support
        edges = trace(self._node, lambda node: chosen.get(node) or support[node].edge)
        place = {edge.to: position for position, edge in enumerate(edges)}
        for position, edge in enumerate(edges):
            loops = any(place.get(source, -1) >= position for source in edge.sources)
            runs_in = edge.to not in chosen and any(source in chosen for source in edge.sources)
            if loops or runs_in or edge.id in banned:
                return None
        return edges

    def _search(self, fixed: Mapping[str, Edge], banned: Set[str]) -> list[Edge] | None:
        allowed: list[Edge] = []

        def premises(node: str) -> Iterator[str]:
            into = [fixed[node]] if node in fixed else self._index.incoming[node]
            self._searched += len(into)
            for edge in into:
                if edge.id not in banned and self._paths.is_open(edge):
                    allowed.append(edge)
                    yield from edge.sources

        upstream = reach([self._node], premises)
        narrowed = Index(self._index.alphabet, edges=allowed)
        narrowed.edges = self._index.edges  # where a derived edge finds its weight
        support = self._paths.support
        given = [node for node in upstream if node in support and not support[node].edge]
        paths = BestPaths(narrowed, assumed=given)
        return paths.path(self._node) if self._node in paths.support else None

    def _loss_of(self, edge_id: str) -> _Loss:
        edge = self._index.edges[edge_id]
        best = self._paths.support[edge.to]
        offered = best if best.edge is edge else self._paths.through(edge) or best
        ratio = _WORKING.divide(offered.confidence, best.confidence)
        return _Loss(ratio, offered.length - best.length)

    def _total_loss(self, edges: list[Edge]) -> _Loss:
        loss, times = _Loss(), uses(edges)
        for edge in reversed(edges):
            loss = loss.plus(self._loss(edge.id), times[edge.to])
        return loss

    def _route(self, edges: list[Edge]) -> Route:
        reached: dict[str, Decimal] = {}
        for edge in edges:
            confidence = self._index.weight(edge)
            for source in edge.sources:
                confidence = EXACT.multiply(confidence, reached.get(source, Decimal(1)))
            reached[edge.to] = max(confidence, SMALLEST)
        return Route(reached.get(self._node, Decimal(1)), edges)
