"""Nodes and edges, by id and by neighbour."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from intel.alphabet.model import Alphabet
from intel.graph.model import Edge, Graph, Node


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
        for edge in edges:
            self.add_edge(edge)

    @classmethod
    def of(cls, graph: Graph) -> "Index":
        return cls(graph.alphabet, graph.nodes, graph.edges)

    def add_edge(self, edge: Edge) -> None:
        self.edges[edge.id] = edge
        self.incoming[edge.to].append(edge)
        for source in edge.sources:
            self.outgoing[source].append(edge)

    def carries_confidence(self, edge: Edge) -> bool:
        return self.alphabet.edge_types[edge.type].carries_confidence

    def weight(self, edge: Edge) -> Decimal:
        if edge.via:
            first, second = (self.weight(self.edges[part]) for part in edge.via)
            return first * second
        return self._weights[str(edge.modality)]
