"""Asking the model whether a new conclusion restates one of the best in other words.

Only the best are compared, since each comparison costs a question.
"""

from collections.abc import Iterable

from intel.graph.model import Node
from intel.interrogation.examiner import Examiner
from intel.interrogation.growth import Growth
from intel.interrogation.merging import likeness, may_merge, says_no_more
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
        target = growth.target(link)
        twin = self._likest(target, link) if self._would_lead(link, target) else None
        if twin and (
            says_no_more(growth.meaning(twin), link.meaning) or self._is_same(twin, link.label)
        ):
            link.meaning = growth.meaning(twin)

    def _is_same(self, twin: Node, label: str) -> bool:
        same = self._growth.index.alphabet.wording.same
        if not (same and self._examiner.left):
            return False
        prompt = same_prompt(same, twin.label, label, twin.id)
        if prompt.id() in self._examiner.questions:
            return False
        (asked,) = self._examiner.ask_each([prompt], read_verdict)
        return bool(asked.value and asked.value.reaches(same.cutoff))

    def _would_lead(self, link: Link, target: Node) -> bool:
        index, paths = self._growth.index, self._growth.paths
        if target.id in index.nodes or not target.answers_goal:
            return False
        support = paths.through(link.draft(index))
        if support is None or len(self._leaders) < LEADERS:
            return support is not None
        last = self._leaders[-1]
        return (support.rank, target.id) < (paths.support[last].rank, last)

    def _likest(self, target: Node, link: Link) -> Node | None:
        """The leader with most words in common, or the same subject, or that was asked about."""
        growth = self._growth
        meaning, subject = growth.meaning(target), growth.named(target)
        rivals = (growth.index.nodes[leader] for leader in self._leaders)
        alike = {
            rival: (
                likeness(its, meaning),
                bool(subject) and growth.named(rival) == subject,
                rival.id == link.task.node,
            )
            for rival in rivals
            if rival.type == target.type and may_merge(its := growth.meaning(rival), meaning)
        }
        return max((one for one in alike if any(alike[one])), key=alike.__getitem__, default=None)
