"""From a verdict on a link to its modality, by the alphabet's cut-offs."""

from intel.alphabet.model import Grading, Step
from intel.interrogation.replies import Verdict


def modality_for(verdict: Verdict, votes: int, step: Step, grading: Grading) -> str | None:
    """None drops the link. `votes` is how strongly the lists backed the answer."""
    bands = sorted((step.cutoffs or grading.cutoffs).items(), key=lambda band: (-band[1], band[0]))
    if verdict.score is not None:
        return next((name for name, cutoff in bands if verdict.score >= cutoff), None)
    if verdict.word == "no":
        return None
    if verdict.word == "unsure":
        return bands[-1][0]
    return bands[0 if votes > 1 else min(1, len(bands) - 1)][0]


def is_borderline(verdict: Verdict, step: Step, grading: Grading) -> bool:
    if step.cutoffs:
        return False  # the range belongs to the alphabet's own scale
    if verdict.score is None:
        return verdict.word == "unsure"
    return grading.borderline.low <= verdict.score < grading.borderline.high
