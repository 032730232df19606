"""The queue of expansions, and the choice of each wave."""

import heapq
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from intel.alphabet.model import Operator
from intel.graph.confidence import BestPaths
from intel.graph.model import Edge, Graph, Node, Question, Stop, StopReason
from intel.graph.scene import Limits
from intel.interrogation.context import scene_participants
from intel.interrogation.goal import Goal
from intel.interrogation.pairs import Pairs
from intel.interrogation.task import SMALL_EXPANSION_COST, Hold, Task, held_by

Lane = Literal["expand", "deep", "lift", "interact"]

# A product of weights always favours shallow nodes, so each wave keeps places for the others.
WAVE: tuple[Lane, ...] = ("expand", "deep", "expand", "lift", "expand", "interact")
# A task waits for a later wave unless its priority is at least this share of the best one's.
OPEN_PLACE = 0.5
KEPT_PLACE = 0.3
CHAINS_WITH_MEASURES = 3
MEASURES_BUDGET = 8
URGENT = 4
"""The pull on a node that an observation has changed."""
DEEPER = 2
"""For the deep place, each link on a node's path multiplies its priority by this."""


class Agenda:
    def __init__(
        self,
        graph: Graph,
        goal: Goal,
        paths: BestPaths,
        questions: Mapping[str, Question],
        first: Iterable[str],
    ) -> None:
        self._limits = graph.settings
        self._goal = goal
        self._index = index = paths.index
        self._paths = paths
        self._urgent = frozenset(first)
        self._pairs = Pairs(index, paths)
        self._operators = {
            name: operator
            for name, operator in sorted(index.alphabet.operators.items())
            if graph.scene.direction in operator.directions
        }
        self._questions = questions
        self._participants = {node.label: node.id for node in scene_participants(index)}
        # A wave that the budget cuts short leaves its other places to the next.
        self._places = deque(WAVE)
        self._has_lifted = False
        self._pull: dict[str, float] = {}
        self._lanes: defaultdict[Lane, list[tuple[float, Task]]] = defaultdict(list)
        self._waiting: set[Task] = set()
        self._taken = {Task(q.operator, q.node or "", q.partner or "") for q in graph.questions}
        self._held: dict[str, Hold] = {}
        self.notice(paths.ranked(paths.support))

    def notice(self, nodes: Iterable[str]) -> None:
        """Queue what can be asked of nodes that are new, or better placed than they were."""
        for node_id in nodes:
            node, support = self._index.nodes[node_id], self._paths.support[node_id]
            is_urgent = node_id in self._urgent
            self._pull[node_id] = URGENT if is_urgent else self._pull_on(node, support.edge)
            self._held.pop(node_id, None)
            if hold := held_by(self._limits, support):
                self._held[node_id] = hold
            else:
                for name, operator in self._operators.items():
                    if self._applies(operator, node):
                        self._queue_all(name, operator, node)

    def next_wave(self, budget: int) -> list[Task]:
        """As many tasks as the budget is sure to pay for."""
        first = self._first(self._best_lane())
        best = first[0] if first else 0
        wave: list[Task] = []
        if not self._has_lifted:
            # A lift takes two waves, so a short parse would end before its turn came twice.
            self._places.remove("lift")
            self._places.appendleft("lift")
        for _ in WAVE:
            if lane := self._lane_for(self._places[0], best):
                task = self._lanes[lane][0][1]
                cost = task.cost(self._index)
                if budget < (cost if wave else min(cost, SMALL_EXPANSION_COST)):
                    break
                budget -= cost
                self._has_lifted |= task.comes_down(self._index)
                self._waiting.remove(task)
                self._taken.add(task)
                wave.append(task)
            self._places.rotate(-1)
        return wave

    def kept_for_measures(self, budget: int) -> int:
        """Of a budget well below the default, they get only what the search leaves."""
        has_measures = any(operator.kind == "measure" for operator in self._operators.values())
        return MEASURES_BUDGET if has_measures and budget > Limits().budget - MEASURES_BUDGET else 0

    def measures(self) -> list[Task]:
        """What to ask about breaking or spotting the best chains, the earliest link first."""
        best = self._paths.answers()[:CHAINS_WITH_MEASURES]
        chains = ([*(edge.to for edge in self._paths.path(answer)), answer] for answer in best)
        nodes = dict.fromkeys(node for chain in chains for node in chain)
        tasks = (
            Task(name, node)
            for node in nodes
            for name, operator in self._operators.items()
            if operator.kind == "measure" and self._applies(operator, self._index.nodes[node])
        )
        return [task for task in tasks if task not in self._taken]

    def has_more(self) -> bool:
        return self._first(self._best_lane()) is not None

    def stop(self, reason: StopReason) -> Stop:
        held = list(self._held.values())
        unexplored = {task.node for task in self._waiting} | self._held.keys()
        return Stop(reason, held.count("depth"), held.count("threshold"), tuple(sorted(unexplored)))

    def _applies(self, operator: Operator, node: Node) -> bool:
        holds = {
            None: True,
            "given": node.given,
            "subject": node.given and not self._goal.victims,
            "conclusion": node.answers_goal,
            "open_goal": not self._goal.focus,
        }
        return node.type in operator.asked_of and holds[operator.only]

    def _queue_all(self, name: str, operator: Operator, node: Node) -> None:
        promise = self._promise(node.id) * operator.priority
        if operator.kind == "interact":
            for pair in self._pairs.meet(node.id):
                self._queue("interact", Task(name, *pair), self._together(pair) * operator.priority)
        elif operator.kind == "lift":
            if not node.given:
                self._queue("lift", Task(name, node.id), promise)
            ups = [edge for edge in self._index.outgoing[node.id] if edge.type == operator.edge]
            for place, up in enumerate(ups, 1):
                # Going up has found nothing until a class is asked, so the first comes next.
                self._queue("lift", Task(name, up.to), self._promise(node.id) / place**2)
        elif operator.kind == "expand" and promise:
            depth = self._paths.support[node.id].depth
            if operator.aimed and not node.answers_goal:
                promise *= self._goal.on_arrival(self._pull[node.id]) / self._pull[node.id]
            for partner in self._targets(node) if operator.aimed else [""]:
                self._queue("expand", Task(name, node.id, partner), promise)
                self._queue("deep", Task(name, node.id, partner), promise * DEEPER**depth)

    def _pull_on(self, node: Node, edge: Edge | None) -> float:
        if edge is None:
            return self._goal.pull(node, (), 1)
        inherited = max(self._pull.get(source, 1) for source in edge.sources)
        before = [self._index.nodes[source] for source in edge.sources]
        asked = self._questions.get(edge.question or "")
        if asked and (operator := self._operators.get(asked.operator)):
            inherited *= operator.onward
        return self._goal.pull(node, before, inherited)

    def _promise(self, node: str) -> float:
        return float(self._paths.support[node].confidence) * self._pull[node]

    def _together(self, pair: Iterable[str]) -> float:
        """A fact of the scene costs a pair nothing, but two of the setting only invite a guess."""
        nodes = [self._index.nodes[node] for node in pair]
        if not all(self._goal.is_circumstance(node) for node in nodes if node.given):
            return 0
        if grown := [self._promise(node.id) for node in nodes if not node.given]:
            return min(grown)
        return any(map(self._goal.is_start, nodes)) and not any(map(self._goal.is_setting, nodes))

    def _targets(self, node: Node) -> Iterator[str]:
        """The goal's participants, or else one whom the node has not reached yet."""
        if self._goal.is_setting(node) or (node.given and not self._goal.is_start(node)):
            return iter(())  # asked how a bystander does harm, a model makes something up
        others = [name for name in self._participants if name not in node.about]
        names = self._goal.focus or others[:1]
        return (self._participants[name] for name in names if name != node.label)

    def _queue(self, lane: Lane, task: Task, priority: float) -> None:
        if priority and task not in self._taken:
            self._waiting.add(task)
            heapq.heappush(self._lanes[lane], (-priority, task))

    def _first(self, lane: Lane) -> tuple[float, Task] | None:
        queue = self._lanes[lane]
        while queue:
            priority, task = queue[0]
            if task in self._waiting and (
                lane != "interact" or self._pairs.are_independent(task.node, task.partner)
            ):
                return -priority, task
            heapq.heappop(queue)
            self._waiting.discard(task)
        return None

    def _best_lane(self) -> Lane:
        lanes: tuple[Lane, ...] = ("expand", "lift", "interact")
        return max(lanes, key=lambda lane: first[0] if (first := self._first(lane)) else -1)

    def _lane_for(self, place: Lane, best: float) -> Lane | None:
        """The lane that a place is kept for or, if that has nothing worth it, the best one."""
        choices = [(place, KEPT_PLACE)] if place != "expand" else []
        for lane, share in (*choices, (self._best_lane(), OPEN_PLACE)):
            if (first := self._first(lane)) and first[0] >= best * share:
                return lane
        return None
