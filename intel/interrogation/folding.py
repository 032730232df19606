"""Listing a node under a better one that says much the same. It keeps its links and confidence."""

from collections import defaultdict
from collections.abc import Mapping, Set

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


def fold(graph: Graph, paths: BestPaths, questions: Mapping[str, Question]) -> None:
    """Best first, each node goes under the unfolded one before it that holds most of it."""
    index, structure = paths.index, Structure(graph, paths)
    observed = {said.target for said in graph.observations}
    in_rows = {said.target for said in graph.observations if said.row}
    kinds: defaultdict[tuple[str, bool, str], list[Node]] = defaultdict(list)
    for node in map(index.nodes.__getitem__, paths.ranked(paths.support)):
        if not node.given:
            kinds[node.type, node.answers_goal, structure.owner(node.id)].append(node)

    def stands_alone(node: Node) -> bool:
        """The lines of a form differ by their headings, however alike their words are."""
        edge = paths.support[node.id].edge
        operator = edge and operator_of(edge, index.alphabet, questions)
        return node.id in observed or bool(operator and operator.fields)

    for nodes in kinds.values():
        leaders, least = Holders(map(_wording, nodes)), index.alphabet.grading.folding
        explanations: dict[tuple[str, ...], str] = {}
        for node in sorted(nodes, key=lambda node: node.origin != "observation"):  # people's first
            edge, wording, is_free = (
                paths.support[node.id].edge,
                _wording(node),
                not stands_alone(node),
            )
            if is_free and edge and edge.sources[1:] and evidence_rules(graph):
                # Two causes give one explanation, however it is worded.
                leader = explanations.setdefault(edge.sources, node.id)
            elif is_free and (alike := _holding(wording, leaders, least, in_rows)):
                leader = max(sorted(alike), key=alike.__getitem__)
            else:
                leaders.add(leader := node.id, wording)
            if (node.folded_under or node.id) != leader:
                index.nodes[node.id] = replace(
                    node, folded_under=UNSET if leader == node.id else leader
                )


def _holding(text: str, leaders: Holders, least: float, in_rows: Set[str]) -> dict[str, float]:
    """The rows that hold enough of it, or else any leaders that do."""
    loosely = leaders.of(text, least * UNDER_A_ROW) if in_rows else {}
    return {one: part for one, part in loosely.items() if one in in_rows} or leaders.of(text, least)


def _wording(node: Node) -> str:
    """People leave out what a failure is about, where their sheet has a column for that."""
    return node.title if node.origin == "observation" else node.label
