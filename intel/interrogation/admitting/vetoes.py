"""The closed question that can rule an answer out, such as a measure that does harm."""

from collections.abc import Mapping

from intel.interrogation.asking.examiner import Examiner
from intel.interrogation.asking.prompts import Prompt

DOUBT = 1 / 3
"""The odds of Yes that are enough. To lose a good answer costs less than to keep a harmful one."""


def vetoed(due: Mapping[str, Prompt], examiner: Examiner) -> dict[str, str]:
    """The edges to drop, each with the reason. One that could not be checked is among them."""
    checks, reasons = examiner.settled(due), {}
    for name in due:
        if not (check := checks.get(name)) or check.score is None:
            reasons[name] = "It could not be checked."
        elif check.score >= DOUBT:
            reasons[name] = f"The model did not clearly say No to: {check.question}"
    return reasons
