"""Giving each new link its modality, by its votes, a closed question and the cut-offs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from intel.alphabet.model import Cutoffs, Grading
from intel.graph.index import Index
from intel.interrogation.english import gist
from intel.interrogation.examiner import Examiner
from intel.interrogation.labels import label_from
from intel.interrogation.prompts import Prompt, Prompts
from intel.interrogation.replies import Verdict, read_list, read_verdict
from intel.interrogation.task import Link


class Grade(NamedTuple):
    modality: str | None
    """None drops the link."""
    is_borderline: bool = False


class Grader:
    def __init__(self, index: Index, prompts: Prompts, examiner: Examiner) -> None:
        self._index = index
        self._prompts = prompts
        self._examiner = examiner
        self._grading = index.alphabet.grading

    def grade(self, links: Sequence[Link]) -> None:
        """Set each link's modality; one that is left without is dropped."""
        fresh: dict[str, tuple[Link, Prompt]] = {}
        for link in links:
            step = link.task.step(self._index)
            link.modality, link.condition = step.modality, None
            if step.votes:
                link.modality = _band(step.votes, link.votes)
            elif link.verdict:  # it has gained a vote
                link.modality = self._grade_of(link, link.verdict).modality
            elif step.grade and len(fresh) < self._examiner.left:
                prompt = self._prompts.grade(link)
                if prompt.id() not in self._examiner.questions:
                    fresh.setdefault(prompt.id(), (link, prompt))
        # Those that start alike go together, so that a server can reuse its work.
        asked = sorted(fresh.values(), key=lambda pair: pair[1].context)
        verdicts = self._examiner.ask_each([prompt for _, prompt in asked], read_verdict)
        borderline = []
        for (link, _), verdict in zip(asked, verdicts, strict=True):
            link.grade, link.verdict = verdict.question.id, verdict.value
            if link.verdict:
                link.modality, may_depend = self._grade_of(link, link.verdict)
                if may_depend:
                    borderline.append(link)
        self._find_conditions(borderline[: self._examiner.left])

    def _grade_of(self, link: Link, verdict: Verdict) -> Grade:
        return grade_of(verdict, self._grading, link.votes, link.cutoffs)

    def _find_conditions(self, links: Sequence[Link]) -> None:
        answers = self._examiner.ask_each(list(map(self._prompts.condition, links)), read_list)
        for link, answer in zip(links, answers, strict=True):
            named = filter(None, (label_from(item, "statement") for item in answer.value or ()))
            asked = set(gist(answer.question.question))
            link.condition = next((one for one in named if not asked.issuperset(gist(one))), None)
            if link.condition:
                link.modality = self._grading.borderline.modality


def grade_of(
    verdict: Verdict, grading: Grading, votes: int = 0, cutoffs: Cutoffs | None = None
) -> Grade:
    scale = cutoffs or grading.cutoffs
    # The borderline range is on the alphabet's own scale, and on no other.
    may_depend = cutoffs is None
    if verdict.score is not None:
        yes = verdict.score * grading.vote_odds**votes
        score = yes / (yes + 1 - verdict.score)
        is_borderline = may_depend and grading.borderline.low <= score < grading.borderline.high
        return Grade(_band(scale, score), is_borderline)
    bands = _highest_first(scale)
    if verdict.word == "yes":
        return Grade(bands[0 if votes else min(1, len(bands) - 1)])
    return Grade(bands[-1], may_depend) if verdict.word == "unsure" else Grade(None)


def _band(scale: Mapping[str, float], reached: float) -> str | None:
    return next((name for name in _highest_first(scale) if reached >= scale[name]), None)


def _highest_first(scale: Mapping[str, float]) -> list[str]:
    return sorted(scale, key=lambda name: (-scale[name], name))
