"""The formats, and the way from a graph to each. Only the one that is asked for is imported."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from intel.graph.model import Graph
from intel.reports.explain.explainer import Order
from intel.reports.export.subject import Subject

Format = Literal["html", "svg", "dot", "mermaid", "csv", "xlsx", "markdown"]

SUFFIXES: dict[str, Format] = {
    ".html": "html",
    ".htm": "html",
    ".svg": "svg",
    ".dot": "dot",
    ".gv": "dot",
    ".mmd": "mermaid",
    ".mermaid": "mermaid",
    ".csv": "csv",
    ".tsv": "csv",
    ".xlsx": "xlsx",
    ".md": "markdown",
    ".markdown": "markdown",
}
OPENING_TOP = 5
REPORT_TOP = 10


@dataclass(frozen=True)
class Request:
    format: Format
    top: int | None
    order: Order
    older: Graph | None
    separator: str
    decimal_mark: str


class Export(NamedTuple):
    content: str | bytes
    note: str = ""
    """What was left out, if anything was."""


def export_graph(graph: Graph, request: Request) -> Export:
    top = request.top
    if request.format == "html":
        from intel.reports.export.viewer import viewer

        return Export(viewer(graph, top or OPENING_TOP, request.older))
    subject = Subject(graph)
    ends = subject.conclusions[:top] if top else None
    match request.format:
        case "svg":
            from intel.reports.export.picture import picture_of
            from intel.reports.export.svg import svg

            picture = picture_of(subject, ends)
            return Export(svg(picture), picture.note)
        case "dot":
            from intel.reports.export.dot import dot
            from intel.reports.export.picture import picture_of

            picture = picture_of(subject, ends)
            return Export(dot(picture), picture.note)
        case "mermaid":
            from intel.reports.export.mermaid import fitting_picture, mermaid

            picture = fitting_picture(subject, ends)
            return Export(mermaid(picture), picture.note)
        case "csv" | "xlsx":
            return _worksheet(subject, request)
        case "markdown":
            from intel.reports.export.report import report

            return Export(report(subject, top or REPORT_TOP, request.order))


def _worksheet(subject: Subject, request: Request) -> Export:
    from intel.reports.export.worksheet import as_csv, left_out, table

    rows, note = table(subject, request.top, request.order), left_out(subject, request.top)
    if request.format == "csv":
        return Export(as_csv(rows, request.separator, request.decimal_mark), note)
    from intel.reports.export.workbook import as_workbook

    return Export(as_workbook(rows), note)
