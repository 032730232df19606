"""Listing a node under a better one that says much the same. It keeps its links and confidence."""

from collections import defaultdict
from collections.abc import Mapping, Set
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from intel.graph.confidence import BestPaths
from intel.graph.evidence import evidence_rules
from intel.graph.model import Graph, Node, Question
from intel.graph.structure import Structure
from intel.graph.weighing import operator_of
from intel.labels.likeness import Holders

UNDER_A_ROW = 2 / 3
"""Of the usual likeness, to be folded under a row of a person's sheet: people word more freely."""


class _Kind(NamedTuple):
    """Only nodes of one kind are folded together."""

    type: str
    answers_goal: bool
    part: str
    joined: tuple[str, ...]
    """Two causes that act together. They give one explanation, however it is worded."""


def fold(graph: Graph, paths: BestPaths, questions: Mapping[str, Question]) -> None:
    """Best first, each node goes under the unfolded one before it that holds most of it."""
    index, least = paths.index, graph.alphabet.grading.folding
    observed = {said.target for said in graph.observations}
    in_rows = {said.target for said in graph.observations if said.row}

    def stands_alone(node: Node) -> bool:
        """The lines of a form differ by their headings, however alike their words are."""
        edge = paths.support[node.id].edge
        operator = edge and operator_of(edge, index.alphabet, questions)
        return node.id in observed or bool(operator and operator.fields)

    for kind, nodes in _by_kind(graph, paths).items():
        leaders = Holders(map(_wording, nodes))
        for node in nodes:
            if stands_alone(node):
                leader = node.id
            elif kind.joined:
                leader = nodes[0].id
            else:
                leader = _leader(_wording(node), leaders, least, in_rows) or node.id
            if leader == node.id:
                leaders.add(leader, _wording(node))
            if (node.folded_under or node.id) != leader:
                under = UNSET if leader == node.id else leader
                index.nodes[node.id] = replace(node, folded_under=under)


def _by_kind(graph: Graph, paths: BestPaths) -> dict[_Kind, list[Node]]:
    """People's nodes first, and then the best."""
    structure, kinds = Structure(graph, paths), defaultdict[_Kind, list[Node]](list)
    ranked = map(paths.index.nodes.__getitem__, paths.ranked(paths.support))
    for node in sorted(ranked, key=lambda node: node.origin != "observation"):
        if not node.given:
            edge = paths.support[node.id].edge
            joined = edge.sources if edge and edge.sources[1:] and evidence_rules(graph) else ()
            kind = _Kind(node.type, node.answers_goal, structure.owner(node.id), joined)
            kinds[kind].append(node)
    return kinds


def _leader(text: str, leaders: Holders, least: float, in_rows: Set[str]) -> str | None:
    """The one that holds most of it. A row comes first, if it holds enough."""
    loosely = leaders.of(text, least * UNDER_A_ROW) if in_rows else {}
    rows = {one: part for one, part in loosely.items() if one in in_rows}
    alike = rows or leaders.of(text, least)
    return max(sorted(alike), key=alike.__getitem__, default=None)


def _wording(node: Node) -> str:
    """People leave out what a failure is about, where their sheet has a column for that."""
    return node.title if node.origin == "observation" else node.label
