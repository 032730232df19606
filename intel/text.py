"""Keeping other people's text harmless, and short stable names for any value."""

import hashlib
import re
import unicodedata

import msgspec

_CONTROLS = re.compile(
    r"\x1b\[[0-9;]*m|"  # a colour code in pasted output goes whole
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def without_controls(text: str) -> str:
    """Drop what could steer a terminal or reorder a line; keep newlines and tabs."""
    return _CONTROLS.sub("", text)


def one_line(text: str) -> str:
    """The same visible text, in one spelling and on one line."""
    spaced = " ".join(text.split())
    return unicodedata.normalize("NFC", without_controls(spaced))


def digest(value: object, length: int = 12) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:length]
