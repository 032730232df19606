"""Who a label is about, and when two labels say the same.

Labels are compared by their words, not by embeddings, which score opposites above paraphrases.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from intel.interrogation.english import gist

Words = tuple[str, ...]


class Meaning(NamedTuple):
    """Equal for labels that restate each other."""

    says: Words
    about: Words
    """In the order of mention, which tells who does what to whom."""


class Cast:
    """The participants of a scene."""

    def __init__(self, names: Iterable[str]) -> None:
        self._stems = {name: gist(name) for name in sorted(names) if gist(name)}
        self._heads = Counter(stems[-1] for stems in self._stems.values())

    def mentioned(self, label: str) -> tuple[str, ...]:
        return self._split(label)[0]

    def meaning(self, label: str, implied: Sequence[str] = ()) -> Meaning:
        """`implied` is who the label is about if it names nobody."""
        mentioned, rest = self._split(label)
        # Two words mean the same either way round; among more, order assigns the roles.
        says = sorted(rest) if len(rest) <= 2 else rest
        return Meaning(tuple(says), mentioned or tuple(implied))

    def _split(self, label: str) -> tuple[tuple[str, ...], list[str]]:
        """The participants that a label names, and its other stems."""
        stems = gist(label)
        mentioned, rest = [], []
        position = 0
        while position < len(stems):
            length, name = self._name_at(stems[position:])
            if name:
                mentioned.append(name)
            else:
                rest.append(stems[position])
            position += length
        return tuple(dict.fromkeys(mentioned)), rest

    def _name_at(self, stems: tuple[str, ...]) -> tuple[int, str | None]:
        """The longest whole name that the stems start with, or a last word that is one name's."""
        matches = [
            (len(spelling), name)
            for name, whole in self._stems.items()
            for spelling in (whole, whole[-1:] if self._heads[whole[-1]] == 1 else whole)
            if stems[: len(spelling)] == spelling
        ]
        return max(matches, default=(1, None))


NOBODY = Cast(())
"""For reading a class, which is about no participant."""
