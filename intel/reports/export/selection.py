"""Which nodes and edges go into one picture."""

from collections.abc import Iterable, Sequence
from itertools import islice

from intel.graph.confidence import BestPaths
from intel.graph.model import Edge

MAX_NODES = 500
EDGES_PER_NODE = 2


class Selection:
    """Nodes and edges in order of importance, as many as there is room for."""

    def __init__(self, paths: BestPaths, room: int = MAX_NODES) -> None:
        self._paths = paths
        self._room = room
        self.nodes: dict[str, None] = {}
        self.edges: dict[str, Edge] = {}

    def add_paths(self, ends: Iterable[str]) -> None:
        """The best path to each of the nodes, with its lifts unfolded, until one does not fit."""
        for end in ends:
            if not self.add_path(self._paths.path(end), end):
                return

    def add_path(self, path: Sequence[Edge], end: str) -> bool:
        """Whether it fits. Of a first path that is too long by itself, the end is drawn."""
        edges = self._paths.index.edges
        unfolded = [edges[part] for edge in path for part in (*(edge.via or ()), edge.id)]
        needed = dict.fromkeys([*(node for edge in unfolded for node in _ends(edge)), end])
        fits = len(self.nodes.keys() | needed) <= self._room
        if fits or not self.nodes:
            self.nodes |= dict.fromkeys(list(needed)[-self._room :])
            self.add_edges(unfolded)
        return fits

    def add_rest(self) -> None:
        """The other nodes, surest first, and the edges among all that are drawn."""
        index, support = self._paths.index, self._paths.support
        if len(self.nodes) < self._room:
            self.add_nodes(self._paths.ranked(index.nodes))
            self.add_nodes(sorted(index.nodes.keys() - support.keys()))
        self.add_edges(e for node in self.nodes if node in support and (e := support[node].edge))
        self.add_edges(edge for node in self.nodes for edge in index.incoming[node])

    def add_nodes(self, nodes: Iterable[str]) -> None:
        new = (node for node in nodes if node not in self.nodes)
        self.nodes.update((node, None) for node in islice(new, self._room - len(self.nodes)))

    def add_edges(self, edges: Iterable[Edge]) -> None:
        """Those of the edges whose ends are drawn."""
        for edge in edges:
            if len(self.edges) >= self._room * EDGES_PER_NODE:
                return
            if all(node in self.nodes for node in _ends(edge)):
                self.edges[edge.id] = edge


def _ends(edge: Edge) -> tuple[str, ...]:
    return (*edge.sources, edge.to)
