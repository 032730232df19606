"""From a verdict on a link to its modality, by the alphabet's cut-offs."""

from typing import NamedTuple

from intel.alphabet.model import Grading, Step
from intel.interrogation.replies import Verdict


class Grade(NamedTuple):
    modality: str | None
    """None drops the link."""
    is_borderline: bool = False


def grade(verdict: Verdict, votes: int, step: Step, grading: Grading) -> Grade:
    """An answer has a vote for heading its list, for being in the first, and for each repeat."""
    bands = sorted((step.cutoffs or grading.cutoffs).items(), key=lambda band: (-band[1], band[0]))
    # The borderline range is on the alphabet's own scale, not on a step's.
    may_depend = step.cutoffs is None
    if verdict.score is not None:
        yes = verdict.score * grading.vote_odds**votes
        score = yes / (yes + 1 - verdict.score)
        return Grade(
            next((name for name, cutoff in bands if score >= cutoff), None),
            may_depend and grading.borderline.low <= score < grading.borderline.high,
        )
    if verdict.word == "yes":
        return Grade(bands[0 if votes else min(1, len(bands) - 1)][0])
    return Grade(bands[-1][0], may_depend) if verdict.word == "unsure" else Grade(None)
