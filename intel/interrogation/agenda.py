"""What can be asked next, and in what order. It is worked out from the graph before each wave."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import product

from intel.alphabet.model import Operator
from intel.graph.checks import open_causes, signs_of
from intel.graph.confidence import BestPaths
from intel.graph.evidence import findings_of
from intel.graph.goal import Goal
from intel.graph.model import Edge, Graph, Node, Question, Stop, StopReason
from intel.graph.observed import Observed
from intel.graph.structure import Structure
from intel.interrogation.gradient import URGENT, pulls
from intel.interrogation.pairs import pairs, pairs_of_causes, pairs_of_parts
from intel.interrogation.task import Task, held_by

WORTH_A_PLACE = 0.3
"""A task waits for a later wave unless it has this share of the best one's priority."""
USES_THAT_HALVE = 8
"""An operator's priority falls with each use, so that every kind of question gets its turn."""
WAVE = 12
LARGE = 100
"""From so many questions on, a wave grows with the graph, since each costs a pass over it."""
CHAINS_WITH_MEASURES = 3
CAUSES_WITH_SIGNS = 3


class Agenda:
    def __init__(
        self, graph: Graph, paths: BestPaths, questions: Mapping[str, Question], urgent: Set[str]
    ) -> None:
        self._index = index = paths.index
        self._paths = paths
        self._questions = questions
        self._urgent = urgent
        self._goal = Goal(graph.frame, index)
        self._structure = Structure(graph, paths)
        scopes = (None, "system", "part") if self._structure.parts else (None, "scene")
        self.operators = {
            name: operator
            for name, operator in sorted(index.alphabet.operators.items())
            if graph.scene.direction in operator.directions and operator.scope in scopes
        }
        self._taken = {
            Task.of(asked) for asked in questions.values() if asked.operator in self.operators
        }
        self._pull = pulls(graph, self._goal, paths, questions, urgent, self._structure.parts)
        self._held = {
            node: hold
            for node, support in paths.support.items()
            if (hold := held_by(graph.settings, support))
        }
        self._open = [
            node
            for node in paths.ranked(paths.support)
            if node not in self._held and not paths.is_folded(node)
        ]
        self._victims = [
            node.id
            for node in index.participants()
            if node.label in self._goal.victims and node.id in self._open
        ]
        self._findings = findings_of(graph, index)
        self._observed = Observed(graph.observations)
        self._sign = graph.alphabet.evidence and graph.alphabet.evidence.sign
        self._has_evidence = bool(self._sign) and graph.scene.direction == "causes"
        self._waiting = self._in_order()

    def wave(self) -> list[Task]:
        if self._structure.parts:
            return self._in_turns()
        best = max(self._waiting.values(), default=0)
        worthy = sum(worth >= best * WORTH_A_PLACE for worth in self._waiting.values())
        asked = len(self._questions)
        size = min(worthy, max(WAVE, asked // 4))
        return list(self._waiting)[: max(size, asked // LARGE * WAVE)]

    def in_asking_order(self, wave: Sequence[Task]) -> list[Task]:
        """The questions about one part begin alike, which a server can reuse."""
        return sorted(wave, key=self._owner)

    def measures(self) -> list[Task]:
        """What to ask about breaking or spotting the best chains, the earliest link first."""
        best = self._paths.answers()[:CHAINS_WITH_MEASURES]
        chains = ([*(edge.to for edge in self._paths.path(answer)), answer] for answer in best)
        tasks = (
            Task(name, node)
            for node in dict.fromkeys(node for chain in chains for node in chain)
            for name, operator in self.operators.items()
            if operator.kind == "measure" and operator.edge != self._sign
            if self._applies(operator, self._index.nodes[node])
        )
        return [task for task in tasks if task not in self._taken]

    def signs(self) -> list[Task]:
        """What to ask, so that each of the leading causes has something to check."""
        tasks = (
            Task(name, cause)
            for cause in open_causes(self._paths, self._observed)[:CAUSES_WITH_SIGNS]
            for name, operator in self.operators.items()
            if operator.edge == self._sign and self._applies(operator, self._index.nodes[cause])
        )
        return [task for task in tasks if task not in self._taken]

    def joint_causes(self) -> list[Task]:
        return [task for task in self._waiting if self.operators[task.operator].kind == "interact"]

    def pressing(self) -> list[Task]:
        """What a reported finding suggests, and what lies behind a cause that has been seen."""
        nodes, confirmed = self._index.nodes, self._observed.confirmed
        expanded = {
            task.node for task in self._taken if task.declared(self._index).kind == "expand"
        }
        return [
            task
            for task in self._waiting
            if self.operators[task.operator].kind == "expand"
            if (task.partner and nodes[task.partner].origin == "observation")
            or (
                task.node not in expanded
                and confirmed & {task.node, *(edge.to for edge in signs_of(task.node, self._paths))}
            )
        ]

    def stop(self, reason: StopReason) -> Stop:
        held = Counter(self._held.values())
        unexplored = {task.node for task in self._waiting} | self._held.keys()
        return Stop(reason, held["depth"], held["threshold"], tuple(sorted(unexplored)))

    def _owner(self, task: Task) -> str:
        """The part of a system that it counts for."""
        node = task.premises(self._index)[0] if task.node in self._index.nodes else ""
        return self._structure.owner(node) if node in self._index.nodes else ""

    def _in_turns(self) -> list[Task]:
        """No part gets another question before every other part has had as many."""
        had, turns = Counter(map(self._owner, self._taken)), {}
        for task in self._waiting:
            turns[task] = had[owner := self._owner(task)]
            had[owner] += 1
        return sorted(turns, key=turns.__getitem__)

    def _in_order(self) -> dict[Task, float]:
        uses, worth = Counter((task.operator, self._owner(task)) for task in self._taken), {}
        for name, operator in self.operators.items():
            offers = {task: promise for task, promise in self._offers(name, operator) if promise}
            for task in sorted(offers, key=offers.__getitem__, reverse=True):
                if task not in self._taken:
                    use = name, self._owner(task)
                    worth[task] = offers[task] / (1 + uses[use] / USES_THAT_HALVE)
                    uses[use] += 1
        return dict(sorted(worth.items(), key=lambda item: -item[1]))

    def _offers(self, name: str, operator: Operator) -> Iterator[tuple[Task, float]]:
        nodes = [node for node in self._open if self._applies(operator, self._index.nodes[node])]
        if operator.kind == "interact":
            for pair in self._pairs(nodes):
                if all(
                    self._index.nodes[one].given and one not in self._goal.starts for one in pair
                ):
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

    def _pairs(self, nodes: list[str]) -> Iterator[tuple[str, str]]:
        if self._structure.parts:
            return pairs_of_parts(nodes, self._structure, self._index)
        if self._has_evidence:
            return pairs_of_causes(nodes, self._paths)
        return pairs(nodes, self._paths, self._questions)

    def _applies(self, operator: Operator, node: Node) -> bool:
        if node.type not in operator.asked_of:
            return False
        parts, whole = self._structure.parts, self._structure.whole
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
        bridged = [t.partner for t in self._taken if self.operators.get(t.operator) == operator]
        return [
            *sorted(bridged),
            *(one.id for one in found if one.answers_goal and one.id in shown),
        ]


def _most_named(edge: Edge) -> tuple[float, str]:
    return -(edge.votes if edge.share is None else edge.share), edge.to
