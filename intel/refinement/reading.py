"""From one entry to the observations that it makes. What is wrong with it is raised."""

from collections.abc import Iterator

from msgspec.structs import replace

from intel.errors import InvalidFileError
from intel.findings import Rule, nearest, unknown_name
from intel.graph.entries import RATINGS, Entry
from intel.graph.gate import check_node
from intel.graph.model import Edge, Node, NodeSketch, Observation
from intel.graph.observed import remarks
from intel.refinement.draft import Draft
from intel.refinement.identity import also_worded
from intel.refinement.names import Names, Sketch, refusal
from intel.text import one_line

_HOW_TO_ADD = "To add one, give its `type` and its `modality`."


class Reading:
    def __init__(self, draft: Draft, names: Names) -> None:
        self._draft = draft
        self._names = names

    def node(self, entry: Entry) -> Iterator[Observation]:
        """A `fact` or a `node`. It is added, unless the graph says as much already."""
        draft, names, key = self._draft, self._names, "fact" if entry.fact else "node"
        wanted = self._described(entry)
        known = draft.find.node(wanted)
        if not known and not wanted.about:
            alike = [node for node in names.worded(wanted.label) if node.type == wanted.type]
            known = draft.find.node(names.only(alike, wanted.label, key)) if alike else None
        node = known or draft.add_node(wanted)
        if known and not names.wording_of(node.id, wanted.label):
            node = draft.put(also_worded(draft, node, [replace(wanted, about=node.about)]))
        names.learn(node)
        sketch = names.wording_of(node.id, wanted.label) or NodeSketch.of(node)
        verdict = entry.verdict or ("confirmed" if entry.fact else None)
        yield replace(_observation(entry, sketch), adds=True, verdict=verdict)

    def target(self, entry: Entry) -> Iterator[Observation]:
        names, name = self._names, str(entry.target)
        if entry.same_as or entry.distinct_from:
            yield self._pair(entry, names.node(name, "target"))
            return
        said = _observation(entry, names.node_or_edge(name, "target"))
        for key in RATINGS if said.edge else ("modality",):
            if getattr(said, key):
                needs = "a node, and this is a link" if said.edge else "a link, and this is a node"
                raise refusal(Rule.BAD_OBSERVATION, f"`{key}` needs {needs}.", key)
        if said.modality and isinstance(edge := self._draft.found(said), Edge):
            self._check_regrade(edge, said.modality)
        yield said

    def link(self, entry: Entry) -> Iterator[Observation]:
        """A link that is named by its ends. A verdict holds for each edge between them."""
        draft = self._draft
        sources = tuple(self._end(name, "from") for name in entry.premises)
        to = self._end(str(entry.to), "to")
        if to in sources:
            raise refusal(Rule.BAD_OBSERVATION, "The link leads from a node to itself.", "to")
        known = draft.graph.alphabet.edge_types
        if entry.type and entry.type not in known:
            raise InvalidFileError([unknown_name("edge type", entry.type, known, ("type",))])
        if entry.adds_a_link and (
            findings := draft.add_link(str(entry.type), sources, to, entry.modality)
        ):
            raise InvalidFileError(replace(finding, subject=None) for finding in findings)
        edges = draft.find.between(sources, to, entry.type)
        if not edges:
            message = f"No such link leads from `{'` + `'.join(sources)}` to `{to}`."
            is_reversed = not sources[1:] and draft.find.between((to,), sources[0], entry.type)
            hint = "One leads the other way." if is_reversed else _HOW_TO_ADD
            raise refusal(Rule.DANGLING_REFERENCE, f"{message} {hint}", "to")
        if entry.modality:
            edges = edges[:1]
            self._check_regrade(edges[0], entry.modality)
        for edge in edges:
            yield replace(_observation(entry, draft.sketch(edge)), adds=entry.adds_a_link)

    def _described(self, entry: Entry) -> NodeSketch:
        draft, alphabet = self._draft, self._draft.graph.alphabet
        label = one_line(str(entry.fact or entry.node)).rstrip(".")
        node_type = entry.type or alphabet.roles.fact
        if findings := list(check_node(draft.index, Node(id="", type=node_type, label=label))):
            raise InvalidFileError(findings)
        about = set(map(self._participant, entry.about or ()))
        if node_type not in alphabet.class_types:
            about.update(draft.participants.mentioned(label))
        return NodeSketch("", node_type, label, tuple(sorted(about)))

    def _participant(self, name: str) -> str:
        known, named = self._draft.participants.names, self._draft.participants.named(name)
        if named is None:
            message = f"`{name}` is none of the participants: {', '.join(known)}."
            raise refusal(Rule.BAD_OBSERVATION, message + nearest(name, known), "about")
        return named

    def _pair(self, entry: Entry, one: NodeSketch) -> Observation:
        current = self._draft.current  # a merge must remember the id that it takes away
        said = _observation(entry, current(one))
        if entry.same_as:
            return replace(said, same_as=current(self._names.node(entry.same_as, "same_as")))
        name = str(entry.distinct_from)
        other = self._names.wording_of(said.target, name) or self._names.node(name, "distinct_from")
        return replace(said, distinct_from=other)

    def _end(self, name: str, key: str) -> str:
        node = self._draft.find.node(self._names.node(name, key))
        if node is None:
            raise refusal(Rule.DANGLING_REFERENCE, f"`{name}` is no longer in the graph.", key)
        return node.id

    def _check_regrade(self, edge: Edge, modality: str) -> None:
        known = self._draft.graph.alphabet.modalities
        if modality not in known:
            raise InvalidFileError([unknown_name("modality", modality, known, ("modality",))])
        if edge.via:
            message = f"The link is derived, so its weight is that of `{'` and `'.join(edge.via)}`."
            raise refusal(Rule.BAD_OBSERVATION, message, "modality")


def _observation(entry: Entry, sketch: Sketch) -> Observation:
    said = Observation(target=sketch.id, **remarks(entry))
    if isinstance(sketch, NodeSketch):
        return replace(said, node=sketch)
    return replace(said, edge=sketch)
