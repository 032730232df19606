"""Listing a node under a better one that says much the same. It keeps its links and confidence."""

from collections import defaultdict
from collections.abc import Container

from msgspec import UNSET
from msgspec.structs import replace

from intel.graph.confidence import BestPaths
from intel.graph.model import Node
from intel.labels.likeness import Holders


def fold(paths: BestPaths, observed: Container[str]) -> None:
    """Best first, each node goes under the unfolded one before it that holds most of it."""
    index = paths.index
    kinds: defaultdict[tuple[str, bool], list[Node]] = defaultdict(list)
    for node in map(index.nodes.__getitem__, paths.ranked(paths.support)):
        if not node.given:
            kinds[node.type, node.answers_goal].append(node)
    for nodes in kinds.values():
        leaders = Holders(map(_wording, nodes))
        for node in sorted(nodes, key=lambda node: node.origin != "observation"):  # people's first
            alike = (
                {}
                if node.id in observed
                else leaders.of(_wording(node), index.alphabet.grading.folding)
            )
            leader = max(sorted(alike), key=alike.__getitem__, default=None)
            if leader is None:
                leaders.add(node.id, _wording(node))
            if (node.folded_under or None) != leader:
                index.nodes[node.id] = replace(node, folded_under=leader or UNSET)


def _wording(node: Node) -> str:
    """People leave out what a failure is about, where their sheet has a column for that."""
    return node.title if node.origin == "observation" else node.label
