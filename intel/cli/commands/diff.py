"""`intel diff`."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from intel.api import comparing
from intel.cli.findings import findings_shown
from intel.cli.terminal import emit, say, show
from intel.errors import IntelError
from intel.reports.data import report_json
from intel.reports.diff import Diff, diff_lines, diff_markdown
from intel.reports.diff.outline import for_git
from intel.reports.diff.thresholds import KINDS, crossed, read_thresholds

DiffFormat = Literal["text", "json", "markdown"]
_NOTHING = ("/dev/null", os.devnull)

app = typer.Typer()


@app.command()
def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A graph, or /dev/null for none.")],
    new: Annotated[
        Path | None, typer.Argument(metavar="NEW", help="A graph, or /dev/null for none.")
    ] = None,
    output_format: Annotated[
        DiffFormat, typer.Option("--format", help="How to print it.")
    ] = "text",
    fail_on: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KIND|SIZE",
            help="Exit 1 on a move of at least this size, or on this kind of change: "
            f"{', '.join(KINDS)}. Repeat it, or use commas.",
        ),
    ] = None,
    textconv: Annotated[
        bool, typer.Option("--textconv", help="Print one graph as lines, for `git diff`.")
    ] = False,
) -> None:
    """Compare two graphs. It shows which change moved which conclusion.

    \b
    Examples:
      intel diff before.graph.json after.graph.json
      intel diff <(git show main:pump.graph.json) pump.graph.json --fail-on lost,0.1
    """
    if textconv == (new is not None):
        raise IntelError("Give two graphs, OLD and NEW; or one, with --textconv.")
    if new is None:
        emit(for_git(old))
        return
    thresholds = read_thresholds(fail_on or ())
    with findings_shown(output_format):
        found = comparing.diff(*(None if one.as_posix() in _NOTHING else one for one in (old, new)))
    print_diff(found, output_format)
    if reached := crossed(found, thresholds):
        say(f"The diff reaches --fail-on {', '.join(reached)}.")
        raise typer.Exit(1)


def print_diff(found: Diff, output_format: DiffFormat) -> None:
    match output_format:
        case "text":
            show(diff_lines(found))
        case "json":
            emit(report_json(found))
        case "markdown":
            emit(diff_markdown(found).encode())
