"""A confidence, and the chain behind it, as people read them."""

from collections.abc import Sequence
from decimal import MIN_EMIN, Context, Decimal

from intel.graph.index import Index
from intel.graph.model import Edge

_SHOWN = Context(prec=3, Emin=MIN_EMIN)


def shown(confidence: Decimal) -> str:
    """Three significant digits, so that a tiny confidence does not read as 0."""
    return f"{confidence.normalize(_SHOWN):g}"


def strength(edge: Edge) -> str:
    """An edge's modality, with its condition if it has one."""
    name = edge.modality or "lifted"
    return f"{name}: {edge.condition}" if edge.condition else name


def premises(index: Index, edge: Edge) -> str:
    return " + ".join(index.nodes[source].title for source in edge.sources)


def factors(index: Index, path: Sequence[Edge]) -> str:
    """The product along a path. A link under both premises of an interaction counts twice."""
    uses = {path[-1].to: 1}
    for edge in reversed(path):
        for source in edge.sources:
            uses[source] = uses.get(source, 0) + uses[edge.to]
    return " x ".join(
        f"{index.weight(edge).normalize():f}" + (f"^{uses[edge.to]}" if uses[edge.to] > 1 else "")
        for edge in path
    )
