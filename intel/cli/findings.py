"""For commands whose job is to check what they are given."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from intel.cli.terminal import say
from intel.errors import InvalidFileError
from intel.reports.chains import counted


@contextmanager
def exit_on_findings() -> Iterator[None]:
    """Exit 1 with the findings, where an invalid file would otherwise mean "could not run"."""
    try:
        yield
    except InvalidFileError as error:
        say(f"{error}\n{counted(len(error.findings), 'finding')}. Nothing was written.")
        raise typer.Exit(1) from error
