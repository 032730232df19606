"""Listing a node under a better one that says much the same. It keeps its links and confidence."""

from collections import defaultdict
from collections.abc import Container

from msgspec import UNSET
from msgspec.structs import replace

from intel.graph.confidence import BestPaths
from intel.graph.model import Node
from intel.labels.likeness import Lookalikes


def fold(paths: BestPaths, observed: Container[str]) -> None:
    """Best first, each node goes under the likest of those before it that are not folded."""
    index = paths.index
    kinds: defaultdict[tuple[str, bool], list[Node]] = defaultdict(list)
    for node in map(index.nodes.__getitem__, paths.ranked(paths.support)):
        if not node.given:
            kinds[node.type, node.answers_goal].append(node)
    for nodes in kinds.values():
        leaders = Lookalikes[str]((node.label for node in nodes), index.alphabet.grading.folding)
        for node in nodes:
            alike = {} if node.id in observed else leaders.like(node.label)
            leader = max(sorted(alike), key=alike.__getitem__, default=None)
            if leader is None:
                leaders.add(node.id, node.label)
            if (node.folded_under or None) != leader:
                index.nodes[node.id] = replace(node, folded_under=leader or UNSET)
