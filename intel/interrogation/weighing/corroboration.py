"""How far the model's other chains bear out a way to harm, at its weakest step.

Only its end is voted on, and a good end can follow from a far-fetched step. A small model says Yes
to such a step, but it seldom tells the same one twice.
"""

from collections import Counter
from collections.abc import Iterable

from intel.graph.index import Index
from intel.graph.model import Edge, Question
from intel.labels.words import content

GRANTED = 0.5
"""Words that count as borne out in any case."""


class Corroboration:
    def __init__(self, index: Index, questions: Iterable[Question]) -> None:
        operators = index.alphabet.operators.items()
        free = {name for name, one in operators if one.aimed == "victim" and one.then}
        chains = [asked for asked in questions if asked.operator in free]
        self._index = index
        self._asked = {asked.id for asked in chains}
        self._uses = Counter(
            stem for one in chains for text in one.replies for stem in content(text)
        )
        self._names = content(" ".join(node.label for node in index.participants()))

    def of(self, steps: Iterable[Edge]) -> float:
        """From above 0 to 1. With no chains to compare, all ways are alike."""
        return min(map(self._borne_out, steps)) if self._asked else 1

    def _borne_out(self, step: Edge) -> float:
        """The part of its words that another chain has too."""
        stems = content(self._index.nodes[step.to].label) - self._names
        own = not self._asked.isdisjoint(step.tally)
        return (sum(self._uses[stem] > own for stem in stems) + GRANTED) / (len(stems) + GRANTED)
