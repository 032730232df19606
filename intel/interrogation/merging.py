"""Who a label is about, and when two labels say the same.

Labels are compared by their words, not by embeddings, which score opposites above paraphrases.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from intel.interrogation.english import gist, listed, stems_of

Words = tuple[str, ...]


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
        uses = Counter(spelling for spelling, _ in short)
        self._spellings = {one: name for one, name in short if uses[one] == 1} | whole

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


def may_merge(one: Meaning, other: Meaning) -> bool:
    """Not if they befall different participants, or differ in a negation, a number or a letter."""
    ours, theirs = _telling_words(one, other)
    fewer, more = sorted((one.about, other.about), key=len)
    are_told_apart = any(s == "not" or len(s) == 1 or not s.isalpha() for s in ours ^ theirs)
    return fewer == more[len(more) - len(fewer) :] and not are_told_apart


def likeness(one: Meaning, other: Meaning) -> float:
    """The share of words in common. That both fail, or both get worse, is nothing in common."""
    ours, theirs = _telling_words(one, other)
    return len(ours & theirs - stems_of("stock", "vague")) / max(1, len(ours | theirs))


def _telling_words(one: Meaning, other: Meaning) -> tuple[set[str], set[str]]:
    naming = {stem for name in (*one.about, *other.about) for stem in gist(name)}
    return set(one.says) - naming, set(other.says) - naming


def says_no_more(one: Meaning, other: Meaning) -> bool:
    """Whether two alike labels differ at most in a particle that only one of them has."""
    shorter, longer = sorted((one.says, other.says), key=len)
    extra = set(longer) - set(shorter)
    is_particle = len(extra) == len(longer) - len(shorter) == 1 and extra <= listed("particles")
    return is_particle or shorter == longer


NOBODY = Cast(())
"""For reading a class, which is about no participant."""
