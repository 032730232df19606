"""Large graphs of several shapes, grown from a sample."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from intel.graph.file import canonical
from intel.graph.ids import edge_id
from intel.graph.model import Edge, Graph, Node

Sources = Callable[[Random, Sequence[str]], list[str]]

# Each picks an edge's premises from the nodes so far, and says how many edges there are to a node.
SHAPES: dict[str, tuple[Sources, int]] = {
    "random": (lambda dice, nodes: [dice.choice(nodes)], 2),
    "wide": (lambda dice, nodes: [dice.choice(nodes[:3])], 1),
    "deep": (lambda dice, nodes: [nodes[-1]], 1),
    "cyclic": (lambda dice, nodes: [dice.choice(nodes)], 30),
    "interactions": (lambda dice, nodes: sorted(dice.sample(nodes, 2)), 2),
}


def grown(graph: Graph, shape: str, size: int) -> Graph:
    """The graph with `size` edges. One new node in ten answers the goal."""
    dice, fact = Random(size), graph.alphabet.roles.fact
    pick, edges_a_node = SHAPES[shape]
    names = [node.id for node in graph.nodes if node.type == fact and node.given]
    nodes, edges = list(graph.nodes), {edge.id: edge for edge in graph.edges}
    kind = _edge_type(graph, len(pick(dice, names)))
    while len(edges) < size:
        sources, to = pick(dice, names), dice.choice(names)
        if len(edges) % edges_a_node == 0 or len(names) ** 2 < 2 * len(edges):
            label = f"something happens for reason {len(nodes)}"
            to = f"{fact}:{label.replace(' ', '-')}"
            nodes.append(Node(id=to, type=fact, label=label, answers_goal=len(nodes) % 10 == 0))
            names.append(to)
        name, modality = edge_id(kind, sources, to), dice.choice([*graph.alphabet.modalities])
        edges[name] = Edge(id=name, type=kind, sources=tuple(sources), to=to, modality=modality)
    return canonical(replace(graph, nodes=tuple(nodes), edges=tuple(edges.values())))


def _edge_type(graph: Graph, premises: int) -> str:
    fact = graph.alphabet.roles.fact
    operators = graph.alphabet.operators.values()
    built = {one.edge for one in operators if graph.scene.direction in one.directions}
    return next(
        name
        for name, kind in graph.alphabet.edge_types.items()
        if name in built and kind.carries_confidence and kind.allows([fact] * premises, fact)
    )
