"""The context block: all that the model is told about a node, made from the graph alone."""

import heapq
from collections.abc import Iterable

from intel.alphabet.model import Headings
from intel.graph.confidence import BestPaths
from intel.graph.index import Index
from intel.graph.model import Edge
from intel.graph.scene import Scene

# These caps, with the one on labels, make the block's size independent of the graph's.
MAX_PATH = 3
MAX_KNOWN = 2
MAX_NEARBY = 1


class Context:
    def __init__(self, scene: Scene, index: Index, paths: BestPaths) -> None:
        self._index = index
        self._paths = paths
        self._headings = headings = index.alphabet.wording.headings
        participants = ", ".join(node.label for node in index.participants())
        self.setting = setting(scene, headings)
        self.frame = (
            _lines((headings.goal, scene.goal))
            + self.setting
            + _lines((headings.participants, participants))
        )

    def block(self, node: str) -> str:
        """The parts that never change come first, so that a server can reuse its work on them."""
        headings = self._headings
        return self.frame + _lines(
            (headings.path, " > ".join(self._path_to(node))),
            (headings.known, self._best(self._index.outgoing[node], MAX_KNOWN)),
            (headings.nearby, self._best(self._beside(node), MAX_NEARBY)),
        )

    def _edge_into(self, node: str) -> Edge | None:
        support = self._paths.support.get(node)
        return support.edge if support else None

    def _path_to(self, node: str) -> list[str]:
        steps: list[str] = []
        while len(steps) < MAX_PATH and (edge := self._edge_into(node)):
            premises = sorted(edge.sources)
            steps.append(" + ".join(self._index.nodes[premise].label for premise in premises))
            node = premises[0]
        return steps[::-1]

    def _beside(self, node: str) -> list[Edge]:
        """The edges that were found on the same step as the node."""
        edge = self._edge_into(node)
        siblings = self._index.outgoing[min(edge.sources)] if edge else []
        return [
            other for other in siblings if edge and other.type == edge.type and other.to != node
        ]

    def _best(self, edges: Iterable[Edge], most: int) -> str:
        ranks = {
            (self._paths.support[edge.to].rank, -self._paths.votes(edge.to), edge.to)
            for edge in edges
            if self._paths.through(edge) and not self._paths.is_folded(edge.to)
        }
        return "; ".join(self._index.nodes[node].label for *_, node in heapq.nsmallest(most, ranks))


def setting(scene: Scene, headings: Headings) -> str:
    facts = (f"{fact.rstrip('.')}." for fact in scene.facts)
    return _lines(
        (headings.scene, " ".join([scene.scene, *facts])),
        (headings.ruled_out, "; ".join(scene.ruled_out)),
    )


def _lines(*parts: tuple[str, str]) -> str:
    return "".join(f"{heading}: {text}\n" for heading, text in parts if text)
