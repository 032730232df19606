"""Telling the findings from what only describes the setting, which bears on no cause."""

from collections.abc import Mapping

from intel.alphabet.model import GRADE, Evidence
from intel.graph.evidence import findings_of
from intel.graph.index import Index
from intel.graph.model import Graph, Node, Question
from intel.graph.observed import Observed
from intel.interrogation.asking.prompts import Prompt, yes_or_no

_ANGLE = "setting"


def is_reported(finding: Node, graph: Graph) -> bool:
    """Whether someone gave it as a fact, and not in the telling of the scene."""
    return finding.origin != "scene" or finding.quote in graph.scene.facts


def sifting(graph: Graph, index: Index, rules: Evidence) -> list[Prompt]:
    closed = rules.is_setting
    return [
        yes_or_no(GRADE, closed, closed.question.format(node=node.label), node.id, angle=_ANGLE)
        for node in findings_of(graph, index)
        if not is_reported(node, graph)
    ]


def telling(graph: Graph, index: Index, questions: Mapping[str, Question]) -> list[Node]:
    """Those that stand, if they were reported or the model took them for more than setting."""
    if not (findings := findings_of(graph, index)):
        return []
    passed = {
        asked.node
        for asked in questions.values()
        if asked.angle == _ANGLE and asked.score is not None and asked.score < 0.5
    }
    refuted = Observed(graph.observations).refuted
    standing = (one for one in findings if one.id not in refuted)
    return [one for one in standing if one.id in passed or is_reported(one, graph)]
