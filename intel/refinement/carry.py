"""Carrying observations from one graph to another. One that finds no target there is kept."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from intel.graph.file import canonical
from intel.graph.joined import unjoined
from intel.graph.model import Graph, NodeSketch, Observation
from intel.graph.observed import in_any_graph, unplaced
from intel.refinement.draft import Draft
from intel.refinement.hand_edits import hand_edits
from intel.refinement.identity import merge, split


def persons_work(graph: Graph) -> list[Observation]:
    """All that people put into a graph and a new parse takes over, as observations."""
    return [*portable(graph), *hand_edits(Draft(graph))]


def keeps_work(graph: Graph, earlier: Graph) -> bool:
    """Whether all that people put into the earlier graph is in this one too."""
    return not without(persons_work(earlier), persons_work(graph))


def portable(graph: Graph) -> list[Observation]:
    """The observations that another parse takes over. A scene makes its own anew."""
    observations = sketched(Draft(graph)) if graph.observations else []
    return [said for said in observations if not is_the_scenes(said)]


def combined(earlier: Sequence[Observation], later: Iterable[Observation]) -> list[Observation]:
    return [*earlier, *without(later, earlier)]


def without(
    observations: Iterable[Observation], others: Iterable[Observation]
) -> list[Observation]:
    """Each of the others takes away one that says the same, whatever graph it was made on."""
    unmatched, rest = Counter(map(in_any_graph, others)), []
    for said in observations:
        unmatched[in_any_graph(said)] -= 1
        if unmatched[in_any_graph(said)] < 0:
            rest.append(said)
    return rest


def carried(graph: Graph, observations: Sequence[Observation]) -> Graph:
    """A new parse with observations that were made on another. They overrule its scene's."""
    everything = (*filter(is_the_scenes, graph.observations), *observations)
    return placed(replace(graph, observations=everything), observations)


def placed(graph: Graph, due: Sequence[Observation]) -> Graph:
    """Act on those of the graph's observations that are due, as far as it has their targets."""
    if not due:
        return graph
    draft = Draft(graph, due)
    before = set(draft.index.nodes)
    for said in due:
        if said.adds and said.node:
            draft.add_node(said.node)
    added = draft.index.nodes.keys() - before
    for said in due:
        if said.node and said.same_as:
            merge(draft, said.node, said.same_as)
        elif said.node and said.distinct_from:
            split(draft, said.node, said.distinct_from)
    for said in due:
        ends = draft.find.ends(said.edge) if said.adds and said.edge else None
        if said.edge and ends and ends[1] not in ends[0]:
            draft.add_link(said.edge.type, *ends, said.modality)
    # A node that was only suspected has no place once that which it hung on is gone.
    for node in added & unjoined(draft.index, list(map(draft.aimed, graph.observations))):
        draft.remove(node)
    return draft.finished(list(map(draft.aimed, graph.observations)))


def pruned(graph: Graph) -> Graph:
    dropped = set(unplaced(graph))
    kept = tuple(said for said in graph.observations if said not in dropped)
    return canonical(replace(graph, observations=kept))


def sketched(draft: Draft) -> list[Observation]:
    """The graph's observations, with a fresh sketch where one is lacking or an edit outdated it."""

    def with_sketch(said: Observation) -> Observation:
        found = draft.found(said) if said.node or said.edge else None
        if is_the_scenes(said) or (found and found.id == said.target):
            return said
        if node := draft.index.nodes.get(said.target):
            return replace(said, node=NodeSketch.of(node))
        if edge := draft.index.edges.get(said.target):
            return replace(said, edge=draft.sketch(edge))
        return said

    return list(map(with_sketch, draft.graph.observations))


def is_the_scenes(said: Observation) -> bool:
    return said.author == "scene" and not (said.node or said.edge)
