"""Two graphs in, their diff out."""

from collections.abc import Iterator

from msgspec.structs import replace

from intel.graph.confidence import BestPaths
from intel.graph.file import ordered
from intel.graph.model import Graph
from intel.reports.diff.frame import record_changes, source_changes
from intel.reports.diff.items import edge_changes, node_changes
from intel.reports.diff.matching import Matching
from intel.reports.diff.model import Change, Diff
from intel.reports.diff.moves import moves
from intel.reports.diff.observations import observation_changes


def diff_graphs(old: Graph | None, new: Graph | None) -> Diff:
    """Graphs that pass the gate; None stands for no graph. Confidences are worked out afresh."""
    either = old or new
    if either is None or old == new:
        return Diff((), ())
    nothing = replace(
        either, nodes=(), edges=(), questions=(), conclusions=(), errors=(), observations=()
    )
    old, new = ordered(old or nothing), ordered(new or nothing)
    before, after = BestPaths.of(old), BestPaths.of(new)
    matching = Matching(before.index, after.index)
    old = _with_new_ids(old, matching)
    if not (old.nodes and new.nodes):
        old = replace(old, stop=new.stop)
    changes = [
        *observation_changes(old.observations, new.observations, [after.index, before.index]),
        *node_changes(before.index, after.index, matching),
        *edge_changes(before.index, after.index, matching),
        *source_changes(old, new),
        *record_changes(old, new),
    ]
    if not changes:
        changes += _stored_conclusions(old, new)
    return Diff(tuple(moves(before, after, matching, changes)), tuple(changes))


def _with_new_ids(old: Graph, matching: Matching) -> Graph:
    """So that what merely refers to a reworded node does not count as changed."""
    if not matching.renamed:
        return old

    def now(name: str | None) -> str | None:
        return name and matching.now(name)

    return replace(
        old,
        observations=tuple(replace(one, target=now(one.target)) for one in old.observations),
        questions=tuple(
            replace(one, node=now(one.node), partner=now(one.partner)) for one in old.questions
        ),
        errors=tuple(replace(one, node=now(one.node)) for one in old.errors),
        stop=replace(old.stop, unexplored=tuple(sorted(map(matching.now, old.stop.unexplored)))),
    )


def _stored_conclusions(old: Graph, new: Graph) -> Iterator[Change]:
    """With nothing else changed, one of the two lists was edited or has gone stale."""
    if old.conclusions != new.conclusions:
        text = "the stored conclusions differ, though nothing that they follow from does"
        yield Change("record", "conclusions", None, text)
