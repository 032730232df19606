"""What a picture shows, in terms that every drawing format has: cards and arrows.

Whatever a colour says is also said by a shape, a line or a word.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from intel.graph.model import Edge
from intel.reports.chains import verb
from intel.reports.export.selection import MAX_NODES, Selection
from intel.reports.export.subject import Subject
from intel.text import digest, one_line

Shape = Literal["given", "conclusion", "step", "class", "measure", "junction"]
Line = Literal["bold", "solid", "dashed", "dotted", "dash-dot", "double", "thin"]

_LINE_FROM_WEIGHT: dict[float, Line] = {1: "bold", 0.6: "solid", 0.3: "dashed", 0: "dotted"}
_PLAIN_ID = re.compile(r"[\w:@.-]{1,200}")


@dataclass(frozen=True)
class Card:
    """A node, or the junction where the two premises of an edge meet."""

    name: str
    shape: Shape
    title: str
    caption: str = ""
    confidence: str = ""
    refuted: bool = False
    edge: str | None = None
    """The edge that a junction belongs to."""

    @property
    def words(self) -> list[str]:
        """The card as lines of plain text."""
        details = " \u00b7 ".join(filter(None, (self.caption, self.confidence)))
        return [self.title, details] if details else [self.title]


@dataclass(frozen=True)
class Arrow:
    """An edge, or the part of one that leads from a premise to its junction."""

    edge: str
    tail: str
    head: str
    line: Line
    words: tuple[str, ...]
    """None on the way to a junction, where there is no arrowhead either."""
    refuted: bool


@dataclass(frozen=True)
class Picture:
    title: str
    cards: list[Card]
    arrows: list[Arrow]
    note: str
    """What was left out, if anything was."""


def picture_of(subject: Subject, ends: Sequence[str] | None, room: int = MAX_NODES) -> Picture:
    """The best paths to these nodes; with None, all of the graph that there is room for."""
    selection = Selection(subject.paths, room)
    selection.add_paths(subject.conclusions if ends is None else ends)
    if ends is None:
        selection.add_rest()
    return Painter(subject).paint(selection)


def name_of(item: str) -> str:
    """An id that needs no escaping in any format. The ids that a parse mints stay as they are."""
    return item if _PLAIN_ID.fullmatch(item) else digest(item)


class Painter:
    def __init__(self, subject: Subject, marks: Mapping[str, str] | None = None) -> None:
        """`marks` say, by id, what became of a node or an edge since an older graph."""
        self._subject = subject
        self._marks = marks or {}
        alphabet = subject.graph.alphabet
        self._shapes: dict[str, Shape] = {
            operator.answers: "class" for operator in alphabet.operators.values() if operator.down
        }
        for role in filter(None, (alphabet.roles.prevention, alphabet.roles.detection)):
            for connection in alphabet.edge_types[role].connects:
                self._shapes |= dict.fromkeys(connection.to, "measure")

    def paint(self, selection: Selection) -> Picture:
        edges = selection.edges.values()
        cards = [self.card(node) for node in selection.nodes]
        cards += (_junction(edge) for edge in edges if len(edge.sources) > 1)
        arrows = [arrow for edge in edges for arrow in self._arrows(edge)]
        return Picture(self._subject.goal, cards, arrows, self._note(selection))

    def card(self, node_id: str) -> Card:
        subject = self._subject
        node, rank = subject.index.nodes[node_id], subject.ranks.get(node_id)
        verdict = subject.observed.about(node_id).verdict
        shape: Shape = self._shapes.get(node.type, "step")
        caption = verb(node.type)
        if rank:
            shape, caption = "conclusion", f"No. {rank}"
        elif node.given:
            shape, caption = "given", "given"
        return Card(
            name_of(node_id),
            shape,
            subject.title(node_id),
            ", ".join(filter(None, (caption, verdict, self._marks.get(node_id)))),
            "" if node.given else subject.confidence(node_id),
            verdict == "refuted",
        )

    def _arrows(self, edge: Edge) -> Iterator[Arrow]:
        name, line, refuted = name_of(edge.id), self._line(edge), self._subject.is_refuted(edge)
        tail = name_of(edge.sources[0])
        if len(edge.sources) > 1:
            tail = _junction(edge).name
            for source in edge.sources:
                yield Arrow(name, name_of(source), tail, line, (), refuted)
        words = (
            verb(edge.type),
            self._subject.strength(edge),
            edge.condition and f"if: {one_line(edge.condition)}",
            "refuted" if refuted else self._subject.observed.about(edge.id).verdict,
            self._marks.get(edge.id),
        )
        yield Arrow(name, tail, name_of(edge.to), line, tuple(filter(None, words)), refuted)

    def _line(self, edge: Edge) -> Line:
        index = self._subject.index
        if edge.via:
            return "double"
        if not index.carries_confidence(edge):
            return "thin"
        if edge.condition:
            return "dash-dot"
        weight = index.weight(edge)
        return next(line for least, line in _LINE_FROM_WEIGHT.items() if float(weight) >= least)

    def _note(self, selection: Selection) -> str:
        index = self._subject.index
        counts = (
            (len(index.nodes) - len(selection.nodes), len(index.nodes), "nodes"),
            (len(index.edges) - len(selection.edges), len(index.edges), "links"),
        )
        missing = [f"{out:,} of {total:,} {kind}" for out, total, kind in counts if out > 0]
        return f"Left out: {' and '.join(missing)}." if missing else ""


def _junction(edge: Edge) -> Card:
    # No node's name holds a space.
    return Card(f"{name_of(edge.id)} and", "junction", "and", edge=name_of(edge.id))
