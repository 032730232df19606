"""A picture as SVG: a file of its own, or the drawing inside the viewer."""

import math
import re

from intel.reports.export import layout as sizes
from intel.reports.export.layout import Layout, PlacedArrow, PlacedCard, lay_out
from intel.reports.export.lettering import width, wrapped
from intel.reports.export.picture import Picture
from intel.reports.export.templates import assets, render

_MARGIN = 24
_HEADING_SIZE = 18
_MIN_WIDTH = 360


def svg(picture: Picture) -> str:
    layout = lay_out(picture)
    room = max(layout.width, _MIN_WIDTH)
    heading = wrapped(picture.title, _HEADING_SIZE, room / 1.25)  # it is bold, and lines vary
    return render(
        "picture.svg.html",
        picture=picture,
        layout=layout,
        drawing=drawing(layout),
        heading=heading,
        room=math.ceil(max(room, width(picture.note, sizes.SMALL_SIZE))),
        margin=_MARGIN,
        style=_in_light_colours(assets("picture.css")),
    )


def drawing(layout: Layout) -> str:
    return render("drawing.svg.html", layout=layout, sizes=sizes, outline=_outline, head=_head)


def _in_light_colours(style: str) -> str:
    """Office programs and image editors know no CSS variables."""
    colours = dict(re.findall(r"(--[\w-]+): light-dark\((#\w+),", assets("colours.css")))
    return re.sub(r"var\((--[\w-]+)\)", lambda found: colours[found[1]], style)


def _outline(placed: PlacedCard) -> str:
    """The path around a card, from its top left corner."""
    right, bottom = placed.box.size.width, placed.box.size.height
    match placed.card.shape:
        case "given":
            return f"M0 0H{right}V{bottom}H0Z"
        case "class":
            middle = bottom / 2
            return f"M9 0H{right - 9}L{right} {middle} {right - 9} {bottom}H9L0 {middle}Z"
        case "measure":
            fold = bottom - 12
            return f"M0 0H{right}V{fold}l-12 12H0ZM{right} {fold}h-12v12"
        case shape:
            r = right / 2 if shape == "junction" else 10
            turn = f"a{r} {r} 0 0 1"
            return (
                f"M{r} 0H{right - r}{turn} {r} {r}V{bottom - r}{turn} -{r} {r}"
                f"H{r}{turn} -{r} -{r}V{r}{turn} {r} -{r}Z"
            )


def _head(placed: PlacedArrow) -> str:
    """The corners of an arrowhead."""
    base = placed.route.curve[-1]
    tip = placed.route.tip or base
    spread = 0.55 if placed.arrow.line in ("double", "bold") else 0.42
    dx, dy = (tip.y - base.y) * spread, (base.x - tip.x) * spread
    corners = (tip, (base.x + dx, base.y + dy), (base.x - dx, base.y - dy))
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
