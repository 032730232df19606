"""What leads up to a chain, in one cell: its path, and the conditions on the way."""

from collections.abc import Callable, Mapping, Set
from functools import lru_cache

from intel.graph.confidence import BestPaths
from intel.graph.model import Edge
from intel.reports.export.failures import Chain
from intel.text import one_line

MAX_LISTED = 20
"""Links, or conditions, in one cell. A longer list loses its start."""

_MORE = "\u2026"


class Trails:
    def __init__(self, paths: BestPaths, title: Callable[[str], str], backward: Set[str]) -> None:
        self._support = paths.support
        self._parts = paths.index.parts
        self._title = title
        self._backward = backward
        # Many rows share the start of their path.
        self._best_path_along = lru_cache(4096)(lambda edge, room: self._path_along(edge, {}, room))
        self._conditions: dict[str, list[str]] = {}
        self._is_conditional = any(edge.condition for edge in paths.index.edges.values())
        if self._is_conditional:
            for node in sorted(paths.support, key=lambda node: paths.support[node].depth):
                if edge := paths.support[node].edge:
                    self._conditions[node] = self._conditions_along(edge, {})

    def path(self, chain: Chain) -> str:
        """From what is given to the chain's end, with each arrow pointing from cause to effect."""
        if last := self._last(chain):
            return self._path_along(last, self._chosen(chain), MAX_LISTED)
        return self._title(chain.failures[0])

    def conditions(self, chain: Chain) -> list[str]:
        last = self._last(chain) if self._is_conditional else None
        return self._conditions_along(last, self._chosen(chain)) if last else []

    def _last(self, chain: Chain) -> Edge | None:
        return chain.links[-1] if chain.links else self._support[chain.failures[0]].edge

    def _chosen(self, chain: Chain) -> dict[str, Edge]:
        """The chain's own links into its failure, unless the failure is known to be so anyway."""
        return {link.to: link for link in chain.links[:-1] if self._support[link.to].edge}

    def _path_along(self, edge: Edge, chosen: Mapping[str, Edge], room: int) -> str:
        room = (room - 1) // len(edge.sources)
        premises = []
        for source in edge.sources:
            earlier = chosen.get(source) or self._support[source].edge
            if earlier and room:
                premises.append(self._best_path_along(earlier, room))
            else:
                premises.append(f"{_MORE} " * bool(earlier) + self._title(source))
        start = premises[0] if len(premises) == 1 else f"({') + ('.join(premises)})"
        arrow = "\u2190" if edge.type in self._backward else "\u2192"
        return f"{start} {arrow} {self._title(edge.to)}"

    def _conditions_along(self, edge: Edge, chosen: Mapping[str, Edge]) -> list[str]:
        found = []
        for source in edge.sources:
            if source in chosen:
                found += self._conditions_along(chosen[source], {})
            else:
                found += self._conditions.get(source, [])
        found += (one_line(part.condition) for part in self._parts(edge) if part.condition)
        found = list(dict.fromkeys(found))
        return found if len(found) <= MAX_LISTED else [_MORE, *found[-MAX_LISTED:]]
