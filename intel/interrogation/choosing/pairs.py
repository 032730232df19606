"""Interaction pairs: where two independently grown branches meet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from intel.graph.confidence import BestPaths
from intel.graph.index import Index
from intel.graph.model import Question
from intel.graph.structure import Structure
from intel.interrogation.asking.neighbours import Neighbours
from intel.interrogation.asking.task import Task

# Only the strongest nodes at a meeting point are paired, which keeps the work linear.
MAX_AT_ONE_POINT = 8
SCENE = ""
"""The point at which the facts of the scene meet, whomever they name."""


def pairs(
    ranked: Iterable[str], paths: BestPaths, questions: Mapping[str, Question]
) -> Iterator[tuple[str, str]]:
    """Nodes that touch one participant or class, and that no shared expansion led to."""
    index, class_types = paths.index, paths.index.alphabet.class_types
    meeting: defaultdict[str, list[str]] = defaultdict(list)
    for name in ranked:
        node = index.nodes[name]
        classes = [e.to for e in index.outgoing[name] if index.nodes[e.to].type in class_types]
        for point in (*node.about, *classes, *([SCENE] if node.given else [])):
            meeting[point].append(name)

    def branch(name: str) -> set[object]:
        path = paths.path(name)
        asked = (questions.get(edge.question or "") for edge in path)
        return {name, *(edge.to for edge in path), *map(Task.of, filter(None, asked))}

    def sources(name: str) -> set[str]:
        return {source for edge in paths.path(name) for source in edge.sources}

    for names in meeting.values():
        for one, other in combinations(sorted(names[:MAX_AT_ONE_POINT]), 2):
            is_joined = one in sources(other) or other in sources(one)
            if not is_joined and branch(one).isdisjoint(branch(other)):
                yield one, other


def pairs_of_parts(
    open_nodes: Iterable[str], structure: Structure, index: Index
) -> Iterator[tuple[str, str]]:
    """In a system: the likeliest failure of each part, with that of its nearest neighbour."""
    neighbours, candidates = Neighbours(structure, index), set(open_nodes)
    best = {
        part: link.to
        for part in structure.parts
        for link in reversed(structure.failures(part))
        if link.to in candidates
    }
    for part, failure in best.items():
        for other in (best[near] for near in neighbours.of(part)[:1] if near in best):
            yield min(failure, other), max(failure, other)


def pairs_of_causes(ranked: Iterable[str], paths: BestPaths) -> Iterator[tuple[str, str]]:
    """Causes that different findings support: neither explains all that is known."""
    findings = {
        cause: {edge.sources[0] for edge in bearing.support}
        for cause in ranked
        if (bearing := paths.bearing(cause)).balance > 0
    }
    for one, other in combinations(list(findings)[:MAX_AT_ONE_POINT], 2):
        if findings[one].isdisjoint(findings[other]):
            yield min(one, other), max(one, other)
