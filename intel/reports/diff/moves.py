"""The conclusions that were gained, lost or moved, each traced to the changes behind it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse, islice

from intel.graph.confidence import MAX_CONCLUSIONS, BestPaths
from intel.reports.diff.matching import Matching
from intel.reports.diff.model import Change, Move, MoveKind

MAX_CAUSES = 10
_WIRING = frozenset({"type", "from", "to", "via"})
_ORDER: tuple[MoveKind, ...] = ("gained", "lost", "moved")


def moves(
    old: BestPaths, new: BestPaths, matching: Matching, changes: Sequence[Change]
) -> list[Move]:
    """For the nodes that are among the conclusions of either graph. To be folded is no loss."""
    ranked_before = old.answers(with_folded=True)
    before = {matching.now(name): old.support[name].confidence for name in ranked_before}
    after = {name: new.support[name].confidence for name in new.answers(with_folded=True)}
    shown = [*_shown(after, new), *map(matching.now, _shown(ranked_before, old))]
    old_ids = {now: was for was, now in matching.renamed.items()}
    positions: defaultdict[str | None, list[int]] = defaultdict(list)
    for position, change in enumerate(changes):
        positions[change.id].append(position)
    found = []
    for name in dict.fromkeys(shown):
        was, now, old_id = before.get(name), after.get(name), old_ids.get(name, name)
        if was == now:
            continue
        kind: MoveKind = "gained" if was is None else "lost" if now is None else "moved"
        touched = {*map(matching.now, _rests_on(old, old_id)), *_rests_on(new, name)}
        on_paths = sorted(at for item in touched for at in positions.get(item, ()))
        because = [changes[at] for at in on_paths if _bears_on(changes[at], name, kind, old, new)]
        because = [change for change in because if not _works_against(change, kind)] or because
        title = (new.index.nodes.get(name) or old.index.nodes[old_id]).title
        more = len(because[MAX_CAUSES:])
        found.append(Move(kind, name, title, was, now, tuple(because[:MAX_CAUSES]), more))
    return sorted(found, key=lambda move: (_ORDER.index(move.kind), -move.size))


def _shown(ranked: Iterable[str], paths: BestPaths) -> Iterator[str]:
    return islice(filterfalse(paths.is_folded, ranked), MAX_CONCLUSIONS)


def _bears_on(change: Change, name: str, kind: MoveKind, old: BestPaths, new: BestPaths) -> bool:
    """Whether a change on a conclusion's path can have had this effect. A weight only moves it."""
    keys = change.fields.keys()
    match change.part:
        case "edges" if keys:
            return bool(keys & _WIRING) or ("modality" in keys and kind == "moved")
        case "edges":
            return True
        case "nodes" if keys:
            return "given" in keys or ("answers_goal" in keys and change.id == name)
        case "nodes":
            return (new if change.kind == "added" else old).index.nodes[str(change.id)].given
        case "observations":
            return "verdict" in keys
    return change.part == "alphabet" and (kind == "moved" or ".modalities." not in str(change.id))


def _works_against(change: Change, kind: MoveKind) -> bool:
    """Good news loses no conclusion, and bad news gains none."""
    verdicts = change.fields.get("verdict")
    if kind == "lost":
        return verdicts in ((None, "confirmed"), ("refuted", None))
    return kind == "gained" and verdicts in ((None, "refuted"), ("confirmed", None))


def _rests_on(paths: BestPaths, name: str) -> Iterator[str]:
    """The ids of all that a node's confidence is made from, as a `Change` would have them."""
    yield name
    for edge in paths.path(name) if name in paths.support else ():
        yield f"alphabet.edge_types.{edge.type}.carries_confidence"
        for part in paths.index.parts(edge):
            yield from (f"alphabet.modalities.{part.modality}", part.id, part.to, *part.sources)
