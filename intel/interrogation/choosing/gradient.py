"""How strongly the goal pulls on each node.

It is read off the graph. Asked whether a node bears on the goal, a small model does no better
than chance.
"""

from collections.abc import Container, Mapping, Set

from intel.graph.confidence import BestPaths
from intel.graph.evidence import findings_of
from intel.graph.goal import Goal
from intel.graph.model import Graph, Node, Question
from intel.graph.weighing import operator_of

BACKGROUND = 0.2
"""The pull on what the scene states, but the parse does not start from."""
DRIFT = 0.6
"""What a branch keeps of its pull at each step that does not touch the goal's subject."""
URGENT = 4
"""The pull on a node that an observation has changed."""


def pulls(
    graph: Graph,
    goal: Goal,
    paths: BestPaths,
    questions: Mapping[str, Question],
    urgent: Set[str],
    parts: Container[str],
) -> dict[str, float]:
    index, pull = paths.index, dict[str, float]()
    findings = {node.id for node in findings_of(graph, index) if graph.alphabet.evidence}
    for name, support in sorted(paths.support.items(), key=lambda item: item[1].length):
        node, edge = index.nodes[name], support.edge
        if name in findings:
            pull[name] = 0  # it is no further symptom to explain
        elif name in urgent:
            pull[name] = URGENT
        elif name in parts:
            pull[name] = 1
        elif edge is None:
            pull[name] = _on_given(node, graph, goal)
        else:
            operator = operator_of(edge, index.alphabet, questions)
            kept = operator.onward if operator else 1
            drift = DRIFT if goal.victims and not goal.concerns(node) else 1
            pull[name] = max(pull[source] for source in edge.sources) * kept * drift
    return pull


def _on_given(node: Node, graph: Graph, goal: Goal) -> float:
    if node.id in goal.starts or node.origin != "scene":
        return 1
    fact = graph.alphabet.roles.fact
    is_of_an_event = any(start.type == fact for start in goal.start_nodes)
    if graph.scene.direction == "causes" or goal.victims or is_of_an_event or graph.frame.parts:
        return 0  # what else the scene states matters only where another branch meets it
    is_asked_about = node.id in goal.involved or goal.belongs(node.id)
    return 1 if node.type == graph.alphabet.roles.participant and is_asked_about else BACKGROUND
