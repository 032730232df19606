"""Counting the samples that proposed each link, in any words that are alike."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from intel.labels.likeness import Lookalikes


class Vote(NamedTuple):
    question: str
    sample: int
    label: str
    is_late: bool
    """It stood far down its list, and counts only for its own words."""


class Tallies:
    def __init__(self, likeness: float) -> None:
        self._likeness = likeness
        self._polls: defaultdict[Hashable, defaultdict[str, list[Vote]]] = defaultdict(
            lambda: defaultdict(list)
        )
        self._changed: dict[Hashable, None] = {}

    def add(self, poll: Hashable, edge: str, vote: Vote) -> None:
        """`poll` is the same for questions whose answers speak for each other."""
        self._polls[poll][edge].append(vote)
        self._changed[poll] = None

    def recount(self) -> Iterator[tuple[str, Counter[str]]]:
        """The edges of each poll that has new votes, with their samples by question."""
        for poll in map(self._polls.__getitem__, self._changed):
            votes = [vote for own in poll.values() for vote in own]
            lookalikes = Lookalikes[Vote]((vote.label for vote in votes), self._likeness)
            for vote in votes:
                if not vote.is_late:
                    lookalikes.add(vote, vote.label)
            for edge, own in poll.items():
                samples = {vote[:2] for vote in (*own, *lookalikes.like(own[0].label))}
                yield edge, Counter(question for question, _ in samples)
        self._changed.clear()
