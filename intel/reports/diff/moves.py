"""The conclusions that were gained, lost or moved, each traced to the changes behind it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal

from intel.graph.confidence import MAX_CONCLUSIONS, BestPaths
from intel.reports.diff.matching import Matching
from intel.reports.diff.model import Change, Move, MoveKind

MAX_CAUSES = 10
_IN_THE_ARITHMETIC = frozenset({"type", "from", "to", "modality", "via"})
_ORDER: tuple[MoveKind, ...] = ("gained", "lost", "moved")


def moves(
    old: BestPaths, new: BestPaths, matching: Matching, changes: Sequence[Change]
) -> list[Move]:
    """For the nodes that are among the conclusions of either graph."""
    before = {matching.now(name): name for name in old.answers()}
    after = {name: name for name in new.answers()}
    then = {now: was for was, now in matching.renamed.items()}
    causes: defaultdict[str, list[int]] = defaultdict(list)
    for position, change in enumerate(changes):
        if change.id and _can_move(change, old, new, then.get(change.id, change.id)):
            causes[change.id].append(position)
    found = []
    for name in dict.fromkeys([*list(after)[:MAX_CONCLUSIONS], *list(before)[:MAX_CONCLUSIONS]]):
        was, now = _confidence(old, before.get(name)), _confidence(new, after.get(name))
        if was == now:
            continue
        touched = {
            *_rests_on(old, then.get(name, name), matching.now),
            *_rests_on(new, name, str),
        }
        because = [changes[at] for at in sorted(_positions(causes, touched))]
        because = [one for one in because if _bears_on(one, name)] or because
        kind: MoveKind = "gained" if was is None else "lost" if now is None else "moved"
        title = (
            (old if now is None else new).index.nodes[before[name] if now is None else name].title
        )
        more = max(len(because) - MAX_CAUSES, 0)
        found.append(Move(kind, name, title, was, now, tuple(because[:MAX_CAUSES]), more))
    return sorted(found, key=lambda move: (_ORDER.index(move.kind), -move.size))


def _confidence(paths: BestPaths, name: str | None) -> Decimal | None:
    return paths.support[name].confidence if name else None


def _positions(causes: dict[str, list[int]], touched: Iterable[str]) -> Iterator[int]:
    return (position for name in causes.keys() & touched for position in causes[name])


def _can_move(change: Change, old: BestPaths, new: BestPaths, old_id: str) -> bool:
    """Whether a change bears on the arithmetic of a path that it lies on."""
    match change.part:
        case "edges":
            return not change.fields or not _IN_THE_ARITHMETIC.isdisjoint(change.fields)
        case "nodes":
            sides = (old.index.nodes.get(old_id), new.index.nodes.get(str(change.id)))
            given = [bool(node and node.given) for node in sides]
            return given[0] != given[1] or "answers_goal" in change.fields
        case "observations":
            return "verdict" in change.fields
    return change.part == "alphabet"


def _bears_on(change: Change, conclusion: str) -> bool:
    """Whether a node answers the goal matters to that node alone."""
    only_the_goal = "answers_goal" in change.fields and "given" not in change.fields
    return change.id == conclusion or not only_the_goal


def _rests_on(paths: BestPaths, name: str, now: Callable[[str], str]) -> Iterator[str]:
    """The ids of all that a node's confidence is made from, as a `Change` would have them."""
    yield now(name)
    for edge in paths.path(name) if name in paths.support else ():
        yield f"alphabet.edge_types.{edge.type}.carries_confidence"
        for part in paths.index.parts(edge):
            yield f"alphabet.modalities.{part.modality}"
            yield from map(now, (part.id, part.to, *part.sources))
