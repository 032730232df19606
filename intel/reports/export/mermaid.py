"""A picture as a Mermaid flowchart."""

import re
from collections.abc import Iterator, Sequence

from intel.reports.export.picture import Line, Picture, Shape, picture_of
from intel.reports.export.selection import MAX_NODES
from intel.reports.export.subject import Subject

# Past either of these Mermaid draws an error, and a diagram cannot raise them.
MAX_ARROWS = 500
MAX_CHARACTERS = 50_000

# What Mermaid's parser could act on becomes an entity: all but what is known to be inert, and
# the space in "direction LR", which is a statement wherever on a line it stands.
_SYNTAX = re.compile(r"[^\w ,.:'?()\u00b7-]|:(?! )|(?<=direction) ")
# Mermaid 11 decodes entities before it looks for Markdown, formulas, icons and escapes. A word
# joiner, which cannot be seen, breaks those up.
_JOINTS = re.compile(r"^(?=[^\w(]|\d+[.)] )|(?=_)|(?<=[_$<@\]\\])|(?<=:)(?=\S)|(?<=www)(?=\.)")
_SHAPES: dict[Shape, str] = {
    "given": "[{}]:::given",
    "conclusion": "({}):::conclusion",
    "step": "({})",
    "class": "{{{{{}}}}}",
    "measure": "[/{}/]",
    "junction": "(({}))",
}
_LINKS: dict[Line, tuple[str, str]] = {  # with an arrowhead, and without
    "bold": ("==>", "==="),
    "solid": ("-->", "---"),
    "double": ("-->", "---"),
}
_BROKEN_LINK = ("-.->", "-.-")
_CLASSES = (
    "classDef given stroke-width:2px",
    "classDef conclusion stroke:#1f5fd0,stroke-width:3px",
    "classDef refuted stroke:#b3261e,stroke-dasharray:4 3",
)


def fitting_picture(subject: Subject, ends: Sequence[str] | None, room: int = MAX_NODES) -> Picture:
    """As much of the picture as Mermaid will draw."""
    while True:
        picture = picture_of(subject, ends, room)
        units = len(mermaid(picture).encode("utf-16-le")) // 2  # as JavaScript counts
        excess = max(len(picture.arrows) / MAX_ARROWS, units / MAX_CHARACTERS)
        if excess <= 1:
            return picture
        room = int(room / excess)


def mermaid(picture: Picture) -> str:
    return "flowchart LR\n" + "".join(f"  {line}\n" for line in _statements(picture))


def _statements(picture: Picture) -> Iterator[str]:
    names = {card.name: f"n{number}" for number, card in enumerate(picture.cards, 1)}
    for card in picture.cards:
        yield names[card.name] + _SHAPES[card.shape].format(_label(card.words))
    for arrow in picture.arrows:
        headed, headless = _LINKS.get(arrow.line, _BROKEN_LINK)
        link = f"{headed}|{_label(arrow.words)}|" if arrow.words else headless
        yield f"{names[arrow.tail]} {link} {names[arrow.head]}"
    if picture.note:
        yield f"note>{_label([picture.note])}]"
    yield from _CLASSES
    if refuted := [names[card.name] for card in picture.cards if card.refuted]:
        yield f"class {','.join(refuted)} refuted"


def _label(lines: Sequence[str]) -> str:
    text = "<br>".join(_SYNTAX.sub(_entity, _JOINTS.sub("\u2060", line)) for line in lines)
    if text.count("#42;") > 1:  # nothing keeps Mermaid 11 from reading two asterisks as emphasis
        text = text.replace("#42;", "\N{ASTERISK OPERATOR}")
    return f'"{text}"'


def _entity(found: re.Match[str]) -> str:
    return f"#{ord(found[0])};"
