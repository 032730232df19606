"""`intel explain`."""

from pathlib import Path
from typing import Annotated

import typer

from intel.api.explaining import explanation, explanation_lines
from intel.cli import options
from intel.cli.findings import findings_shown
from intel.cli.terminal import emit, show
from intel.graph.confidence import MAX_CONCLUSIONS
from intel.graph.file import load_graph
from intel.reports.data import report_json
from intel.reports.explain.explainer import Order
from intel.reports.lookup import assumption

SHOWN = 10

app = typer.Typer()


@app.command()
def explain(
    file: Annotated[Path, typer.Argument(metavar="GRAPH", help="A graph file.")],
    node: Annotated[
        list[str] | None, typer.Argument(metavar="[NODE]", help="An id, or words of a label.")
    ] = None,
    question: Annotated[
        str | None, typer.Option(metavar="ID", help="Show what was asked and answered.")
    ] = None,
    context: Annotated[
        str | None, typer.Option(metavar="NODE", help="Print what the model is told about it.")
    ] = None,
    assume: Annotated[
        list[str] | None,
        typer.Option(metavar="NODE=true|false", help="Take it as so. Nothing is written."),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(
            min=1,
            help=f"How many conclusions, or paths of a node. [default: {SHOWN}; "
            f"conclusions in JSON: {MAX_CONCLUSIONS}]",
        ),
    ] = None,
    sort: Annotated[Order, typer.Option(help="The order of the conclusions.")] = "confidence",
    output_format: options.Format = "text",
) -> None:
    """Rank a graph's conclusions, or show what lies behind one node.

    \b
    Examples:
      intel explain pump.graph.json
      intel explain pump.graph.json "seal leaks"
      intel explain pump.graph.json --assume "bearing overheats=false"
    """
    with findings_shown(output_format):
        graph = load_graph(file)
    assumed = dict(assumption(graph, text) for text in assume or ())
    top = top or (SHOWN if output_format == "text" and not node else None)
    report = explanation(graph, " ".join(node or ()), question, context, assumed, top, sort)
    if output_format == "json":
        emit(report_json(report))
    else:
        show(explanation_lines(report))
