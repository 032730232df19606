"""The nodes, edges and questions of two versions of one parse, joined by their ids."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import asdict, replace

from intel.graph.ids import node_id
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Node, Question
from intel.graph.observed import Observed
from intel.graph.scene import MAX_COUNT
from intel.graph.weighing import earned
from intel.labels.sameness import wording
from intel.refinement.draft import Draft
from intel.refinement.identity import rename


def joined_items(base: Graph, one: Graph, other: Graph) -> Graph:
    """Without observations. Where both changed a value, that of `one` stays."""
    questions = _by_id(base.questions, one.questions, other.questions)
    nodes = _by_id(base.nodes, one.nodes, other.nodes)
    edges = _by_id(base.edges, one.edges, other.edges)
    edges = {name: edge for name, edge in edges.items() if edges.keys() >= {*(edge.via or ())}}
    # A node that one side deleted or merged away stays while the other side's links need it.
    ever = {node.id: node for node in (*other.nodes, *one.nodes)}
    nodes = {end: ever[end] for edge in edges.values() for end in (*edge.sources, edge.to)} | nodes
    index = Index(one.alphabet, nodes.values(), edges.values())
    for edge in edges.values():
        if edge.tally:  # what people said of it is applied afterwards
            edges[edge.id] = replace(
                edge, modality=earned(edge, index, questions, Observed(())) or edge.modality
            )
    longer = max(one, other, key=lambda side: side.requests)
    budget = one.settings.budget + other.settings.budget - base.settings.budget
    return replace(
        longer,
        nodes=tuple(nodes.values()),
        edges=tuple(edges.values()),
        questions=tuple(questions.values()),
        errors=tuple(kept(base.errors, one.errors, other.errors)),
        settings=replace(longer.settings, budget=min(max(budget, 1), MAX_COUNT)),
        stop=replace(longer.stop, unexplored=(*one.stop.unexplored, *other.stop.unexplored)),
    )


def with_own_ids(side: Graph, base: Graph, other: Graph) -> Graph:
    """Two people can mint one id for two events, such as "-5 °C" and "5 °C"."""
    old, theirs = {node.id for node in base.nodes}, {node.id: node for node in other.nodes}
    clashing = [
        node
        for node in side.nodes
        if node.id not in old and _identity(theirs.get(node.id, node)) != _identity(node)
    ]
    if not clashing:
        return side
    draft = Draft(side)
    for node in clashing:
        rename(draft, node, node_id(node.type, node.label, node.about, {node.id, *theirs}))
    return draft.finished(list(map(draft.aimed, side.observations)))


def kept(base: Iterable[Any], one: Iterable[Any], other: Iterable[Any]) -> list[Any]:
    """What both sides still have, and what either has added."""
    old, first, second = (dict.fromkeys(items) for items in (base, one, other))
    return [
        item for item in first | second if item not in old or (item in first and item in second)
    ]


def _identity(node: Node) -> object:
    return node.type, wording(node.label), node.about


def _by_id[Item: (Node, Edge, Question)](*versions: Iterable[Item]) -> dict[str, Item]:
    base, one, other = ({item.id: item for item in items} for items in versions)
    return {
        name: _item(base.get(name), one[name], other[name])
        if name in one and name in other
        else one.get(name) or other[name]
        for name in kept(base, one, other)
    }


def _item[Item: (Node, Edge, Question)](base: Item | None, one: Item, other: Item) -> Item:
    if other in (base, one):
        return one
    if isinstance(one, Question) and base is None:
        return one  # the replies of two runs are no one reply
    old, theirs = asdict(base) if base else {}, asdict(other)
    values: dict[str, Any] = {
        key: _value(old.get(key), own, theirs[key]) for key, own in asdict(one).items()
    }
    if theirs.get("label") not in (old.get("label"), values.get("label")):
        values["aliases"] = (*values["aliases"], theirs["label"])
    return replace(one, **values)


def _value(base: Any, one: Any, other: Any) -> Any:
    if one == base:
        return other
    if isinstance(one, Mapping):
        changed = {key: value for key, value in one.items() if value != (base or {}).get(key)}
        return {**one, **other, **changed}
    if isinstance(one, tuple) and isinstance(other, tuple):
        return tuple(kept(base or (), one, other))
    return other if one is None and base is None else one
