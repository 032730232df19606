"""A graph read as chains of cause, failure and effect.

A failure is a statement with the link before it on a path and the link after it. Which of the two
is the cause depends on the edge type: those that a `causes` parse builds run from effect to cause.
"""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from intel.graph.confidence import EXACT, BestPaths
from intel.graph.model import Edge, Graph

MAX_WAYS = 10
"""How many links into one node are listed, and are paired with each link out of it."""

Nodes = tuple[str, ...]


class Chain(NamedTuple):
    things: Nodes
    """What the failure hangs on, if that is no statement."""
    causes: Nodes
    failures: Nodes
    effects: Nodes
    links: tuple[Edge, ...]
    """In the order of the path."""
    confidence: Decimal
    ends: Nodes = ()
    """What the effects come to for a whole system."""

    @property
    def nodes(self) -> Nodes:
        return self.causes + self.failures + self.effects


class Chains:
    def __init__(self, graph: Graph, paths: BestPaths) -> None:
        self._paths = paths
        self._index = paths.index
        roles = graph.alphabet.roles
        stated = {roles.fact, *roles.conclusions}
        self._things = {node.id for node in graph.nodes if node.type not in stated}
        self.backward = backward_types(graph)
        self._ways: dict[str, list[tuple[Edge, Decimal]]] = {}

    def to(self, ends: Iterable[str]) -> list[Chain]:
        """The chains along and into the best paths of the nodes."""
        nodes = [node for node in self._on_paths(list(ends)) if node not in self._things]
        chains = [chain for node in nodes for chain in self._ending_at(node)]
        # A failure that has an effect needs no chain without one, unless it is an answer itself.
        continued = {
            (chain.failures, chain.causes)
            for chain in chains
            if chain.effects and not self._index.nodes[chain.failures[0]].answers_goal
        }
        chains = [c for c in chains if c.effects or (c.failures, c.causes) not in continued]
        named = {node for c in chains for node in c.nodes}
        unnamed = [n for n in nodes if n not in named and not self._index.nodes[n].given]
        return chains + [self.alone(node) for node in unnamed]

    def alone(self, node: str) -> Chain:
        """A failure by itself, with neither cause nor effect."""
        return Chain((), (), (node,), (), (), self._paths.support[node].confidence)

    def _on_paths(self, ends: list[str]) -> dict[str, None]:
        seen: dict[str, None] = {}
        while ends:
            node = ends.pop()
            if node not in seen:
                seen[node] = None
                if edge := self._paths.support[node].edge:
                    ends += edge.sources
        return seen

    def _ending_at(self, node: str) -> Iterator[Chain]:
        for edge, confidence in self._ways_to(node)[:MAX_WAYS]:
            things, statements = self._split(edge.sources)
            is_given = all(self._index.nodes[source].given for source in edge.sources)
            # Neither a thing nor a circumstance of the scene is a failure, but what follows is.
            if things or (is_given and edge.type not in self.backward):
                yield Chain(things, statements, (node,), (), (edge,), confidence)
            else:
                yield from self._through(edge, confidence)

    def _through(self, edge: Edge, confidence: Decimal) -> Iterator[Chain]:
        """The chains whose failure is the edge's start. Two premises take their best ways."""
        support = [self._paths.support[source] for source in edge.sources]
        ways = self._ways_to(edge.sources[0]) if len(support) == 1 else []
        ways = list(islice((way for way in ways if self._continues(way[0], edge)), MAX_WAYS))
        for earlier, sure in ways:
            # What is given or confirmed is so, however unsure the link into it.
            product = EXACT.multiply(sure, self._index.weight(edge))
            yield self._chain((earlier,), edge, product if support[0].edge else confidence)
        if not ways:
            best = (one.edge for one in support if one.edge and self._continues(one.edge, edge))
            yield self._chain(tuple(best), edge, confidence)

    def _chain(self, earlier: tuple[Edge, ...], edge: Edge, confidence: Decimal) -> Chain:
        things, before = self._split(source for link in earlier for source in link.sources)
        sides = ((edge.to,), before) if edge.type in self.backward else (before, (edge.to,))
        return Chain(things, sides[0], edge.sources, sides[1], (*earlier, edge), confidence)

    def _ways_to(self, node: str) -> list[tuple[Edge, Decimal]]:
        """The links that carry confidence into a node, best first."""
        if node not in self._ways:
            offers = [(self._paths.through(edge), edge) for edge in self._index.incoming[node]]
            ranked = sorted((offer.rank, e.id, offer.confidence) for offer, e in offers if offer)
            self._ways[node] = [(self._index.edges[edge], sure) for _, edge, sure in ranked]
        return self._ways[node]

    def _continues(self, earlier: Edge, edge: Edge) -> bool:
        """Whether the second link goes on the same way as the first, and not straight back."""
        from_thing = self._things.issuperset(earlier.sources)
        same_way = (earlier.type in self.backward) == (edge.type in self.backward)
        return (from_thing or same_way) and {edge.to, earlier.to}.isdisjoint(earlier.sources)

    def _split(self, nodes: Iterable[str]) -> tuple[Nodes, Nodes]:
        """The things, and the statements."""
        distinct = tuple(dict.fromkeys(nodes))
        things = tuple(filter(self._things.__contains__, distinct))
        return things, tuple(node for node in distinct if node not in things)


def backward_types(graph: Graph) -> frozenset[str]:
    """The edge types that run from an effect to its cause.

    An operator that is asked in one direction only tells. Other types follow the parse.
    """
    directions: dict[str, set[str]] = {name: set() for name in graph.alphabet.edge_types}
    for operator in graph.alphabet.operators.values():
        lifted = graph.alphabet.composed(operator.edge, operator.down.edge) if operator.down else ()
        for built in (operator.edge, *lifted):
            directions[built].update(operator.directions)
    return frozenset(
        name
        for name, asked in directions.items()
        if (asked if len(asked) == 1 else {graph.scene.direction}) == {"causes"}
        or name == graph.alphabet.roles.cause
    )
