"""Results go to stdout and messages to stderr, and other people's text stays text on both."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from intel.text import without_controls

if TYPE_CHECKING:
    from rich.text import Text


def say(message: str) -> None:
    print(without_controls(message), file=sys.stderr)


def show(lines: Iterable["Text"]) -> None:
    from rich.console import Console  # slow to import, and CI checks never need it

    console = Console(soft_wrap=True)
    for line in lines:
        console.print(line)
