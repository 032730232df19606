"""The causes that a finding brings to mind, and whether the symptom alone would have done so."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from intel.alphabet.model import GRADE
from intel.graph.confidence import BestPaths
from intel.graph.model import Question
from intel.interrogation.asking.examiner import Examiner
from intel.interrogation.asking.prompts import Prompts
from intel.interrogation.asking.replies import first_items, read_list
from intel.interrogation.asking.task import Task
from intel.labels.likeness import shared_out

MOST = 2
"""For one finding."""
LEAST_SHARE = 1 / 3
"""Of the replies."""
NEWS = 2
"""How many times as often a cause must come up with the finding as without."""


class Suggestion(NamedTuple):
    cause: str
    question: Question
    is_news: bool


class Suggestions:
    def __init__(self, paths: BestPaths, examiner: Examiner, prompts: Prompts) -> None:
        self._index = paths.index
        self._paths = paths
        self._examiner = examiner
        self._prompts = prompts
        self._likeness = paths.index.alphabet.grading.likeness

    def of(self, finding: str, leaders: list[str]) -> Iterator[Suggestion]:
        """One of the `leaders` stands for the replies if it says the same."""
        operators = self._index.alphabet.operators
        suggesting = {name for name, operator in operators.items() if operator.aimed == "finding"}
        for asked in list(self._examiner.questions.values()):
            if asked.partner == finding and asked.round == 1 and asked.operator in suggesting:
                yield from self._suggested(asked, leaders)

    def _suggested(self, asked: Question, leaders: list[str]) -> Iterator[Suggestion]:
        if not (named := self._most_named(asked, leaders)):
            return
        usual = self._without_the_finding(asked)
        votes = Counter(first_items(usual) if usual else ())
        for cause, share in named:
            label = self._index.nodes[cause].label
            anyway = shared_out(votes, [label], self._likeness)[label]
            is_news = usual is not None and share >= NEWS * anyway / len(usual.replies)
            yield Suggestion(cause, asked, is_news)

    def _most_named(self, asked: Question, leaders: list[str]) -> list[tuple[str, float]]:
        nodes, votes = self._index.nodes, Counter[str]()
        causes = {nodes[cause].label: cause for cause in leaders}
        for edge in self._index.outgoing[str(asked.node)]:
            if asked.id in edge.tally and edge.to in self._paths.support:
                votes[nodes[edge.to].label] += edge.tally[asked.id]
                causes.setdefault(nodes[edge.to].label, edge.to)
        shares = shared_out(votes, causes, self._likeness).items()
        named = [(causes[label], share / len(asked.replies)) for label, share in shares]
        return [(cause, share) for cause, share in named[:MOST] if share >= LEAST_SHARE]

    def _without_the_finding(self, asked: Question) -> Question | None:
        """The same question, with the symptom in the finding's place."""
        symptom = str(asked.node)
        prompt = self._prompts.first_round(Task(asked.operator, symptom, symptom))
        usual = replace(prompt, operator=GRADE, partner=None, angle="usual")
        return self._examiner.settled({symptom: usual}, read_list).get(symptom)
