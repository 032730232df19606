"""`intel export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from intel.cli.export_file import ExportFile
from intel.cli.terminal import emit, say
from intel.errors import IntelError
from intel.graph.file import load_graph
from intel.reports.explain.explainer import Order
from intel.reports.export.formats import SUFFIXES, Format, Request, export_graph

app = typer.Typer()

_SEPARATORS = {",": ",", "comma": ",", ";": ";", "semicolon": ";", "\t": "\t", "tab": "\t"}


@app.command()
def export(
    graph: Annotated[Path, typer.Argument(metavar="GRAPH", help="A graph file.")],
    form: Annotated[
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
            "[default: pictures show the whole graph; html opens on 5, markdown 10, csv 1000]",
        ),
    ] = None,
    sort: Annotated[
        Order | None, typer.Option(help="csv, markdown: what comes first. [default: confidence]")
    ] = None,
    since: Annotated[
        Path | None, typer.Option(metavar="OLD", help="html: show what changed since this graph.")
    ] = None,
    separator: Annotated[
        str | None, typer.Option(help="csv: comma, semicolon or tab. [default: comma]")
    ] = None,
    decimal: Annotated[
        Literal["point", "comma"] | None,
        typer.Option(help="csv: the decimal mark. [default: comma with semicolons, else point]"),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a file that is not an unchanged export.")
    ] = False,
) -> None:
    """Write a graph as a page to explore, a picture, an FMEA worksheet or a report.

    \b
    Examples:
      intel export kitchen.graph.json -o kitchen.html
      intel export kitchen.graph.json --top 3 -o kitchen.svg
      intel export kitchen.graph.json --separator semicolon -o fmea.csv
      intel export kitchen.graph.json --format markdown
    """
    output = None if output == Path("-") else output
    form = form or _format_of(output)
    _refuse_unused(form, ["csv", "markdown"], sort=sort)
    _refuse_unused(form, ["html"], since=since)
    _refuse_unused(form, ["csv"], separator=separator, decimal=decimal)
    delimiter = _delimiter(separator, output)
    decimal_comma = decimal == "comma" if decimal else delimiter == ";"
    file = ExportFile(output, [graph, since] if since else [graph], force) if output else None
    older = load_graph(since) if since else None
    request = Request(
        form, top, sort or "confidence", older, delimiter, "," if decimal_comma else "."
    )
    text, note = export_graph(load_graph(graph), request)
    if file:
        file.write(text.encode())
        note = f"Wrote {output}. {note}".rstrip()
    else:
        emit(text.encode())
    if note:
        say(note)


def _format_of(output: Path | None) -> Format:
    if output and output.suffix.lower() in SUFFIXES:
        return SUFFIXES[output.suffix.lower()]
    raise IntelError(
        f"Choose a format with --format ({', '.join(dict.fromkeys(SUFFIXES.values()))}), "
        f"or give -o a name that ends in one of {' '.join(SUFFIXES)}"
    )


def _refuse_unused(form: Format, serves: list[Format], **options: object) -> None:
    for name, value in options.items():
        if value is not None and form not in serves:
            raise IntelError(f"--{name} is for {' and '.join(serves)}, not for {form}.")


def _delimiter(separator: str | None, output: Path | None) -> str:
    if separator is None:
        return "\t" if output and output.suffix.lower() == ".tsv" else ","
    if separator not in _SEPARATORS:
        raise IntelError(f"--separator takes comma, semicolon or tab, not `{separator}`.")
    return _SEPARATORS[separator]
