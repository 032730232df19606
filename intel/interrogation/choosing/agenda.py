"""The order of the questions. It is worked out from the graph before each wave."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set

from intel.graph.checks import open_causes, signs_of
from intel.graph.confidence import BestPaths
from intel.graph.model import Graph, Question, Stop, StopReason
from intel.graph.observed import Observed
from intel.interrogation.asking.task import Task
from intel.interrogation.choosing.offers import Offers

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
        self._index = paths.index
        self._paths = paths
        self._questions = questions
        self._offers = offers = Offers(graph, paths, questions, urgent)
        self.operators, self._taken, self._structure = (
            offers.operators,
            offers.taken,
            offers.structure,
        )
        self._observed = Observed(graph.observations)
        self._sign = graph.alphabet.evidence and graph.alphabet.evidence.sign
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
            if self._offers.applies(operator, self._index.nodes[node])
        )
        return [task for task in tasks if task not in self._taken]

    def signs(self) -> list[Task]:
        """What to ask, so that each of the leading causes has something to check."""
        tasks = (
            Task(name, cause)
            for cause in open_causes(self._paths, self._observed)[:CAUSES_WITH_SIGNS]
            for name, operator in self.operators.items()
            if operator.edge == self._sign
            and self._offers.applies(operator, self._index.nodes[cause])
        )
        return [task for task in tasks if task not in self._taken]

    def suggestions(self) -> list[Task]:
        return [task for task in self._waiting if self.operators[task.operator].aimed == "finding"]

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
        held = Counter(self._offers.held.values())
        unexplored = {task.node for task in self._waiting} | self._offers.held.keys()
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
            offers = {task: promise for task, promise in self._offers.of(name, operator) if promise}
            for task in sorted(offers, key=offers.__getitem__, reverse=True):
                if task not in self._taken:
                    use = name, self._owner(task)
                    worth[task] = offers[task] / (1 + uses[use] / USES_THAT_HALVE)
                    uses[use] += 1
        return dict(sorted(worth.items(), key=lambda item: -item[1]))
