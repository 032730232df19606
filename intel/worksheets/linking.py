"""The nodes and links that a row stands for, as observations."""

from collections.abc import Iterator
from functools import cache

from intel.alphabet import columns
from intel.errors import IntelError
from intel.graph import rows
from intel.graph.ids import edge_id
from intel.graph.model import EdgeSketch, NodeSketch, Observation
from intel.graph.rows import Cells
from intel.graph.scene import MAX_LABEL
from intel.labels.words import content, shortened
from intel.refinement.draft import Draft
from intel.reports.export.failures import backward_types
from intel.text import digest, one_line
from intel.worksheets.headings import assembly_in

Nodes = dict[str, NodeSketch]
"""By column."""

_WITHIN = "within"
"""In place of a column: what an item that the scene lacks is a part of."""


class Linker:
    """The alphabet names the types. Where it has none for a link, the row alone holds the text."""

    def __init__(self, draft: Draft) -> None:
        graph, index = draft.graph, draft.index
        self._alphabet = alphabet = graph.alphabet
        self._backward = backward_types(graph)
        self._edge_type = cache(self._edge_type_between)
        self._things = {node.label: NodeSketch.of(node) for node in index.participants()}
        self._participants = draft.participants
        starts = draft.goal.start_nodes or (node for node in graph.nodes if node.given)
        if not (start := next(iter(starts), None)):
            raise IntelError("The graph has no given node that rows could hang on.")
        self._start = NodeSketch.of(start)
        *weaker, self._sure = sorted(alphabet.modalities, key=alphabet.weight)
        self._usual = weaker[-1] if weaker else self._sure

    def nodes(self, cells: Cells) -> Nodes:
        """A failure such as "stuck" means nothing without its item, so it is about that."""
        roles, item = self._alphabet.roles, label_of(cells.get(columns.ITEM, ""))
        assembly = label_of(assembly_in(cells)) if item else ""
        thing = self._things.get(self._participants.named(item) or "") if item else self._start
        nodes: Nodes = {}
        if not thing:
            named = [*self._participants.mentioned(item), *self._participants.mentioned(assembly)]
            known = (self._things[name] for name in named if name != self._start.label)
            is_within = assembly not in ("", item)
            own = _sketch(roles.participant, assembly, (assembly,)) if is_within else self._start
            nodes[_WITHIN] = next(known, own)
            item = shortened(f"{assembly}: {item}", MAX_LABEL) if is_within else item
        nodes[columns.ITEM] = thing = thing or _sketch(roles.participant, item, (item,))
        for column in (columns.FAILURE, columns.CAUSE, columns.EFFECT, columns.END_EFFECT):
            about = thing.about if item and column in (columns.FAILURE, columns.CAUSE) else ()
            if label := label_of(cells.get(column, "")):
                nodes[column] = _sketch(roles.fact, label, about)
        return nodes

    def links(self, nodes: Nodes) -> Iterator[Observation]:
        item, failure = nodes[columns.ITEM], nodes.get(columns.FAILURE)
        if within := nodes.get(_WITHIN):
            if within.label not in self._things:
                yield from self._link(self._start, within, self._sure)
            yield from self._link(within, item, self._sure)
        if failure:
            yield from self._link(item, failure, self._usual)
            yield from self.around(failure, nodes)

    def around(self, failure: NodeSketch, nodes: Nodes) -> Iterator[Observation]:
        """Back to the cause, and on to the effects."""
        if cause := nodes.get(columns.CAUSE):
            yield from self._link(failure, cause, self._usual, backward=True)
        effects = [nodes[name] for name in (columns.EFFECT, columns.END_EFFECT) if name in nodes]
        for source, effect in zip([failure, *effects], effects, strict=False):
            yield from self._link(source, effect, self._usual)

    def measures(self, cells: Cells, at: NodeSketch) -> Iterator[Observation]:
        roles, types = self._alphabet.roles, self._alphabet.edge_types
        for column, role in (
            (columns.PREVENTION, roles.prevention),
            (columns.DETECTION, roles.detection),
        ):
            if role and (label := label_of(cells.get(column, ""))):
                measure = _sketch(types[role].connects[0].to[0], label, at.about)
                if types[role].allows([at.type], measure.type):
                    yield from _added(role, at, measure, self._usual)

    def _link(
        self, source: NodeSketch, to: NodeSketch, modality: str, *, backward: bool = False
    ) -> Iterator[Observation]:
        if source != to and (edge_type := self._edge_type(source.type, to.type, backward)):
            yield from _added(edge_type, source, to, modality)

    def _edge_type_between(self, source: str, to: str, backward: bool) -> str | None:
        fitting = (
            name
            for name, kind in sorted(self._alphabet.edge_types.items())
            if kind.carries_confidence and kind.allows([source], to)
            if source != to
            or source == self._alphabet.roles.participant
            or (name in self._backward) == backward
        )
        return next(fitting, None)


def label_of(cell: str) -> str:
    """Empty for a cell that says nothing, such as a dash."""
    text = one_line(cell).rstrip(".")
    is_blank = not content(text) or text.casefold() in ("none", "n/a", "na", "tbd")
    return "" if is_blank else shortened(text, MAX_LABEL)


def _sketch(node_type: str, label: str, about: tuple[str, ...]) -> NodeSketch:
    """Its id is not one that a graph would mint, so that it is found by its words alone."""
    return NodeSketch(f"{node_type}:{digest([label, about])}", node_type, label, about)


def added(node: NodeSketch) -> Observation:
    return Observation(target=node.id, node=node, adds=True)


def _added(edge_type: str, source: NodeSketch, to: NodeSketch, modality: str) -> list[Observation]:
    name = edge_id(edge_type, [source.title], to.title)
    edge = EdgeSketch(id=name, type=edge_type, sources=(source,), to=to)
    link = Observation(target=name, edge=edge, adds=True, modality=modality, author=rows.AUTHOR)
    return [added(to), link]
