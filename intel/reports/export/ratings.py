"""The ratings that people gave to nodes, as ratings of the chains that those nodes are in."""

import math
from collections.abc import Iterable, Iterator

from intel.reports.export.failures import Chain
from intel.reports.export.subject import Subject

_RATED_BY = {"severity": "effects", "occurrence": "causes", "detection": "causes"}
"""The column whose node gives each rating. If that has none, the failure's own counts."""


class Ratings:
    def __init__(self, subject: Subject) -> None:
        targets = subject.paths.ranked({said.target for said in subject.graph.observations})
        self._given: dict[tuple[str, str], int] = {
            (node, name): rating
            for node in targets
            for name in _RATED_BY
            if (rating := getattr(subject.observed.about(node), name))
        }
        self.nodes = dict.fromkeys(node for node, _ in self._given)

    def of(self, chain: Chain) -> list[int | None]:
        """Severity, occurrence, detection, and their product."""
        found: dict[str, int] = {}
        for node, name in self._counting_in(chain):
            found[name] = max(self._given[node, name], found.get(name, 0))
        is_complete = len(found) == len(_RATED_BY)
        return [*map(found.get, _RATED_BY), math.prod(found.values()) if is_complete else None]

    def without_place(self, chains: Iterable[Chain]) -> list[str]:
        """The nodes with a rating that counts in none of the chains."""
        placed = {rating for chain in chains for rating in self._counting_in(chain)}
        return sorted({node for node, _ in self._given.keys() - placed})

    def _counting_in(self, chain: Chain) -> Iterator[tuple[str, str]]:
        if self.nodes.keys().isdisjoint(chain.nodes):
            return
        for name, column in _RATED_BY.items():
            own, fallback = (
                [(node, name) for node in nodes if (node, name) in self._given]
                for nodes in (getattr(chain, column), chain.failures)
            )
            yield from own or fallback
