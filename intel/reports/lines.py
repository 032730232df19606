"""A line for the terminal, in which other people's text stays text."""

import re
from typing import TYPE_CHECKING

from intel.text import without_controls

if TYPE_CHECKING:
    from rich.text import Text

_BREAKS = re.compile("[\t-\r\x85\u2028\u2029]")
_CI_COMMAND = re.compile(r"^\s*(?=::)")  # a GitHub runner obeys a line that starts like this


class Line:
    """Pieces of text, each alone or with a rich style. rich is loaded only to show the styles."""

    def __init__(self, *parts: str | tuple[str, str]) -> None:
        styled = (part if isinstance(part, tuple) else (part, "") for part in parts)
        self._parts = [(inert(text), style) for text, style in styled]

    def __str__(self) -> str:
        return _CI_COMMAND.sub(r"\g<0>\\", "".join(text for text, _ in self._parts))

    def __rich__(self) -> Text:
        from rich.text import Text

        return Text.assemble(*self._parts)


def inert(text: str) -> str:
    """The text on one line, without what could steer a terminal."""
    return text if text.isprintable() else without_controls(_BREAKS.sub(" ", text))
