"""`intel export`."""

from pathlib import Path
from typing import Annotated

import typer

from intel.api import exporting
from intel.cli.progress import Log
from intel.cli.terminal import emit
from intel.reports.explain.explainer import Order
from intel.reports.export.formats import Format

app = typer.Typer()


@app.command()
def export(
    context: typer.Context,
    graph: Annotated[Path, typer.Argument(metavar="GRAPH", help="A graph file.")],
    format: Annotated[
        Format | None, typer.Option("--format", help="Read off the output's name when absent.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Where to write. [default: stdout]")
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="Only this many of the best conclusions, with their paths. "
            "[default: pictures show the whole graph; html opens on 5, markdown 10, sheets 1000]",
        ),
    ] = None,
    sort: Annotated[
        Order | None,
        typer.Option(help="csv, xlsx, markdown: what comes first. [default: confidence]"),
    ] = None,
    since: Annotated[
        Path | None, typer.Option(metavar="OLD", help="html: show what changed since this graph.")
    ] = None,
    separator: Annotated[
        str | None, typer.Option(help="csv: comma, semicolon or tab. [default: comma]")
    ] = None,
    decimal: Annotated[
        exporting.DecimalMark | None,
        typer.Option(help="csv: the decimal mark. [default: comma with semicolons, else point]"),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a file that is not an unchanged export.")
    ] = False,
) -> None:
    """Write a graph as a page, picture, FMEA worksheet or report.

    \b
    Examples:
      intel export kitchen.graph.json -o kitchen.html
      intel export kitchen.graph.json --top 3 -o kitchen.svg
      intel export kitchen.graph.json --separator semicolon -o fmea.csv
      intel export kitchen.graph.json --format markdown
    """
    if output == Path("-"):
        context.params["output"] = output = None
    text = exporting.export(**context.params, progress=Log())
    if output is None:
        emit(text if isinstance(text, bytes) else text.encode())
