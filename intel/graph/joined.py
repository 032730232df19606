"""Which nodes hang on nothing."""

from collections.abc import Iterator, Sequence
from itertools import chain

from intel.graph.index import Index, reach
from intel.graph.model import Observation
from intel.graph.observed import Observed


def unjoined(index: Index, observations: Sequence[Observation]) -> set[str]:
    """The nodes that no edges join to a given one, or to one that someone judged or set apart."""

    def neighbours(node: str) -> Iterator[str]:
        for edge in index.outgoing[node]:
            yield edge.to
        for edge in index.incoming[node]:
            yield from edge.sources

    given = [node.id for node in index.nodes.values() if node.given]
    pairs = ((one.target, one.distinct_from.id) for one in observations if one.distinct_from)
    starts = chain(given, Observed(observations).judged, *pairs)
    return index.nodes.keys() - reach(starts, neighbours)
