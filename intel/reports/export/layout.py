"""How large the cards and labels of a picture are, and where they go."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from intel.reports.export.lettering import width, wrapped
from intel.reports.export.picture import Arrow, Card, Picture
from intel.reports.export.routing import Point, Route, Size, Wire, route

TITLE_SIZE, TITLE_LEADING = 14, 18
SMALL_SIZE, SMALL_LEADING = 11.5, 14
PADDING = 12

_CARD_TEXT_WIDTH = 156
_LABEL_WIDTH = 130
_JUNCTION = Size(34, 34, is_round=True)
_ARROWHEAD = 10
_MAX_CARDS_DOWNWARD = 60
_FRAME_RATIO = 1.15


class Box(NamedTuple):
    lines: list[str]
    size: Size


class PlacedCard(NamedTuple):
    card: Card
    box: Box
    centre: Point


class PlacedArrow(NamedTuple):
    arrow: Arrow
    box: Box
    route: Route


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    cards: list[PlacedCard]
    arrows: list[PlacedArrow]


def lay_out(picture: Picture) -> Layout:
    """Left to right, or downward if that lets a small picture be shown larger."""
    boxes = [_card_box(card) for card in picture.cards]
    labels = [_label_box(arrow) for arrow in picture.arrows]
    numbers = {card.name: number for number, card in enumerate(picture.cards)}
    wires = [
        Wire(numbers[arrow.tail], numbers[arrow.head], label.size if arrow.words else None)
        for arrow, label in zip(picture.arrows, labels, strict=True)
    ]
    directions = ["LR", "TB"] if len(boxes) <= _MAX_CARDS_DOWNWARD else ["LR"]
    routing = min(
        (route([box.size for box in boxes], wires, direction) for direction in directions),
        key=lambda routing: max(routing.width, routing.height * _FRAME_RATIO),
    )
    cards = list(map(PlacedCard, picture.cards, boxes, routing.centres, strict=True))
    routes = (
        routing.routes.get(n) or _direct(cards[wire.tail], cards[wire.head], wire)
        for n, wire in enumerate(wires)
    )
    arrows = list(map(PlacedArrow, picture.arrows, labels, routes, strict=True))
    return Layout(routing.width, routing.height, cards, arrows)


def _card_box(card: Card) -> Box:
    if card.shape == "junction":
        return Box([card.title], _JUNCTION)
    lines = wrapped(card.title, TITLE_SIZE, _CARD_TEXT_WIDTH)
    heading = width(f"{card.caption}      {card.confidence}", SMALL_SIZE) * 1.1  # it is bold
    widest = max(_CARD_TEXT_WIDTH, heading, *(width(line, TITLE_SIZE) for line in lines))
    height = SMALL_LEADING + TITLE_LEADING * len(lines) + 18
    return Box(lines, Size(round(widest + 2 * PADDING), height))


def _label_box(arrow: Arrow) -> Box:
    lines = [line for text in arrow.words for line in wrapped(text, SMALL_SIZE, _LABEL_WIDTH)]
    widest = max((width(line, SMALL_SIZE) for line in lines), default=0)
    return Box(lines, Size(round(widest + 14), SMALL_LEADING * len(lines) + 6))


def _direct(tail: PlacedCard, head: PlacedCard, wire: Wire) -> Route:
    """For a wire that was not routed: an arc from the top of one card to the top of the other."""
    start = Point(tail.centre.x - PADDING, tail.centre.y - tail.box.size.height / 2)
    tip = Point(head.centre.x + PADDING, head.centre.y - head.box.size.height / 2)
    end = Point(tip.x, tip.y - _ARROWHEAD) if wire.label else tip
    rise = min(60, math.dist(start, end))
    curve = [start, Point(start.x, start.y - rise), Point(end.x, end.y - rise), end]
    middle = Point((start.x + end.x) / 2, (start.y + end.y) / 2 - rise)
    return Route(curve, tip, middle) if wire.label else Route(curve)
