"""What has been reported about each node and edge."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from intel.graph.model import Graph, Observation, Remarks

_GO_WITH = {"verdict": ("note", "author"), "modality": ("condition",)}
"""What was said along with a verdict or a modality does not pass to another one."""
_points = attrgetter(*Remarks.__struct_fields__)


class Observed:
    def __init__(self, observations: Iterable[Observation]) -> None:
        self._said: dict[str, dict[str, Any]] = {}
        for observation in observations:
            said, stated = self._said.setdefault(observation.target, {}), remarks(observation)
            for key, companions in _GO_WITH.items() if said else ():
                if key in said and said[key] != stated.get(key, said[key]):
                    for companion in companions:
                        said.pop(companion, None)
            said |= stated
        self.confirmed = self._with_verdict("confirmed")
        self.refuted = self._with_verdict("refuted")
        self.judged = self.confirmed | self.refuted | self._with_verdict("inconclusive")

    def about(self, target: str) -> Observation:
        """All that was said of a node or an edge, the latest word on each point."""
        return Observation(target=target, **self._said.get(target, {}))

    def _with_verdict(self, verdict: str) -> frozenset[str]:
        return frozenset(at for at, said in self._said.items() if said.get("verdict") == verdict)


def remarks(said: Remarks) -> dict[str, Any]:
    """The points on which something is said."""
    points = zip(Remarks.__struct_fields__, _points(said), strict=True)
    return {key: value for key, value in points if value is not None}


def in_any_graph(said: Observation) -> Observation:
    """Equal for one observation in two graphs, though a merge or a parse gave its nodes new ids."""
    other = said.distinct_from and replace(said.distinct_from, id="")
    return replace(said, target="", distinct_from=other) if said.node or said.edge else said


def unplaced(graph: Graph) -> list[Observation]:
    """The observations that a graph keeps, but cannot act on."""
    if not graph.observations:
        return []
    ids = {item.id for items in (graph.nodes, graph.edges) for item in items}
    modalities = {None, *graph.alphabet.modalities}
    return [
        one for one in graph.observations if one.target not in ids or one.modality not in modalities
    ]
