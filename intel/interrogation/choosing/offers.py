"""What each operator could be asked of, as the graph stands."""

from collections.abc import Iterator, Mapping, Set
from itertools import product

from intel.alphabet.model import Operator
from intel.graph.confidence import BestPaths
from intel.graph.evidence import evidence_rules
from intel.graph.goal import Goal
from intel.graph.model import Edge, Graph, Node, Question
from intel.graph.structure import Structure
from intel.interrogation.asking.task import Task, held_by
from intel.interrogation.choosing.gradient import URGENT, pulls
from intel.interrogation.choosing.pairs import pairs, pairs_of_causes, pairs_of_parts
from intel.interrogation.evidence.sifting import telling


class Offers:
    def __init__(
        self, graph: Graph, paths: BestPaths, questions: Mapping[str, Question], urgent: Set[str]
    ) -> None:
        self._index = index = paths.index
        self._paths = paths
        self._questions = questions
        self._urgent = urgent
        self._goal = Goal(graph.frame, index)
        self.structure = Structure(graph, paths)
        scopes = (None, "system", "part") if self.structure.parts else (None, "scene")
        self.operators = {
            name: operator
            for name, operator in sorted(index.alphabet.operators.items())
            if graph.scene.direction in operator.directions and operator.scope in scopes
        }
        self.taken = {
            Task.of(asked) for asked in questions.values() if asked.operator in self.operators
        }
        self._pull = pulls(graph, self._goal, paths, questions, urgent, self.structure.parts)
        self.held = {
            node: hold
            for node, support in paths.support.items()
            if (hold := held_by(graph.settings, support))
        }
        self._open = [
            node
            for node in paths.ranked(paths.support)
            if node not in self.held and not paths.is_folded(node)
        ]
        self._victims = [
            node.id
            for node in index.participants()
            if node.label in self._goal.victims and node.id in self._open
        ]
        self._findings = telling(graph, index, questions)
        self._has_evidence = bool(evidence_rules(graph))

    def of(self, name: str, operator: Operator) -> Iterator[tuple[Task, float]]:
        """Each task of the operator, with its promise."""
        nodes = [node for node in self._open if self.applies(operator, self._index.nodes[node])]
        if operator.kind == "interact":
            for pair in self._pairs(nodes):
                if all(map(self._is_setting, pair)):
                    continue  # two statements of the setting make no trouble by themselves
                confidence = float(self._paths.support[pair[0]].confidence)
                confidence *= float(self._paths.support[pair[1]].confidence)
                pull = max(map(self._pull.__getitem__, pair))
                yield Task(name, *pair), confidence * pull * operator.priority
        elif operator.kind != "measure":
            for node in nodes:
                promise = float(self._paths.support[node].confidence) * self._pull[node]
                aims = enumerate(self._aims(operator, node), 1)
                for (place, partner), angle in product(aims, operator.angles or [""]):
                    share = place**-0.5 if operator.aimed == "answer" else 1
                    if operator.aimed == "finding" and partner in self._urgent:
                        share = URGENT
                    yield Task(name, node, partner, angle), promise * operator.priority * share
                if operator.down:  # going up has found nothing until the class is asked
                    ups = (
                        edge for edge in self._index.outgoing[node] if edge.type == operator.edge
                    )
                    for place, up in enumerate(sorted(ups, key=_most_named), 1):
                        yield Task(name, up.to, node), promise / place**3

    def _is_setting(self, name: str) -> bool:
        node = self._index.nodes[name]
        is_stated = node.given and node.type == self._index.alphabet.roles.fact
        return is_stated and name not in self._goal.starts

    def _pairs(self, nodes: list[str]) -> Iterator[tuple[str, str]]:
        if self.structure.parts:
            return pairs_of_parts(nodes, self.structure, self._index)
        if self._has_evidence:
            return pairs_of_causes(nodes, self._paths)
        return pairs(nodes, self._paths, self._questions)

    def applies(self, operator: Operator, node: Node) -> bool:
        if node.type not in operator.asked_of:
            return False
        parts, whole = self.structure.parts, self.structure.whole
        if operator.scope == "part" and (
            node.id not in parts or (node.id == whole and len(parts) > 1)
        ):
            return False
        match operator.only:
            case "failure":  # one of a person's is as they left it
                edge = self._paths.support[node.id].edge
                return bool(edge and self._goal.is_failure(edge)) and node.origin == "model"
            case "given":
                return node.given
            case "start":
                return node.id in self._goal.starts
            case "subject":
                return node.id in self._goal.starts and not self._goal.victims
            case "involved":
                return node.id in self._goal.involved
            case "conclusion":
                return node.answers_goal
        return not (operator.only == "open_goal" and self._goal.victims)

    def _aims(self, operator: Operator, node: str) -> list[str]:
        if not operator.aimed:
            return [""]
        index, victims = self._index, self._goal.victims
        thing = index.alphabet.roles.participant
        if operator.aimed == "victim":
            return self._victims
        if operator.aimed == "finding":
            return [finding.id for finding in self._findings]
        found = [index.nodes[edge.to] for edge in sorted(index.outgoing[node], key=_most_named)]
        if operator.aimed == "part":
            return [one.id for one in found if one.type == thing]
        # The answers that came in one jump, and that no chain explains any better.
        shown = {name for name in self._open if victims and self._paths.support[name].length == 1}
        bridged = [t.partner for t in self.taken if self.operators.get(t.operator) == operator]
        return [
            *sorted(bridged),
            *(one.id for one in found if one.answers_goal and one.id in shown),
        ]


def _most_named(edge: Edge) -> tuple[float, str]:
    return -(edge.votes if edge.share is None else edge.share), edge.to
