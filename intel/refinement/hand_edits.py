"""What someone changed in a graph file itself, as the observations that would change it again."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from intel.alphabet.model import CONDITION
from intel.graph.ids import label_in, minted, node_id
from intel.graph.model import Edge, Graph, Node, NodeSketch, Observation, titled
from intel.graph.observed import Observed
from intel.graph.weighing import regraded_by_hand
from intel.refinement.draft import Draft
from intel.refinement.finder import is_relabelled
from intel.text import one_line


def hand_edits(draft: Draft) -> list[Observation]:
    """Whatever neither the scene, a reply of the model nor an observation accounts for."""
    return [*_additions(draft), *_changed_nodes(draft), *_aliases(draft), *_regrades(draft)]


def with_regrades_recorded(graph: Graph) -> Graph:
    return replace(graph, observations=(*graph.observations, *_regrades(Draft(graph))))


def regrades_since(base: Graph, graph: Graph) -> Iterator[Observation]:
    """A link of the model with no tally shows a change by hand only beside its earlier version."""
    draft, observed = Draft(graph), Observed(graph.observations)
    before = {edge.id: edge.modality for edge in base.edges}
    is_same_parse = (base.scene, base.settings.parsed) == (graph.scene, graph.settings.parsed)
    for edge in graph.edges if is_same_parse else ():
        accounted = (before.get(edge.id, edge.modality), observed.about(edge.id).modality)
        if not edge.tally and _is_the_models(draft, edge) and edge.modality not in accounted:
            yield _graded(draft, edge)


def _additions(draft: Draft) -> Iterator[Observation]:
    graph = draft.graph
    added = {said.target for said in graph.observations if said.adds}
    for said in graph.observations:
        if said.distinct_from:
            added |= {said.target, said.distinct_from.id}
    for node in graph.nodes:
        if not (_is_found(draft, node) or node.origin == "scene" or node.id in added):
            said = Observation(target=node.id, node=NodeSketch.of(node), adds=True)
            yield replace(said, verdict="confirmed") if node.given else said
    for edge in graph.edges:
        if not (_is_the_models(draft, edge) or edge.id in added):
            yield replace(_graded(draft, edge), adds=True)


def _changed_nodes(draft: Draft) -> Iterator[Observation]:
    """Those of the model that were deleted, relabelled or marked as given."""
    nodes = draft.index.nodes
    wordings = {text for node in nodes.values() for text in (node.label, *node.aliases)}
    answered, lost = set(), defaultdict(list)
    for question in draft.graph.questions:
        for label, name in question.answers.items():
            answered.add(name)
            if label not in wordings or name not in nodes:
                lost[name].append(label)
    for name in sorted(answered - nodes.keys()):
        sketch = NodeSketch(name, name.partition(":")[0], lost[name][0])
        yield Observation(target=name, node=sketch, adds=True, verdict="refuted")
    for node in nodes.values():
        if _is_found(draft, node) and label_in(node.id):
            sketch = NodeSketch.of(node)
            if lost[node.id] or is_relabelled(node):
                old = replace(sketch, label=next(iter(lost[node.id]), label_in(node.id)))
                sketch = replace(sketch, id=node_id(node.type, node.label, node.about, [node.id]))
                yield Observation(target=sketch.id, node=sketch, adds=True)
                yield Observation(target=sketch.id, node=old, same_as=sketch)
            if node.given:
                yield Observation(target=sketch.id, node=sketch, adds=True, verdict="confirmed")


def _aliases(draft: Draft) -> Iterator[Observation]:
    graph = draft.graph
    answers = {label for question in graph.questions for label in question.answers}
    observed = (one for said in graph.observations for one in (said.node, said.same_as) if one)
    known = answers | {text for one in observed for text in (one.label, one.title)}
    known |= {titled(text, (name,)) for text in answers for name in draft.participants.names}
    for node in (node for node in graph.nodes if node.label in answers):
        for alias in (alias for alias in node.aliases if alias not in known):
            other = NodeSketch(
                node_id(node.type, alias, node.about, ()), node.type, alias, node.about
            )
            yield Observation(target=node.id, node=other, same_as=NodeSketch.of(node))


def _regrades(draft: Draft) -> Iterator[Observation]:
    graph = draft.graph
    told = [one_line(one.reply).casefold() for one in graph.questions if one.operator == CONDITION]
    told += [said.condition.casefold() for said in graph.observations if said.condition]
    conditioned = (
        edge
        for edge in graph.edges
        if edge.tally and edge.condition and not any(edge.condition.casefold() in t for t in told)
    )
    edges = dict.fromkeys([*regraded_by_hand(graph), *conditioned])
    return (_graded(draft, edge) for edge in edges if _is_the_models(draft, edge))


def _graded(draft: Draft, edge: Edge) -> Observation:
    said = Observation(target=edge.id, edge=draft.sketch(edge))
    return replace(said, modality=edge.modality, condition=edge.condition)


def _is_found(draft: Draft, node: Node) -> bool:
    into = draft.index.incoming[node.id]
    return node.origin in ("model", "rule") and any(_is_the_models(draft, edge) for edge in into)


def _is_the_models(draft: Draft, edge: Edge) -> bool:
    # One that was copied and changed keeps its question, but its id no longer fits its ends.
    return bool(edge.via) or (edge.question in draft.questions and edge.id == minted(edge).id)
