"""Finding in a graph the node or the edge that a sketch shows."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from intel.graph.ids import label_in, slug
from intel.graph.index import Index
from intel.graph.model import Edge, EdgeSketch, Node, NodeSketch, Observation, titled
from intel.labels.sameness import wording

Key = Callable[[str, tuple[str, ...]], Hashable]
"""What two labels, each with its participants, have in common if they name the same node."""


class _Table:
    """Node ids by one kind of key. It is filled when first asked, and most never are."""

    def __init__(self, index: Index, key: Key, *, labels: bool = True) -> None:
        self._index = index
        self._key = key
        self._has_labels = labels
        self._ids: dict[tuple[str, Hashable], str] | None = None

    def get(self, node_type: str, label: str, about: tuple[str, ...]) -> str | None:
        if self._ids is None:
            self._ids = {}
            self.add(self._index.nodes.values())
        return self._ids.get((node_type, self._key(label, about)))

    def add(self, nodes: Iterable[Node]) -> None:
        if self._ids is not None:
            for node in nodes:
                if self._has_labels:
                    self._ids[node.type, self._key(node.label, node.about)] = node.id
                for alias in node.aliases:  # a node's own label wins over another's alias
                    self._ids.setdefault((node.type, self._key(alias, node.about)), node.id)


class Finder:
    """It goes by wording alone. A verdict on the wrong node is worse than one on none."""

    def __init__(self, index: Index, settled: Iterable[Observation]) -> None:
        """`settled` observations are aimed at this graph already, whatever its labels now are."""
        self._index = index
        self._settled = {_as_written(said.node): said.target for said in settled if said.node}
        self._folded: dict[str, str] = {}
        self._tables = [
            _Table(index, lambda label, about: (label, about)),
            _Table(index, lambda label, about: (wording(label), about)),
            # For a parse that names other participants, or the same ones in other words.
            _Table(index, lambda label, about: wording(titled(label, about))),
        ]
        # A node about nobody, once merged, is an alias of one that may be about somebody.
        self._aliases = _Table(index, lambda label, _: wording(label), labels=False)

    def notice(self, node: Node) -> None:
        """The node is new, or has new wordings."""
        self._folded.pop(node.id, None)
        for table in (*self._tables, self._aliases):
            table.add([node])

    def fold(self, gone: str, kept: str) -> None:
        self._folded[gone] = kept

    def now(self, node: str) -> str:
        """The id of the node that this one was merged into, or else its own."""
        trail = []
        while node in self._folded:
            trail.append(node)
            node = self._folded[node]
        self._folded |= dict.fromkeys(trail, node)
        return node

    def node(self, sketch: NodeSketch) -> Node | None:
        nodes = self._index.nodes
        for found in self._candidates(self.type_of(sketch), sketch.label, sketch.about):
            if found and (node := nodes.get(self.now(found))):
                return node
        # An id outlives a change of label. But labels such as "-5 °C" and "5 °C" share one.
        namesake = nodes.get(sketch.id)
        is_same = namesake and wording(namesake.label) == wording(sketch.label)
        return namesake if namesake and (is_same or is_relabelled(namesake)) else None

    def _candidates(self, kind: str, label: str, about: tuple[str, ...]) -> Iterator[str | None]:
        yield self._tables[0].get(kind, label, about)
        yield self._settled.get((kind, label, about))
        for table in self._tables[1:] if about else (*self._tables[1:], self._aliases):
            yield table.get(kind, label, about)

    def type_of(self, sketch: NodeSketch) -> str:
        """Another alphabet may have its own name for what happens."""
        alphabet = self._index.alphabet
        return sketch.type if sketch.type in alphabet.node_types else alphabet.roles.fact

    def ends(self, sketch: EdgeSketch) -> tuple[tuple[str, ...], str] | None:
        sources = sorted(node.id for node in map(self.node, sketch.sources) if node)
        to = self.node(sketch.to)
        return (tuple(sources), to.id) if to and len(sources) == len(sketch.sources) else None

    def edge(self, sketch: EdgeSketch) -> Edge | None:
        ends = self.ends(sketch)
        alike = self.between(*ends, sketch.type) if ends else []
        return min(alike, key=lambda edge: edge.id != sketch.id, default=None)

    def between(self, sources: tuple[str, ...], to: str, edge_type: str | None) -> list[Edge]:
        """The edges with these ends, of any type if none is named; the direct ones first."""
        near = min(self._index.outgoing[sources[0]], self._index.incoming[to], key=len)
        found = [
            edge
            for edge in near
            if (set(edge.sources), edge.to, edge.type) == (set(sources), to, edge_type or edge.type)
        ]
        return sorted(found, key=lambda edge: (bool(edge.via), edge.id))


def is_relabelled(node: Node) -> bool:
    """Whether its id was minted from another label."""
    return slug(label_in(node.id)) != slug(node.label)


def _as_written(sketch: NodeSketch) -> tuple[str, str, tuple[str, ...]]:
    return sketch.type, sketch.label, sketch.about
