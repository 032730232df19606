"""How much of one label another holds. That counts votes and folds nodes, but merges none."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from intel.labels.words import content, is_negated, words

LONG_LABEL = 12
"""Words. A longer one could gather votes just by saying many things."""
_ROUNDING = 1e-9


class Holders:
    """Finds the labels that hold another's stems. A stem that many have counts for less."""

    def __init__(self, labels: Iterable[str]) -> None:
        """`labels` are all that will be added or looked for."""
        distinct = set(map(_stems, labels))
        uses = Counter(stem for stems in distinct for stem in stems)
        self._weights = {stem: math.log(1 + len(distinct) / n) for stem, n in uses.items()}
        self._having: defaultdict[str, dict[str, frozenset[str]]] = defaultdict(dict)

    def add(self, name: str, label: str) -> None:
        for stem in _stems(label):
            self._having[stem][name] = _stems(label)

    def of(self, label: str, least: float) -> dict[str, float]:
        """The names of those that hold enough of the label, each with the part that it holds."""
        own, least = _stems(label), least - _ROUNDING
        size = unseen = self._size(own)
        candidates: dict[str, frozenset[str]] = {}
        for stem in sorted(own, key=lambda stem: (-self._weights[stem], stem)):
            if unseen < size * least:  # to hold all the rest would not be enough
                break
            candidates |= self._having[stem]
            unseen -= self._weights[stem]
        parts = {name: self._size(own & stems) / size for name, stems in candidates.items()}
        return {name: part for name, part in parts.items() if part >= least}

    def _size(self, stems: Iterable[str]) -> float:
        return math.fsum(map(self._weights.__getitem__, stems))


def shared_out(
    votes: Mapping[str, float],
    labels: Iterable[str],
    least: float,
    trust: Mapping[str, float] | None = None,
) -> dict[str, float]:
    """Each label's share of the votes, the greatest first.

    The label that holds most of them takes those, as far as it holds each. The next takes most of
    what is left, and so on. So a second wording of an idea gets little, and a new idea gets more.
    `trust` scales a label's claim to go first, and not what it then takes.
    """
    held: dict[str, dict[str, float]] = {label: {} for label in labels}
    holders = Holders([*votes, *held])
    for label in held:
        holders.add(label, label)
    for vote in votes:
        for label, part in holders.of(vote, least).items():
            held[label][vote] = part
    taken = dict.fromkeys(votes, 0.0)

    def share(label: str) -> float:
        left = (votes[vote] * max(part - taken[vote], 0) for vote, part in held[label].items())
        return round(math.fsum(left) / math.ceil(len(words(label)) / LONG_LABEL or 1), 2)

    def claim(label: str) -> tuple[float, str]:
        return -share(label) * (trust[label] if trust else 1), label

    queue, shares = sorted(map(claim, held)), {}
    while queue:
        _, label = fresh = claim(heapq.heappop(queue)[1])
        if queue and fresh > queue[0]:  # claims only shrink, so the others need no recount yet
            heapq.heappush(queue, fresh)
            continue
        shares[label] = share(label)
        taken |= {vote: max(part, taken[vote]) for vote, part in held[label].items()}
    return shares


@lru_cache(maxsize=32768)
def _stems(label: str) -> frozenset[str]:
    """A denial has none in common with what it denies."""
    return frozenset(f"-{stem}" for stem in content(label)) if is_negated(label) else content(label)
