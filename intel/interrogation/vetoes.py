"""The closed question that can rule an answer out, such as a measure that does harm."""

from collections.abc import Mapping

from intel.alphabet.model import ClosedQuestion
from intel.graph.index import Index
from intel.interrogation.examiner import Examiner
from intel.interrogation.prompts import Prompts

DOUBT = 1 / 3
"""The odds of Yes that are enough. To lose a good answer costs less than to keep a harmful one."""


class Vetoes:
    def __init__(self, index: Index, examiner: Examiner) -> None:
        self._index = index
        self._examiner = examiner

    def against(self, edges: Mapping[str, ClosedQuestion], prompts: Prompts) -> dict[str, str]:
        """The edges to drop, each with the reason. One that could not be checked is among them."""
        due = {name: prompts.veto(self._index.edges[name], veto) for name, veto in edges.items()}
        reasons = {}
        for name, check in zip(due, self._examiner.settled(list(due.values())), strict=True):
            if not check or check.score is None:
                reasons[name] = "It could not be checked."
            elif check.score >= DOUBT:
                reasons[name] = f"The model did not clearly say No to: {check.question}"
        return reasons
