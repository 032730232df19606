"""Exporting a graph."""

from pathlib import Path
from typing import Literal

from intel.api.arguments import check_choice, check_count
from intel.api.graphs import GraphOrPath, StrPath, as_graph, as_path
from intel.errors import IntelError
from intel.graph.model import Graph
from intel.progress import Listener, Progress
from intel.reports.explain.explainer import Order
from intel.reports.export.file import ExportFile
from intel.reports.export.formats import SUFFIXES, Format, Request, export_graph

DecimalMark = Literal["point", "comma"]

_SEPARATORS = {",": ",", "comma": ",", ";": ";", "semicolon": ";", "\t": "\t", "tab": "\t"}


def export(
    graph: GraphOrPath,
    output: StrPath | None = None,
    *,
    format: Format | None = None,
    top: int | None = None,
    sort: Order | None = None,
    since: GraphOrPath | None = None,
    separator: str | None = None,
    decimal: DecimalMark | None = None,
    force: bool = False,
    progress: Listener | None = None,
) -> str | bytes:
    """The export as text, or for xlsx as bytes. It is written only to an `output`."""
    path = as_path(output)
    check_choice("format", format, Format)
    check_choice("sort", sort, Order)
    check_choice("decimal", decimal, DecimalMark)
    check_count("top", top)
    form = format or _format_of(path)
    _refuse_unused(form, ["csv", "xlsx", "markdown"], sort=sort)
    _refuse_unused(form, ["html"], since=since)
    _refuse_unused(form, ["csv"], separator=separator, decimal=decimal)
    delimiter = _delimiter(separator, path)
    mark = "," if (decimal == "comma" if decimal else delimiter == ";") else "."
    inputs = [Path(one) for one in (graph, since) if one and not isinstance(one, Graph)]
    file = ExportFile(path, inputs, force) if path else None
    older = as_graph(since) if since else None
    request = Request(form, top, sort or "confidence", older, delimiter, mark)
    text, note = export_graph(as_graph(graph), request)
    if file:
        file.write(text if isinstance(text, bytes) else text.encode())
        note = f"Wrote {path}. {note}".rstrip()
    if note and progress:
        progress(Progress("notice", note))
    return text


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
