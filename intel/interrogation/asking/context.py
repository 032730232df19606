"""The context block: all that the model is told about a node, made from the graph alone."""

import heapq
from collections.abc import Iterable

from msgspec.structs import replace

from intel.alphabet.model import Headings
from intel.graph.confidence import BestPaths
from intel.graph.evidence import findings_of
from intel.graph.model import Edge, Graph
from intel.graph.scene import Scene

# These caps, with the one on labels, make the block's size independent of the graph's.
MAX_PATH = 3
MAX_KNOWN = 2
MAX_NEARBY = 1
MAX_REPORTED = 6


class Context:
    def __init__(self, graph: Graph, paths: BestPaths) -> None:
        self._index = index = paths.index
        self._paths = paths
        self._headings = headings = index.alphabet.wording.headings
        participants = ", ".join(node.label for node in index.participants())
        reported = [one.label for one in findings_of(graph, index) if one.origin != "scene"]
        facts = (*graph.scene.facts, *reported[:MAX_REPORTED][::-1])
        self._setting = setting(replace(graph.scene, facts=facts), headings)
        self._frame = (
            lines((headings.goal, graph.scene.goal))
            + self._setting
            + lines((headings.participants, participants))
        )

    def setting(self, *premises: str) -> str:
        """For a closed question."""
        return self._setting

    def frame(self, *premises: str) -> str:
        """What is the same for every question, so that a server can reuse its work on it."""
        return self._frame

    def block(self, node: str, *others: str) -> str:
        headings = self._headings
        return self._frame + lines(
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
    return lines(
        (headings.scene, " ".join([scene.scene, *facts])),
        (headings.ruled_out, "; ".join(scene.ruled_out)),
    )


def lines(*parts: tuple[str, str]) -> str:
    return "".join(f"{heading}: {text}\n" for heading, text in parts if text)
