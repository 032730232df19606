"""Joining two versions of a graph: the model's part by ids, and people's part as observations."""

from typing import NamedTuple

from msgspec.structs import replace

from intel.files.json_file import canonical_json
from intel.graph.file import canonical
from intel.graph.model import Graph, Observation
from intel.refinement.carry import is_the_scenes, placed
from intel.refinement.draft import Draft
from intel.refinement.joining.items import joined_items, with_own_ids
from intel.refinement.joining.work import (
    Contradiction,
    contradictions,
    in_turn,
    work_of,
)


class Joined(NamedTuple):
    graph: Graph
    contradictions: list[Contradiction]
    """The graph holds both sides of each."""


def is_same_parse(one: Graph, other: Graph) -> bool:
    """Whether they differ only by what people and `intel refine` have done."""
    if (one.scene, one.alphabet, one.settings.parsed) != (
        other.scene,
        other.alphabet,
        other.settings.parsed,
    ):
        return False
    replies = {question.id: question.replies for question in one.questions}
    later = bool(one.settings.first_parse and other.settings.first_parse)
    return later or all(replies.get(q.id, q.replies) == q.replies for q in other.questions)


def join(base: Graph | None, ours: Graph, theirs: Graph) -> Joined | None:
    """None if both sides have parsed anew, and differently."""
    one, other = sorted((ours, theirs), key=canonical_json)
    is_swapped = one is not ours
    nothing = replace(one, nodes=(), edges=(), questions=(), errors=(), observations=())
    if is_same_parse(one, other):
        common = base if base and is_same_parse(base, one) else nothing
        other = with_own_ids(other, common, one)
        ground = joined_items(common, one, other)
    elif base and (is_same_parse(base, one) or is_same_parse(base, other)):
        ground = other if is_same_parse(base, one) else one
    else:
        return None
    old, new = work_of(base or nothing, one, other)
    scenes = tuple(filter(is_the_scenes, ground.observations))

    def with_work(added: list[Observation]) -> Graph:
        work = [*old, *added]
        return placed(replace(ground, observations=(*scenes, *work)), work)

    # Only in the joined graph is it known which observations are about the same thing.
    draft = Draft(with_work([*new[0], *new[1]]))
    first, second = ([draft.aimed(said) for said in side] for side in new)
    in_order = in_turn(first, second)
    graph = canonical(draft.graph if in_order == [*new[0], *new[1]] else with_work(in_order))
    clashes = contradictions(*((second, first) if is_swapped else (first, second)))
    return Joined(graph, list(dict.fromkeys(clashes)))
