"""Results go to stdout and messages to stderr, and other people's text stays text on both."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

from intel.text import without_controls

if TYPE_CHECKING:
    from rich.text import Text

    from intel.reports.lines import Line


def tolerate_any_text() -> None:
    """Write a character that the locale lacks as an escape, as stderr already does."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def say(message: str) -> None:
    with _while_read(sys.stderr):
        print(without_controls(message), file=sys.stderr)


def show(lines: Iterable[Line | Text]) -> None:
    """Lines for people: styled on a terminal, plain anywhere else."""
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        from rich.console import Console  # slow to import, and CI checks never need it

        console = Console(soft_wrap=True)
        for line in lines:
            console.print(line)
    else:
        with _while_read(sys.stdout):
            sys.stdout.writelines(f"{line}\n" for line in lines)


def emit(content: bytes) -> None:
    """Output for programs: the same bytes under any locale."""
    with _while_read(sys.stdout):
        sys.stdout.buffer.write(content)


@contextmanager
def _while_read(stream: TextIO) -> Iterator[None]:
    """When the reader has gone, as `head` does, go on quietly to the command's own exit code."""
    try:
        yield
        stream.flush()
    except BrokenPipeError:
        discard(stream)
    except OSError:
        if stream is not sys.stderr:  # with nowhere to say it, only the exit code is left
            raise
        discard(stream)


def discard(stream: TextIO) -> None:
    """Send what is still in its buffer, and all that follows, nowhere."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
