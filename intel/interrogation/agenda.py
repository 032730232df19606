"""What can be asked next, and in what order. It is worked out from the graph before each wave."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from itertools import product

from intel.alphabet.model import Operator
from intel.graph.confidence import BestPaths
from intel.graph.goal import Goal
from intel.graph.model import Edge, Graph, Node, Question, Stop, StopReason
from intel.interrogation.gradient import pulls
from intel.interrogation.pairs import pairs
from intel.interrogation.task import Task, held_by

WORTH_A_PLACE = 0.3
"""A task waits for a later wave unless it has this share of the best one's priority."""
USES_THAT_HALVE = 8
"""An operator's priority falls with each use, so that every kind of question gets its turn."""
WAVE = 12
LARGE = 100
"""From so many questions on, a wave grows with the graph, since each costs a pass over it."""
CHAINS_WITH_MEASURES = 3


class Agenda:
    def __init__(
        self, graph: Graph, paths: BestPaths, questions: Mapping[str, Question], urgent: Set[str]
    ) -> None:
        self._index = index = paths.index
        self._paths = paths
        self._questions = questions
        self._goal = Goal(graph.frame, index)
        self._operators = {
            name: operator
            for name, operator in sorted(index.alphabet.operators.items())
            if graph.scene.direction in operator.directions
        }
        self._taken = set(map(Task.of, questions.values()))
        self._pull = pulls(graph, self._goal, paths, questions, urgent)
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
        self._waiting = self._in_order()

    def wave(self) -> list[Task]:
        best = max(self._waiting.values(), default=0)
        worthy = sum(worth >= best * WORTH_A_PLACE for worth in self._waiting.values())
        asked = len(self._questions)
        size = min(worthy, max(WAVE, asked // 4))
        return list(self._waiting)[: max(size, asked // LARGE * WAVE)]

    def measures(self) -> list[Task]:
        """What to ask about breaking or spotting the best chains, the earliest link first."""
        best = self._paths.answers()[:CHAINS_WITH_MEASURES]
        chains = ([*(edge.to for edge in self._paths.path(answer)), answer] for answer in best)
        tasks = (
            Task(name, node)
            for node in dict.fromkeys(node for chain in chains for node in chain)
            for name, operator in self._operators.items()
            if operator.kind == "measure" and self._applies(operator, self._index.nodes[node])
        )
        return [task for task in tasks if task not in self._taken]

    def stop(self, reason: StopReason) -> Stop:
        held = Counter(self._held.values())
        unexplored = {task.node for task in self._waiting} | self._held.keys()
        return Stop(reason, held["depth"], held["threshold"], tuple(sorted(unexplored)))

    def _in_order(self) -> dict[Task, float]:
        uses, worth = Counter(task.operator for task in self._taken), {}
        for name, operator in self._operators.items():
            offers = {task: promise for task, promise in self._offers(name, operator) if promise}
            for task in sorted(offers, key=offers.__getitem__, reverse=True):
                if task not in self._taken:
                    fatigue = 1 + uses[name] / USES_THAT_HALVE
                    worth[task] = offers[task] / fatigue
                    uses[name] += 1
        return dict(sorted(worth.items(), key=lambda item: -item[1]))

    def _offers(self, name: str, operator: Operator) -> Iterator[tuple[Task, float]]:
        nodes = [node for node in self._open if self._applies(operator, self._index.nodes[node])]
        if operator.kind == "interact":
            for pair in pairs(nodes, self._paths, self._questions):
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
                    yield Task(name, node, partner, angle), promise * operator.priority * share
                if operator.down:  # going up has found nothing until the class is asked
                    ups = (
                        edge for edge in self._index.outgoing[node] if edge.type == operator.edge
                    )
                    for place, up in enumerate(sorted(ups, key=_most_named), 1):
                        yield Task(name, up.to, node), promise / place**3

    def _applies(self, operator: Operator, node: Node) -> bool:
        if node.type not in operator.asked_of:
            return False
        match operator.only:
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
        found = [index.nodes[edge.to] for edge in sorted(index.outgoing[node], key=_most_named)]
        if operator.aimed == "part":
            return [one.id for one in found if one.type == thing]
        # The answers that came in one jump, and that no chain explains any better.
        shown = {name for name in self._open if victims and self._paths.support[name].length == 1}
        bridged = [t.partner for t in self._taken if self._operators.get(t.operator) == operator]
        return [
            *sorted(bridged),
            *(one.id for one in found if one.answers_goal and one.id in shown),
        ]


def _most_named(edge: Edge) -> tuple[float, str]:
    return -(edge.votes if edge.share is None else edge.share), edge.to
