"""What to check first: the unsure links on which the most confidence rests."""

import heapq
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from decimal import MIN_EMIN, Context, Decimal
from functools import reduce

from intel.graph.index import Index
from intel.graph.model import Edge
from intel.graph.routes import Route

MAX_DOUBTS = 5
_ROUGH = Context(prec=12, Emin=MIN_EMIN)


def doubts(
    index: Index, routes: Mapping[str, Route], confirmed: Container[str]
) -> Iterator[tuple[Edge, Decimal, tuple[str, ...]]]:
    """Links, each with its stake and the conclusions whose best paths take it."""
    resting: defaultdict[str, list[str]] = defaultdict(list)
    for node, route in routes.items():
        for edge in route.edges:
            resting[edge.id].append(node)
    confidences = {node: _ROUGH.plus(route.confidence) for node, route in routes.items()}
    stakes = {
        name: _ROUGH.multiply(reduce(_ROUGH.add, map(confidences.__getitem__, nodes)), doubt)
        for name, nodes in resting.items()
        if name not in confirmed and (doubt := 1 - index.weight(index.edges[name]))
    }
    for name in heapq.nlargest(MAX_DOUBTS, stakes, key=stakes.__getitem__):
        yield index.edges[name], stakes[name], tuple(resting[name])
