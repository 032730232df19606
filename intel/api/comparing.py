"""Comparing two graphs."""

from intel.api.graphs import GraphOrPath, as_graph
from intel.reports.diff import Diff, diff_graphs


def diff(old: GraphOrPath | None, new: GraphOrPath | None) -> Diff:
    """What changed, and which change moved which conclusion. It is false if nothing did."""
    return diff_graphs(*(None if one is None else as_graph(one) for one in (old, new)))
