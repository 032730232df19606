"""Making two nodes one, and one node two."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from intel.findings import Finding, Rule
from intel.graph.ids import minted
from intel.graph.model import Edge, Node, NodeSketch
from intel.graph.scene import MAX_LABEL
from intel.labels.words import words
from intel.refinement.draft import Draft


def merge(draft: Draft, one: NodeSketch, other: NodeSketch) -> list[Finding]:
    """`other` stays, unless `one` has the higher standing. On a finding, nothing changes."""
    gone, kept = draft.find.node(one), draft.find.node(other)
    if not (gone and kept):
        # A later question may bring the missing one back, and then it merges by this wording.
        if node := gone or kept:
            draft.put(also_worded(draft, node, [other if gone else one]))
        return []
    if gone.id == kept.id:
        return []
    if _standing(gone) > _standing(kept):
        gone, kept = kept, gone
    if gone.type != kept.type:
        return [_refusal(f"`{gone.id}` and `{kept.id}` are of different types.")]
    if gone.origin == "scene":
        return [_refusal("Both come from the scene, so it is the scene that must change.")]
    edges = _edges_at(draft, gone)
    if findings := _rewire(draft, edges, gone.id, kept.id, removing=edges):
        return findings
    del draft.index.nodes[gone.id]
    draft.find.fold(gone.id, kept.id)
    wordings = [replace(NodeSketch.of(gone), label=text) for text in (gone.label, *gone.aliases)]
    answers_goal = kept.answers_goal or (gone.answers_goal and not kept.given)
    draft.put(replace(also_worded(draft, kept, wordings), answers_goal=answers_goal))
    return []


def split(draft: Draft, one: NodeSketch, other: NodeSketch) -> bool:
    """If the two are wordings of one node, give the alias its own. Returns whether they were."""
    node = draft.find.node(one)
    if node is None or node != draft.find.node(other):
        return False
    wordings = ((text, each) for each in (other, one) for text in (each.title, each.label))
    alias, sketch = next((pair for pair in wordings if pair[0] in node.aliases), ("", one))
    if not alias:
        return False
    about = tuple(sorted(draft.participants.mentioned(sketch.label) or sketch.about))
    sketch = replace(sketch, about=about)
    origin = "model" if node.origin == "scene" else node.origin
    twin = Node(id=draft.new_id(sketch), type=node.type, label=sketch.label, about=about)
    draft.put(replace(node, aliases=tuple(text for text in node.aliases if text != alias)))
    is_same_kind = twin.about == node.about and not node.given
    answers_goal = node.answers_goal if is_same_kind else draft.goal.is_answered_by(twin)
    draft.put(replace(twin, origin=origin, answers_goal=answers_goal))

    copied, moved = _links_of(draft, node, alias, sketch.label)
    _rewire(draft, copied, node.id, twin.id, removing=moved)
    return True


def rename(draft: Draft, node: Node, new_id: str) -> None:
    draft.put(replace(node, id=new_id))
    edges = _edges_at(draft, node)
    _rewire(draft, edges, node.id, new_id, removing=edges)
    del draft.index.nodes[node.id]
    draft.find.fold(node.id, new_id)


def _links_of(draft: Draft, node: Node, alias: str, label: str) -> tuple[list[Edge], list[Edge]]:
    """The edges that belong to an alias, and those of them that belong to it alone."""
    edges = _edges_at(draft, node)
    wordings = [label, node.label, *(text for text in node.aliases if text != alias)]
    found_as = {
        edge.id: _found_as(draft, edge, node.id, wordings) for edge in edges if not edge.via
    }
    into = {edge.id for edge in edges if edge.to == node.id and not edge.via}
    own = {edge for edge in found_as if label in found_as[edge]}
    alone = {edge for edge in own if len(found_as[edge]) == 1}
    # Where the record does not tell the two apart, both keep the ways in.
    if own.isdisjoint(into):
        own |= into
    if not node.given and into <= alone:
        alone -= into
    parts = {edge.id: found_as.keys() & {edge.id, *(edge.via or ())} for edge in edges}
    return (
        [edge for edge in edges if parts[edge.id] <= own],
        [edge for edge in edges if parts[edge.id] & alone],
    )


def _standing(node: Node) -> tuple[bool, bool]:
    """The scene's words come first, then a person's, then the model's."""
    return node.origin == "scene", node.origin == "observation"


def _refusal(message: str) -> Finding:
    return Finding(Rule.BAD_OBSERVATION, f"They cannot be one node. {message}")


def _as_alias(draft: Draft, sketch: NodeSketch, node: Node) -> str:
    """An alias is read as being about the node's participants, unless it names its own."""
    is_clear = sketch.about == node.about or draft.participants.mentioned(sketch.label)
    return sketch.label if is_clear or len(sketch.title) > MAX_LABEL else sketch.title


def also_worded(draft: Draft, node: Node, sketches: Iterable[NodeSketch]) -> Node:
    aliases = {*node.aliases, *(_as_alias(draft, sketch, node) for sketch in sketches)}
    return replace(node, aliases=tuple(sorted(aliases - {node.label})))


def _edges_at(draft: Draft, node: Node) -> list[Edge]:
    """Those that touch the node or are derived from one that does; the derived ones last."""
    index = draft.index
    edges = {edge.id: edge for edge in (*index.incoming[node.id], *index.outgoing[node.id])}
    for up in index.incoming[node.id]:
        edges |= {e.id: e for e in index.outgoing[up.sources[0]] if e.via and e.via[0] == up.id}
    return sorted(edges.values(), key=lambda edge: (bool(edge.via), edge.id))


def _rewire(
    draft: Draft, edges: Sequence[Edge], old: str, new: str, removing: Sequence[Edge]
) -> list[Finding]:
    """Add the edges with `new` in place of `old`, and remove some: all of that or none of it."""
    index = draft.index
    removed, added = list(removing), []
    for edge in removing:
        index.remove_edge(edge)
    for edge in _redirected(draft, edges, old, new):
        twin = index.edges.get(edge.id)
        if twin and (twin.via or index.weight(twin) >= index.weight(edge)):
            continue
        if twin:  # of two links that have become the same, the stronger stays
            index.remove_edge(twin)
            removed.append(twin)
        findings = draft.connect(edge)
        if not findings:
            added.append(edge)
        elif not edge.via:  # a derived edge that no longer follows from its parts just goes
            for undone in added:
                index.remove_edge(undone)
            for restored in removed:
                if restored not in added:
                    index.add_edge(restored)
            return findings
    return []


def _redirected(draft: Draft, edges: Iterable[Edge], old: str, new: str) -> Iterator[Edge]:
    """Without those that would join the node to itself."""
    renamed = {old: new}
    for edge in edges:
        *sources, to = (renamed.get(end, end) for end in (*edge.sources, edge.to))
        via = edge.via and tuple(renamed.get(part, part) for part in edge.via)
        if to not in sources:
            moved = replace(edge, sources=tuple(sources), to=to, via=via)
            moved = minted(_with_one_premise(draft, moved) if sources == [new, new] else moved)
            renamed[edge.id] = moved.id
            yield moved


def _with_one_premise(draft: Draft, edge: Edge) -> Edge:
    """What followed from two nodes together follows from the one that they have become."""
    alphabet, nodes = draft.graph.alphabet, draft.index.nodes
    source, to = nodes[edge.sources[0]], nodes[edge.to]
    plain = (
        replace(edge, type=operator.edge, sources=(source.id,))
        for _, operator in sorted(alphabet.operators.items())
        if operator.kind == "expand"
        and draft.graph.scene.direction in operator.directions
        and alphabet.edge_types[operator.edge].allows([source.type], to.type)
    )
    return next(plain, edge)


def _found_as(draft: Draft, edge: Edge, node: str, wordings: Iterable[str]) -> set[str]:
    """The node's wordings in the reply that found the edge, or in the question that did."""
    asked = [draft.questions[one] for one in (edge.question, edge.grade) if one in draft.questions]
    if edge.to == node:
        texts = [line for one in asked for line in "\n".join(one.replies).splitlines()]
    else:
        texts = [question.question for question in asked]
    words_of = {text: set(words(text)) for text in wordings}
    found = set()
    for text in map(words, texts):
        if fitting := [wording for wording, its in words_of.items() if its.issubset(text)]:
            found.add(max(fitting, key=len))
    return found
