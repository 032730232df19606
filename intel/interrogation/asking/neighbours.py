"""Which parts of a system work together, as far as their names and functions tell."""

import heapq

from intel.graph.index import Index
from intel.graph.structure import Structure
from intel.labels.likeness import Holders

MOST = 3
LEAST_IN_COMMON = 0.08


class Neighbours:
    def __init__(self, structure: Structure, index: Index) -> None:
        self._descriptions = {
            part: f"{index.nodes[part].label} {structure.function(part)}"
            for part in structure.parts
            if part != structure.whole
        }
        self._holders = Holders(self._descriptions.values())
        for part, description in self._descriptions.items():
            self._holders.add(part, description)

    def of(self, part: str) -> list[str]:
        """Those whose descriptions hold most of its own, the nearest first."""
        alike = self._holders.of(self._descriptions.get(part, ""), LEAST_IN_COMMON)
        return heapq.nsmallest(MOST, alike.keys() - {part}, key=lambda one: (-alike[one], one))
