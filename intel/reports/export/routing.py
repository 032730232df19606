"""Graphviz's part of a layout: it places boxes and routes the lines between them.

It is given empty boxes and never sees a label. So it needs no fonts, and no text can be taken
for one of its escapes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from intel.errors import IntelError

try:
    import pygraphviz
except ImportError as error:
    raise IntelError(
        f"HTML and SVG need pygraphviz, which cannot be loaded: {error}. Install Graphviz and then "
        "`pip install pygraphviz`, or export as dot or mermaid."
    ) from error

MAX_CROSSED_RANKS = 2500
"""Graphviz takes minutes over many long lines. It gets those that cross this many ranks in all."""

_POINTS_PER_INCH = 72
_SPACING = {"nodesep": 0.25, "ranksep": 0.36}
_EFFORT = {"nslimit": 2, "nslimit1": 10}


class Point(NamedTuple):
    x: float
    y: float


class Size(NamedTuple):
    width: int
    height: int
    is_round: bool = False


class Wire(NamedTuple):
    """A line between two boxes, which are named by their positions in the list."""

    tail: int
    head: int
    label: Size | None
    """A wire with no label has no arrowhead."""


class Route(NamedTuple):
    curve: list[Point]
    """A cubic Bezier spline from the tail. The arrowhead reaches from its end to `tip`."""
    tip: Point | None = None
    label: Point | None = None


class Routing(NamedTuple):
    width: float
    height: float
    centres: list[Point]
    routes: dict[int, Route]
    """By the wire's position in the list. In a tangle, the later wires have none."""


def route(boxes: Sequence[Size], wires: Sequence[Wire], direction: str) -> Routing:
    chosen = _affordable(boxes, wires)
    graph = _graph(boxes, wires, chosen, rankdir=direction)
    graph.layout("dot")
    *_, right, top = map(float, graph.graph_attr["bb"].split(","))

    def point(text: str) -> Point:
        x, y = map(float, text.removeprefix("e,").split(","))
        return Point(round(x, 1), round(top - y, 1))  # Graphviz counts upward, and SVG downward

    routes = {}
    for n in chosen:
        placed = graph.get_edge(wires[n].tail, wires[n].head, str(n)).attr
        points = [point(text) for text in (placed["pos"] or "").split()]
        if points and wires[n].label:
            routes[n] = Route(points[1:], points[0], point(placed["lp"]))
        elif points:
            routes[n] = Route(points)
    centres = [point(graph.get_node(n).attr["pos"]) for n in range(len(boxes))]
    return Routing(right, top, centres, routes)


def _affordable(boxes: Sequence[Size], wires: Sequence[Wire]) -> list[int]:
    """The first wire into each box, and as many of the others as Graphviz can route quickly."""
    first = {wire.head: n for n, wire in reversed(list(enumerate(wires)))}
    others = [n for n, wire in enumerate(wires) if first[wire.head] != n]
    while others:
        chosen = sorted([*first.values(), *others])
        graph = _graph(boxes, wires, chosen, phase=1)  # stops once the ranks are known
        graph.layout("dot")
        ranks = [int(graph.get_node(n).attr["rank"]) for n in range(len(boxes))]
        crossed = sum(abs(ranks[wires[n].head] - ranks[wires[n].tail]) for n in chosen)
        if crossed <= MAX_CROSSED_RANKS:
            return chosen
        del others[len(others) * 2 // 3 :]
    return sorted(first.values())


def _graph(
    boxes: Sequence[Size], wires: Sequence[Wire], chosen: Sequence[int], **settings: object
) -> pygraphviz.AGraph:
    graph = pygraphviz.AGraph(directed=True, strict=False, **_SPACING, **_EFFORT, **settings)
    graph.node_attr.update(label="", fixedsize="true")
    heads = {wire.head for wire in wires}
    roots = [n for n in range(len(boxes)) if n not in heads]
    if settings.get("rankdir") == "LR":
        roots.reverse()  # Graphviz stacks them from the bottom, and the first should be on top
    for n in (*roots, *sorted(heads)):
        box = boxes[n]
        width, height = box.width / _POINTS_PER_INCH, box.height / _POINTS_PER_INCH
        graph.add_node(n, shape="circle" if box.is_round else "box", width=width, height=height)
    for n in chosen:
        tail, head, label = wires[n]
        graph.add_edge(tail, head, str(n), **{"label": _blank(label)} if label else {"dir": "none"})
    return graph


def _blank(size: Size) -> str:
    extent = f'width="{size.width}" height="{size.height}"'
    return f'<<table border="0" fixedsize="true" {extent}><tr><td></td></tr></table>>'
