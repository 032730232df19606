"""What a command that has written a graph prints about it."""

from collections.abc import Iterator

from intel.graph.model import Graph
from intel.reports.explain.explainer import Explainer
from intel.reports.explain.text import conclusions_in
from intel.reports.lines import Line
from intel.reports.stopping import stop_line

__all__ = ["conclusion_lines", "stop_line"]


def conclusion_lines(graph: Graph, most: int) -> Iterator[Line]:
    return conclusions_in(Explainer(graph).ranking(most))
