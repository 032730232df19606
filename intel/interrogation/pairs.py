"""Interaction pairs: where two independently grown branches meet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from intel.graph.confidence import BestPaths
from intel.graph.model import Question
from intel.interrogation.task import Task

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
