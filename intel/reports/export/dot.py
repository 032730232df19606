"""A picture in Graphviz's DOT language."""

import textwrap
from collections.abc import Iterable

from intel.reports.export.picture import Arrow, Card, Line, Picture, Shape

_WRAP = 26
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
_SHAPES: dict[Shape, str] = {
    "given": 'style=filled, fillcolor="#e4e8ee"',
    "conclusion": 'style="rounded,filled", fillcolor="#e8f0fe", color="#1f5fd0", penwidth=2',
    "step": "style=rounded",
    "class": "shape=hexagon",
    "measure": "shape=note",
    "junction": "shape=circle, margin=0.02, width=0.3",
}
_LINES: dict[Line, str] = {
    "bold": "penwidth=2.6",
    "solid": "penwidth=1.4",
    "dashed": "style=dashed",
    "dotted": "style=dotted",
    "dash-dot": "style=dashed, arrowhead=normalodiamond",
    "double": 'color="black:invis:black"',
    "thin": "penwidth=0.5, arrowhead=vee",
}
_REFUTED = ', color="#b3261e", fontcolor="#b3261e"'


def dot(picture: Picture) -> str:
    heading = _label(filter(None, (picture.title, picture.note)), 100)
    lines = [
        "digraph {",
        f"  graph [rankdir=LR, fontname=Helvetica, labelloc=t, label={heading}]",
        "  node [shape=box, fontname=Helvetica, fontsize=12]",
        "  edge [fontname=Helvetica, fontsize=10]",
        *map(_node, picture.cards),
        *map(_edge, picture.arrows),
        "}\n",
    ]
    return "\n".join(lines)


def _node(card: Card) -> str:
    look = _SHAPES[card.shape] + (_REFUTED if card.refuted else "")
    return f'  "{card.name}" [label={_label(card.words)}, {look}]'


def _edge(arrow: Arrow) -> str:
    look = _LINES[arrow.line] + (_REFUTED if arrow.refuted else "")
    end = f"label={_label(arrow.words)}" if arrow.words else "dir=none"
    return f'  "{arrow.tail}" -> "{arrow.head}" [{end}, {look}]'


def _label(texts: Iterable[str], wrap: int = _WRAP) -> str:
    lines = (line for text in texts for line in textwrap.wrap(text, wrap, break_on_hyphens=False))
    return '"' + "\\n".join(line.translate(_ESCAPES) for line in lines) + '"'
