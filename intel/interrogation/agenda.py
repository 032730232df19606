"""The queue of expansions, and the choice of each wave."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Literal

from intel.alphabet.model import Operator
from intel.graph.confidence import BestPaths
from intel.graph.index import Index
from intel.graph.model import Node, Stop, StopReason
from intel.graph.scene import Limits, Scene
from intel.interrogation.goal import Goal
from intel.interrogation.pairs import Pairs
from intel.interrogation.task import Task

Lane = Literal["expand", "deep", "lift", "interact"]

# A product of weights always favours shallow nodes, so each wave keeps places for the others.
WAVE: tuple[Lane, ...] = ("expand", "deep", "expand", "lift", "expand", "interact")
PROMISING = 0.1
"""The priority that a task needs for a kept place while others wait."""


class Agenda:
    def __init__(
        self, scene: Scene, limits: Limits, goal: Goal, index: Index, paths: BestPaths
    ) -> None:
        self._limits = limits
        self._goal = goal
        self._index = index
        self._paths = paths
        self._pairs = Pairs(index, paths)
        self._operators = {
            name: operator
            for name, operator in sorted(index.alphabet.operators.items())
            if scene.direction in operator.directions
        }
        participant = index.alphabet.roles.participant
        self._participants = {n.label: n.id for n in index.nodes.values() if n.type == participant}
        self._pull: dict[str, float] = {}
        self._lanes: defaultdict[Lane, list[tuple[int, float, Task]]] = defaultdict(list)
        self._waiting: set[Task] = set()
        self._taken: set[Task] = set()
        self._held: dict[str, Literal["depth", "threshold"]] = {}

    def notice(self, nodes: Iterable[str]) -> None:
        """Queue what can be asked of nodes that are new, or better placed than they were."""
        for node_id in nodes:
            node, support = self._index.nodes[node_id], self._paths.support[node_id]
            before = support.edge.sources if support.edge else ()
            inherited = max((self._pull.get(source, 1) for source in before), default=1)
            self._pull[node_id] = self._goal.pull(node, inherited)
            self._held.pop(node_id, None)
            if support.depth >= self._limits.depth:
                self._held[node_id] = "depth"
            elif support.confidence < Decimal(str(self._limits.threshold)):
                self._held[node_id] = "threshold"
            elif self._pull[node_id]:
                for name, operator in self._operators.items():
                    if node.type in operator.asked_of:
                        self._queue_all(name, operator, node)

    def next_wave(self, places: int) -> list[Task]:
        wave = []
        for lane in WAVE[:places]:
            task = self._take(lane, PROMISING) or self._take(self._best_lane(), 0)
            if task:
                wave.append(task)
        return wave

    def has_more(self) -> bool:
        return self._first(self._best_lane()) is not None

    def stop(self, reason: StopReason) -> Stop:
        held = list(self._held.values())
        unexplored = {task.node for task in self._waiting} | self._held.keys()
        return Stop(reason, held.count("depth"), held.count("threshold"), tuple(sorted(unexplored)))

    def _queue_all(self, name: str, operator: Operator, node: Node) -> None:
        promise = self._promise(node.id) * operator.priority
        if operator.kind == "interact":
            for one, other in () if node.given else self._pairs.meet(node.id):
                both = min(self._promise(one), self._promise(other)) * operator.priority
                self._queue("interact", Task(name, one, other), both)
        elif operator.kind == "lift":
            if not node.given:
                self._queue("lift", Task(name, node.id), promise)
            for edge in self._index.outgoing[node.id]:
                if edge.type == operator.edge:
                    # Going up has found nothing until the class is asked, so that comes first.
                    self._queue("lift", Task(name, edge.to), promise / operator.priority)
        else:
            depth = self._paths.support[node.id].depth
            for partner in self._targets(node) if operator.aimed else [""]:
                self._queue("expand", Task(name, node.id, partner), promise)
                if promise >= PROMISING:
                    self._queue("deep", Task(name, node.id, partner), promise, depth)

    def _promise(self, node: str) -> float:
        return float(self._paths.support[node].confidence) * self._pull[node]

    def _targets(self, node: Node) -> Iterator[str]:
        """The goal's participants, or else one whom the node has not reached yet."""
        others = [name for name in self._participants if name not in node.about]
        return (self._participants[name] for name in self._goal.focus or others[:1])

    def _queue(self, lane: Lane, task: Task, priority: float, depth: int = 0) -> None:
        if task not in self._taken:
            self._waiting.add(task)
            heapq.heappush(self._lanes[lane], (-depth, -priority, task))

    def _first(self, lane: Lane) -> tuple[float, Task] | None:
        queue = self._lanes[lane]
        while queue:
            _, priority, task = queue[0]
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

    def _take(self, lane: Lane, at_least: float) -> Task | None:
        first = self._first(lane)
        if first is None or first[0] < at_least:
            return None
        _, task = first
        self._waiting.remove(task)
        self._taken.add(task)
        return task
