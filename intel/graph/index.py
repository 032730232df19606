"""Nodes and edges, by id and by neighbour."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from decimal import Context, Decimal
from functools import cache, cached_property, partial

from intel.alphabet.model import Alphabet
from intel.findings import Spelling
from intel.graph.model import Edge, Graph, Node

_TWO_WEIGHTS = Context(prec=34)  # a weight has at most 17 digits


class Index:
    def __init__(
        self, alphabet: Alphabet, nodes: Iterable[Node] = (), edges: Iterable[Edge] = ()
    ) -> None:
        self.alphabet = alphabet
        self.nodes = {node.id: node for node in nodes}
        self.edges: dict[str, Edge] = {}
        self.outgoing: defaultdict[str, list[Edge]] = defaultdict(list)
        self.incoming: defaultdict[str, list[Edge]] = defaultdict(list)
        self._weights = {name: alphabet.weight(name) for name in alphabet.modalities}
        self.allows = cache(partial(_allows, alphabet))
        """Whether an edge type joins these node types. A large graph has few such cases."""
        for edge in edges:
            self.add_edge(edge)

    @classmethod
    def of(cls, graph: Graph) -> Index:
        return cls(graph.alphabet, graph.nodes, graph.edges)

    @cached_property
    def spelling(self) -> Spelling:
        """Offers an id in place of a misspelt one."""
        return Spelling([*self.nodes, *self.edges])

    def participants(self) -> list[Node]:
        role = self.alphabet.roles.participant
        nodes = (node for node in self.nodes.values() if node.given and node.type == role)
        return sorted(nodes, key=lambda node: node.label)

    def parts(self, edge: Edge) -> list[Edge]:
        """The edge, and those that it is derived from."""
        return [edge, *(self.edges[part] for part in edge.via or ())]

    def downstream(self, nodes: Iterable[str]) -> set[str]:
        """The nodes, and all that edges lead to from them."""
        return reach(nodes, lambda node: (edge.to for edge in self.outgoing[node]))

    def add_edge(self, edge: Edge) -> None:
        self.edges[edge.id] = edge
        self.incoming[edge.to].append(edge)
        for source in edge.sources:
            self.outgoing[source].append(edge)

    def remove_edge(self, edge: Edge) -> None:
        del self.edges[edge.id]
        self.incoming[edge.to].remove(edge)
        for source in edge.sources:
            self.outgoing[source].remove(edge)

    def replace_edge(self, edge: Edge) -> None:
        """In the place of the one with the same id and ends."""
        old, self.edges[edge.id] = self.edges[edge.id], edge
        for edges in (self.incoming[edge.to], *(self.outgoing[source] for source in edge.sources)):
            edges[edges.index(old)] = edge

    def carries_confidence(self, edge: Edge) -> bool:
        return self.alphabet.edge_types[edge.type].carries_confidence

    def weight(self, edge: Edge) -> Decimal:
        if edge.via:
            first, second = (self.weight(self.edges[part]) for part in edge.via)
            return _TWO_WEIGHTS.multiply(first, second)
        return self._weights[str(edge.modality)]


def _allows(alphabet: Alphabet, edge_type: str, target: str, *sources: str) -> bool:
    return alphabet.edge_types[edge_type].allows(sources, target)


def reach(starts: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    reached = set(starts)
    pending = list(reached)
    while pending:
        for neighbour in neighbours(pending.pop()):
            if neighbour not in reached:
                reached.add(neighbour)
                pending.append(neighbour)
    return reached
