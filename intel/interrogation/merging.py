"""Who a label is about, and when two labels say the same.

Labels are compared by their words, not by embeddings, which score opposites above paraphrases.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from intel.interrogation.english import gist

Words = tuple[str, ...]

LEAST_LIKENESS = 0.3


class Meaning(NamedTuple):
    """Equal for labels that restate each other."""

    says: Words
    about: Words
    """In the order of mention, which tells who does what to whom."""


class Cast:
    """The participants of a scene."""

    def __init__(self, names: Iterable[str]) -> None:
        whole = {gist(name): name for name in sorted(names) if gist(name)}
        # "The valve" is the relief valve and "the jar" the jar of ink, unless there are two.
        short = [(gist(part)[-1:], name) for name in whole.values() for part in name.split(" of ")]
        uses = Counter(stems for stems, _ in short)
        self._spellings = {stems: name for stems, name in short if uses[stems] == 1} | whole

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
        """The longest spelling of a name that the stems start with: its length, and the name."""
        matches = [
            (len(spelling), name)
            for spelling, name in self._spellings.items()
            if spelling and stems[: len(spelling)] == spelling
        ]
        return max(matches, default=(1, None))


def likeness(one: Meaning, other: Meaning) -> float:
    """The share of words in common; 0 if the two may not merge, or are not worth a question."""
    naming = {stem for name in (*one.about, *other.about) for stem in gist(name)}
    ours, theirs = set(one.says) - naming, set(other.says) - naming
    shared = len(ours & theirs) / max(1, len(ours | theirs))
    fewer, more = sorted((one.about, other.about), key=len)
    befall_others = fewer != more[len(more) - len(fewer) :]
    # A negation, a number or a lone letter is all that tells some labels apart.
    are_told_apart = any(s == "not" or len(s) == 1 or not s.isalpha() for s in ours ^ theirs)
    return 0 if befall_others or are_told_apart or shared < LEAST_LIKENESS else shared


NOBODY = Cast(())
"""For reading a class, which is about no participant."""
