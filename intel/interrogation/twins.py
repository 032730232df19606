"""Asking the model whether a new conclusion restates one of the best in other words.

Only the best are compared, since each comparison costs a question.
"""

from collections.abc import Iterable

from intel.graph.model import Node
from intel.interrogation.examiner import Examiner
from intel.interrogation.growth import Growth
from intel.interrogation.merging import likeness
from intel.interrogation.prompts import same_prompt
from intel.interrogation.replies import read_verdict
from intel.interrogation.task import Link

LEADERS = 5


class Twins:
    def __init__(self, growth: Growth, examiner: Examiner) -> None:
        self._growth = growth
        self._examiner = examiner
        self._leaders = growth.paths.answers()[:LEADERS]

    def notice(self, nodes: Iterable[str]) -> None:
        answers = {node for node in nodes if self._growth.index.nodes[node].answers_goal}
        self._leaders = self._growth.paths.ranked(answers.union(self._leaders))[:LEADERS]

    def merge(self, link: Link) -> None:
        """Point the link at the node that already says what it does, if there is one."""
        growth = self._growth
        wording, target = growth.index.alphabet.wording, growth.target(link)
        if not (wording.same and self._examiner.left and self._would_lead(link, target)):
            return
        if twin := self._likest(target):
            prompt = same_prompt(wording.same, twin.label, link.label, twin.id)
            if prompt.id() not in self._examiner.questions:
                (asked,) = self._examiner.ask_each([prompt], read_verdict)
                if asked.value and asked.value.reaches(wording.same.cutoff):
                    link.meaning = growth.meaning(twin)

    def _would_lead(self, link: Link, target: Node) -> bool:
        index, paths = self._growth.index, self._growth.paths
        if target.id in index.nodes or not target.answers_goal:
            return False
        support = paths.through(link.draft(index))
        if support is None or len(self._leaders) < LEADERS:
            return support is not None
        last = self._leaders[-1]
        return (support.rank, target.id) < (paths.support[last].rank, last)

    def _likest(self, target: Node) -> Node | None:
        growth = self._growth
        rivals = (growth.index.nodes[leader] for leader in self._leaders)
        alike = {
            rival: likeness(growth.meaning(rival), growth.meaning(target))
            for rival in rivals
            if rival.type == target.type
        }
        return max(filter(alike.get, alike), key=alike.__getitem__, default=None)
