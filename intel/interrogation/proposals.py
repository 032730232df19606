"""Which answers of an expansion are worth a grade, and in what order."""

from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest

from intel.graph.ids import edge_id
from intel.graph.scene import Limits
from intel.interrogation.examiner import Outcome
from intel.interrogation.growth import Growth
from intel.interrogation.labels import chained
from intel.interrogation.merging import Meaning
from intel.interrogation.task import MAX_ANSWERS, MAX_STEPS, Link, Task, held_by

ENOUGH_WAYS = 2
STEP_VOTES = 2
"""Without them, a jump to the end of a chain would always outrank the steps that explain it."""


class Proposals:
    def __init__(self, growth: Growth, limits: Limits) -> None:
        self._growth = growth
        self._limits = limits
        self._earlier: dict[tuple[str, tuple[str, ...], Meaning], Link] = {}

    def batches(self, task: Task, rounds: Sequence[Outcome[list[str]]]) -> Iterator[list[Link]]:
        """Each batch must be graded and added before the next is drawn."""
        if then := task.declared(self._growth.index).then:
            first = min(len(rounds[0].value or ()), MAX_STEPS)
            lengths = zip(rounds, (first, 2 * MAX_ANSWERS - first), strict=False)
            sequences = (islice(self._sequence(task, then, reply), most) for reply, most in lengths)
            for links in zip_longest(*sequences):
                yield list(filter(None, links))
        else:
            yield list(filter(None, map(self._proposed, self._growth.answers.links(task, rounds))))

    def _sequence(self, task: Task, then: str, reply: Outcome[list[str]]) -> Iterator[Link]:
        """Each step hangs on the last one that entered the graph. An aimed one ends at its aim."""
        growth, steps = self._growth, chained(reply.value or ())
        has_its_end = task.partner and not reply.question.cut
        aimed_at = growth.index.nodes[task.partner].about if has_its_end else ()
        for position, item in enumerate(steps, 1):
            if growth.answers.is_ruled_out(item):
                return
            about = aimed_at if position == len(steps) else ()
            answer = growth.answers.link(task, item, reply.question, STEP_VOTES, about)
            if answer is None:
                continue
            if link := self._proposed(answer):
                yield link
            reached = growth.target(link or answer).id
            support = growth.paths.support.get(reached)
            if reached in growth.refuted or (support and held_by(self._limits, support)):
                return
            if support:
                task = Task(then, reached)

    def _proposed(self, link: Link) -> Link | None:
        growth, task = self._growth, link.task
        index, target = growth.index, growth.target(link).id
        step, sources = task.step(index), task.sources(index)
        key = step.edge, sources, link.meaning
        if earlier := self._earlier.get(key):
            earlier.vote()
            return earlier
        is_known = edge_id(step.edge, sources, target) in index.edges
        if is_known or target in growth.refuted or target in sources:
            return None
        if step.grade and self._is_well_explained(target, task.node):
            return None
        if task.comes_down(index):
            link.votes = 0  # they were cast for the class, and a member is graded
        if target in index.nodes:
            link.vote()  # another question has found it too
        link.cutoffs = step.cutoffs
        if all(growth.goal.is_setting(index.nodes[source]) for source in sources):
            link.cutoffs = step.cutoffs or index.alphabet.grading.setting_cutoffs
        self._earlier[key] = link
        return link

    def _is_well_explained(self, target: str, source: str) -> bool:
        """Some nodes follow from nearly anything; one more way there must be a better one."""
        growth = self._growth
        reached, offered = (growth.paths.support.get(node) for node in (target, source))
        if not reached or not offered or len(growth.index.incoming[target]) < ENOUGH_WAYS:
            return False
        return reached.confidence >= offered.confidence
