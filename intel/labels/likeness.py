"""When two labels say much the same. That counts votes and folds nodes, but merges none."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from intel.labels.words import content

T = TypeVar("T", bound=Hashable)

_ROUNDING = 1e-9


class Lookalikes(Generic[T]):
    """Finds labels by the cosine of their stems. A stem that many labels have counts for less."""

    def __init__(self, labels: Iterable[str], least: float) -> None:
        """`labels` are all that will be added or looked for."""
        distinct = set(map(content, labels))
        uses = Counter(stem for stems in distinct for stem in stems)
        self._weights = {stem: math.log(1 + len(distinct) / n) for stem, n in uses.items()}
        self._least = least - _ROUNDING
        self._having: defaultdict[str, dict[T, frozenset[str]]] = defaultdict(dict)

    def add(self, item: T, label: str) -> None:
        for stem in content(label):
            self._having[stem][item] = content(label)

    def like(self, label: str) -> dict[T, float]:
        """The items whose labels are alike enough, each with its likeness."""
        own = content(label)
        size = unseen = self._size(own)
        candidates: dict[T, frozenset[str]] = {}
        for stem in sorted(own, key=lambda stem: (-self._weights[stem], stem)):
            if unseen < size * self._least**2:  # to share all the rest would not be enough
                break
            candidates |= self._having[stem]
            unseen -= self._weights[stem]
        scores = {
            item: self._size(own & stems) / math.sqrt(size * self._size(stems))
            for item, stems in candidates.items()
        }
        return {item: score for item, score in scores.items() if score >= self._least}

    def _size(self, stems: Iterable[str]) -> float:
        return math.fsum(map(self._weights.__getitem__, stems))
