"""From the names in an entry to nodes and edges. Nothing is guessed: a name fits whole, or not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from intel.errors import InvalidFileError
from intel.findings import Finding, Rule, Spelling
from intel.graph.model import EdgeSketch, Node, NodeSketch, Observation
from intel.refinement.draft import Draft
from intel.text import one_line

Sketch = NodeSketch | EdgeSketch

_LISTED = 5


class Names:
    """What was once observed keeps its names, though a merge or a new parse has taken it away."""

    def __init__(self, draft: Draft, observations: Sequence[Observation]) -> None:
        self._draft = draft
        self._former = {sketch.id: sketch for said in observations for sketch in sketches(said)}
        self._ids: dict[str, NodeSketch] = {}
        self._labels: defaultdict[str, dict[str, NodeSketch]] = defaultdict(dict)
        self._aliases: defaultdict[str, dict[str, NodeSketch]] = defaultdict(dict)
        for node in draft.index.nodes.values():
            self.learn(node)
        for merged in (one for said in observations if said.same_as for one in sketches(said)):
            if isinstance(merged, NodeSketch) and (into := draft.find.node(merged)):
                for label in {merged.label, merged.title} - {into.label, into.title}:
                    self._aliases[_plain(label)][into.id] = merged

    def learn(self, node: Node) -> None:
        self._ids[node.id] = sketch = NodeSketch.of(node)
        for label in {node.label, node.title}:
            self._labels[_plain(label)][node.id] = sketch
        for alias in node.aliases:  # sketched as worded, so that it stays with a split-off alias
            self._aliases[_plain(alias)].setdefault(node.id, replace(sketch, label=alias))

    def worded(self, text: str) -> list[NodeSketch]:
        """The nodes with this label; failing that, with this alias."""
        plain = _plain(text)
        return list((self._labels.get(plain) or self._aliases.get(plain, {})).values())

    def wording_of(self, node: str, text: str) -> NodeSketch | None:
        plain = _plain(text)
        return self._labels.get(plain, {}).get(node) or self._aliases.get(plain, {}).get(node)

    def node(self, name: str, key: str) -> NodeSketch:
        found = self.node_or_edge(name, key)
        if isinstance(found, EdgeSketch):
            raise refusal(Rule.BAD_OBSERVATION, f"`{name}` is a link, not a node.", key)
        return found

    def node_or_edge(self, name: str, key: str) -> Sketch:
        name = name.strip()
        if edge := self._draft.index.edges.get(name):
            return self._draft.sketch(edge)
        if by_id := self._ids.get(name) or self._former.get(name):
            return by_id
        if found := self.worded(name):
            return self.only(found, name, key)
        if former := self._former_labels.get(_plain(name)):
            return self.only(former, name, key)
        message = f"No node or edge `{name}`.{self._spelling.nearest(name)}"
        raise refusal(Rule.DANGLING_REFERENCE, message, key)

    def only(self, found: Sequence[NodeSketch], name: str, key: str) -> NodeSketch:
        if len({self._draft.current(node).id for node in found}) > 1:
            ids = ", ".join(sorted(f"`{node.id}`" for node in found)[:_LISTED])
            message = f"`{name}` fits {len(found):,} nodes. Give an id: {ids}."
            raise refusal(Rule.BAD_OBSERVATION, message, key)
        return found[0]

    @cached_property
    def _former_labels(self) -> dict[str, list[NodeSketch]]:
        labels = defaultdict(list)
        for sketch in self._former.values():
            if isinstance(sketch, NodeSketch):
                labels[_plain(sketch.label)].append(sketch)
        return labels

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling([*self._ids, *self._draft.index.edges, *self._labels])


def sketches(said: Observation) -> Iterator[Sketch]:
    yield from filter(None, (said.node, said.edge, said.same_as, said.distinct_from))
    if said.edge:
        yield from (*said.edge.sources, said.edge.to)


def refusal(rule: Rule, message: str, *pointer: str) -> InvalidFileError:
    return InvalidFileError([Finding(rule, message, pointer=pointer)])


def _plain(text: str) -> str:
    return one_line(text).casefold().rstrip(".")
