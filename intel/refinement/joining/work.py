"""What each side's people have done since the base, and where the two contradict each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from intel.graph.model import Graph, Observation
from intel.graph.observed import Observed
from intel.graph.rows import latest_rows
from intel.refinement.carry import persons_work, without
from intel.refinement.hand_edits import regrades_since
from intel.refinement.ledger import ONE_VALUE_EACH


class Contradiction(NamedTuple):
    ours: Observation
    theirs: Observation


def work_of(base: Graph, *sides: Graph) -> tuple[list[Observation], list[list[Observation]]]:
    """That of the base, but for what a side has pruned or undone; and what each side has added."""
    lasting = old = persons_work(base)
    added = []
    for side in sides:
        work = persons_work(side)
        lasting = without(lasting, without(lasting, work))
        added.append(without([*work, *regrades_since(base, side)], old))
    return lasting, added


def in_turn(one: Sequence[Observation], other: Sequence[Observation]) -> list[Observation]:
    """The latest word holds, so an "inconclusive" goes before the other side's firm verdict."""
    firm = Observed(one).confirmed | Observed(one).refuted
    unsure = Observed(other).judged - Observed(other).confirmed - Observed(other).refuted
    early = [said for said in other if said.verdict and said.target in firm & unsure]
    return [*early, *one, *without(without(other, early), one)]


def contradictions(
    ours: Sequence[Observation], theirs: Sequence[Observation]
) -> Iterator[Contradiction]:
    """Both must be aimed at the joined graph."""
    for key in ONE_VALUE_EACH:
        own, other = ({s.target: s for s in side if getattr(s, key)} for side in (ours, theirs))
        for target in sorted(own.keys() & other.keys()):
            values = {getattr(own[target], key), getattr(other[target], key)} - {"inconclusive"}
            if len(values) > 1:
                yield Contradiction(own[target], other[target])
    own_rows, other_rows = latest_rows(ours), latest_rows(theirs)
    for key in sorted(own_rows.keys() & other_rows.keys()):
        if own_rows[key].row != other_rows[key].row:
            yield Contradiction(own_rows[key], other_rows[key])
    pairs = {_pair(said): said for said in theirs if said.same_as or said.distinct_from}
    for said in ours:
        if (rival := pairs.get(_pair(said))) and bool(rival.same_as) != bool(said.same_as):
            yield Contradiction(said, rival)


def _pair(said: Observation) -> frozenset[str]:
    return frozenset(one.label for one in (said.node, said.same_as, said.distinct_from) if one)
