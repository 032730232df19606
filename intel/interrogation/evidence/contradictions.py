"""Whether a finding contradicts a cause.

Asked just that, a small model misses some and makes up others. So it also turns the finding into
its opposite, and tells which of the two the cause agrees with.
"""

import math
from collections.abc import Iterable, Sequence

from intel.alphabet.model import GRADE, ClosedQuestion, Contradicting
from intel.graph.index import Index
from intel.graph.model import Question
from intel.interrogation.asking.examiner import Examiner
from intel.interrogation.asking.prompts import Prompt, yes_or_no
from intel.interrogation.asking.replies import first_items, read_list

MOST_REQUESTS = 4
"""For one pair."""
UNLIKELY = -2.5
"""In log-odds. A pair that clashes less than this gets no more questions."""
CLEAR = 5.5
"""For the clash, plus how much more the cause agrees with the opposite than with the finding."""
_LEAST_DOUBT = 1e-4
_HOPELESS = CLEAR + math.log(_LEAST_DOUBT)
"""No answer to the last question could make such a total clear."""

Pair = tuple[str, str]
"""A finding or a sign, and a cause."""


class Contradictions:
    def __init__(self, index: Index, examiner: Examiner, rules: Contradicting) -> None:
        self._nodes = index.nodes
        self._examiner = examiner
        self._rules = rules

    def was_asked(self, pair: Pair) -> bool:
        return self._prompt(self._rules.clash, pair).id() in self._examiner.questions

    def among(self, pairs: Sequence[Pair]) -> dict[Pair, Question]:
        """Those that contradict, each with its first question."""
        rules, scored = self._rules, self._examiner.scored
        firsts = scored({pair: self._prompt(rules.clash, pair) for pair in pairs})
        totals = {pair: _odds(one) for pair, one in firsts.items() if _odds(one) > UNLIKELY}
        opposites = self._opposites(finding for finding, _ in totals)
        turned = [pair for pair in totals if pair[0] in opposites]
        against = scored({p: self._prompt(rules.agree, p, opposites[p[0]]) for p in turned})
        hopeful = [pair for pair, one in against.items() if totals[pair] + _odds(one) > _HOPELESS]
        plain = scored({pair: self._prompt(rules.agree, pair) for pair in hopeful})
        for pair, one in against.items():
            totals[pair] += _odds(one) - (_odds(plain[pair]) if pair in plain else 0)
        return {pair: firsts[pair] for pair, total in totals.items() if total > CLEAR}

    def _opposites(self, findings: Iterable[str]) -> dict[str, str]:
        prompts = {
            finding: Prompt(
                operator=GRADE,
                node=finding,
                angle="opposite",
                manner=self._rules.opposite,
                context="",
                turns=[self._nodes[finding].label],
                start="-",
                items=1,
            )
            for finding in findings
        }
        answers = self._examiner.settled(prompts, read_list)
        return {finding: item for finding, said in answers.items() for item in first_items(said)}

    def _prompt(self, closed: ClosedQuestion, pair: Pair, opposite: str = "") -> Prompt:
        finding, cause = (self._nodes[name].label for name in pair)
        question = closed.question.format(finding=opposite or finding, cause=cause)
        return yes_or_no(GRADE, closed, question, *pair, angle="contradiction")


def _odds(answer: Question) -> float:
    yes = min(max(answer.score or 0, _LEAST_DOUBT), 1 - _LEAST_DOUBT)
    return math.log(yes / (1 - yes))
