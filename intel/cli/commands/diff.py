"""`intel diff`."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from intel.cli.terminal import emit, say, show
from intel.errors import IntelError
from intel.graph.file import load_graph
from intel.graph.model import Graph
from intel.reports.data import report_json
from intel.reports.diff import Diff, diff_graphs, diff_lines, diff_markdown
from intel.reports.diff.outline import outline
from intel.reports.diff.thresholds import KINDS, crossed, read_thresholds

DiffFormat = Literal["text", "json", "markdown"]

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
    """Show what changed between two graphs, and which change moved which conclusion.

    \b
    Examples:
      intel diff before.graph.json after.graph.json
      intel diff <(git show main:pump.graph.json) pump.graph.json --fail-on lost,0.1
    """
    if textconv == (new is not None):
        raise IntelError("Give two graphs, OLD and NEW; or one, with --textconv.")
    if new is None:
        emit(_for_git(old))
        return
    thresholds = read_thresholds(fail_on or ())
    found = diff_graphs(_graph_or_none(old), _graph_or_none(new))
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


def _graph_or_none(path: Path) -> Graph | None:
    return None if path.as_posix() in ("/dev/null", os.devnull) else load_graph(path)


def _for_git(path: Path) -> bytes:
    """git gives up the whole diff if this fails, so a broken graph is passed on as it is."""
    try:
        return outline(load_graph(path)).encode()
    except IntelError:
        if not path.is_file():
            raise
        return path.read_bytes()
