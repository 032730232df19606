"""How wide text is, estimated without any font, so that every machine draws the same picture."""

import textwrap
from unicodedata import combining, east_asian_width

# Upper bounds for Helvetica and Arial, in ems.
_EMS = dict.fromkeys("iljft.,:;'!|/I ", 0.29) | dict.fromkeys("r()[]-", 0.34)
_EMS |= dict.fromkeys("mwMW@%", 0.95)


def width(text: str, size: float) -> float:
    return size * sum(map(_ems, text))


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Lines that are each about `room` wide."""
    needed = width(text, size)
    if needed <= room:
        return [text]
    return textwrap.wrap(text, max(1, int(len(text) * room / needed)), break_on_hyphens=False)


def _ems(character: str) -> float:
    if character in _EMS:
        return _EMS[character]
    if character.isascii():
        return 0.74 if character.isupper() else 0.57
    if combining(character):
        return 0
    if east_asian_width(character) in "WF":
        return 1.25 if character > "\U0001f000" else 1  # emoji are wider than ideographs
    return 0.85 if character.isupper() else 0.64
