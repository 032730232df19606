"""`intel explain`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import typer

from intel.cli.terminal import emit, show
from intel.errors import IntelError
from intel.graph.confidence import MAX_CONCLUSIONS, BestPaths
from intel.graph.file import load_graph
from intel.graph.model import Graph
from intel.graph.routes import MAX_ROUTES
from intel.reports.data import report_json
from intel.reports.explain.explainer import Explainer, Order
from intel.reports.explain.questions import exchange, exchange_lines
from intel.reports.explain.text import account_lines, ranking_lines
from intel.reports.lines import Line
from intel.reports.lookup import find_node

T = TypeVar("T")
SHOWN = 10
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}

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
    output_format: Annotated[
        Literal["text", "json"], typer.Option("--format", help="How to print it.")
    ] = "text",
) -> None:
    """Rank a graph's conclusions, or show the paths and the arithmetic behind one node.

    \b
    Examples:
      intel explain pump.graph.json
      intel explain pump.graph.json "seal leaks"
      intel explain pump.graph.json --assume "bearing overheats=false"
    """

    def tell(report: T, as_lines: Callable[[T], Iterable[Line]]) -> None:
        if output_format == "json":
            emit(report_json(report))
        else:
            show(as_lines(report))

    if sum(map(bool, (node or assume, question, context))) > 1:
        raise IntelError("--question and --context go alone: with no NODE and no --assume.")
    graph = load_graph(file)
    if question:
        tell(exchange(graph, question), exchange_lines)
    elif context:
        tell(_context(graph, context), lambda told: map(Line, told["context"].splitlines()))
    else:
        explainer = Explainer(graph, dict(_assumption(graph, text) for text in assume or ()))
        if node:
            wanted = find_node(graph.nodes, " ".join(node)).id
            tell(explainer.account(wanted, top or MAX_ROUTES), account_lines)
        else:
            most = top or (MAX_CONCLUSIONS if output_format == "json" else SHOWN)
            tell(explainer.ranking(most, sort), ranking_lines)


def _context(graph: Graph, wanted: str) -> dict[str, str]:
    from intel.interrogation.context import Context

    node, paths = find_node(graph.nodes, wanted).id, BestPaths.of(graph)
    return {"node": node, "context": Context(graph.scene, paths.index, paths).block(node)}


def _assumption(graph: Graph, text: str) -> tuple[str, bool]:
    """A node alone is taken as true."""
    name, sign, word = text.rpartition("=")
    holds = _TRUTHS.get(word.strip().lower()) if sign else None
    if holds is None and sign and all(text not in (one.id, one.label) for one in graph.nodes):
        raise IntelError(f"--assume takes NODE=true or NODE=false, not `{text}`.")
    return find_node(graph.nodes, text if holds is None else name.strip()).id, holds is not False
