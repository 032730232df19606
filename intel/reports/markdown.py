"""Other people's text, for use inside a line of Markdown."""

import re

from intel.reports.lines import inert

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$!]")
_GITHUB_LINKS = re.compile(r"[@#](?=\w)|:(?=//|[\w+-]+:)|www(?=\.)")


def escaped(text: str) -> str:
    """A word joiner keeps GitHub from making a mention, a link or an emoji."""
    plain = _MARKUP.sub(r"\\\g<0>", inert(text)).replace(r"-\>", "->")
    return _GITHUB_LINKS.sub(r"\g<0>&NoBreak;", plain)
