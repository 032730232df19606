"""Where a sentence ends. The library `sentencex` ends one at "max. speed" and "on 3. March"."""

import re
from collections.abc import Iterator

from intel.labels.words import FUNCTION_WORDS, words

_GAP = re.compile(r"[.!?][\"'\u2019\u201d]? (?![a-z])|[\u3002\uff01\uff1f]")
_IN_BRACKETS = re.compile(r"[^()]{0,200}\)")
_TITLE_OR_DAY = re.compile(r"\b(?:Mrs?|Ms|Dr|St|No|vs|Fig|e\.g|i\.e|[Oo]n \d\d?)\. $")
_BEFORE_A_QUANTITY = re.compile(r"(?<=[a-z]\. )\d+ [a-z\u00b0%]{1,3}\b")
_INITIAL = re.compile(r"(?<!\d )(?<!\u00b0)\b[A-Z]\. $")
_LOOK_BACK = 8


def sentences(line: str) -> Iterator[str]:
    start = 0
    for end in (gap.end() for gap in _GAP.finditer(line)):
        if not _goes_on(line, end):
            yield line[start:end].strip()
            start = end
    yield line[start:].strip()


def _goes_on(line: str, at: int) -> bool:
    """As in "Dr. Lee", "on 3. March", "approx. 5 m" and "J. Lee", but not "pump A. It stalls"."""
    back = max(at - _LOOK_BACK, 0)
    if _INITIAL.search(line, back, at):
        following = line[at : at + _LOOK_BACK + 1].partition(" ")[0]
        if following.endswith(".") or FUNCTION_WORDS.isdisjoint(words(following)):
            return True
    return bool(
        _IN_BRACKETS.match(line, at)
        or _TITLE_OR_DAY.search(line, back, at)
        or _BEFORE_A_QUANTITY.match(line, at)
    )
