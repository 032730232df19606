"""`intel import`."""

from pathlib import Path
from typing import Annotated

import typer

from intel.cli import options
from intel.cli.progress import Log
from intel.cli.terminal import say

app = typer.Typer()


@app.command("import")
def import_(
    context: typer.Context,
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="CSV, xlsx or Markdown.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="[default: SHEET's name, as a graph]")
    ] = None,
    scene: Annotated[Path | None, typer.Option(help="A file that describes the system.")] = None,
    alphabet: Annotated[str | None, typer.Option(help="A built-in name or a path.")] = None,
    column: options.Column = None,
    force: Annotated[bool, typer.Option("--force", help="Replace what is there.")] = False,
) -> None:
    """Read your own FMEA or HAZOP worksheet as a graph. It needs no model.

    \b
    Example:
      intel import fmea.xlsx --scene pump.yaml --column "What breaks=Failure mode"
    """
    from intel.api.importing import import_sheet
    from intel.worksheets.importing import summary

    output = context.params["output"] = output or sheet.parent / f"{sheet.stem}.graph.json"
    context.params["column"] = options.mapped_columns(column)
    graph = import_sheet(**context.params, progress=Log())
    say(f"Wrote {output}. {summary(graph)}")
