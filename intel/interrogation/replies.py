"""Reading a model's reply as a list or as a verdict. None means that it is unreadable."""

import re
from typing import Literal, NamedTuple

from intel.graph.scene import MAX_LABEL
from intel.interrogation.english import any_of, listed, words
from intel.models.chat import Reply
from intel.text import one_line

MAX_REPLY = 20_000
_MAX_PLAIN_WORDS = 12
_ITEM = re.compile(r"(?:[-*+\u2013\u2014]\s+|-(?=[^\W\d])|\u2022\s*|\(?\d{1,3}[.):](?!\d)\s*)(.*)")
_EMPHASIS = re.compile(r"^#+ |\*\*|(?<!\w)__|__(?!\w)|`")


class Verdict(NamedTuple):
    word: Literal["yes", "no", "unsure"]
    score: float | None
    """The probability of yes against no, where the server gives odds."""

    def reaches(self, cutoff: float) -> bool:
        return self.word == "yes" if self.score is None else self.score >= cutoff


def read_list(reply: Reply) -> list[str] | None:
    text = reply.answer[:MAX_REPLY]
    if reply.cut or len(reply.answer) > MAX_REPLY:
        text = text.rpartition("\n")[0]
    indented = [
        (len(line) - len(line.lstrip()), one_line(_EMPHASIS.sub("", line)))
        for line in text.splitlines()
        if words(line) and not line.lstrip().startswith("```")
    ]
    items = _marked_items(indented)
    if not items:
        lines = [line for _, line in indented]
        if lines and _says_nothing(lines[0]):
            return []
        items = _unmarked_items(lines)
    if not items or all(re.match(any_of("refusals"), item, re.IGNORECASE) for item in items):
        return None
    kept = (item for item in items if len(item) <= MAX_LABEL and not _says_nothing(item))
    return list(dict.fromkeys(kept))


def read_verdict(reply: Reply) -> Verdict | None:
    yes, no = (
        sum(odds for token, odds in reply.odds.items() if token.strip().casefold() == word)
        for word in ("yes", "no")
    )
    # Odds that mostly lie elsewhere are those of some preamble, not of the answer.
    if yes + no > 0.5:
        return Verdict("yes" if yes > no else "no", round(yes / (yes + no), 4))
    for word in words(reply.answer[:MAX_LABEL])[:2]:
        for meaning in ("yes", "no", "unsure"):
            if word in listed(meaning):
                return Verdict(meaning, None)
    return None


def _marked_items(indented: list[tuple[int, str]]) -> list[str]:
    """The outermost items; those nested under them only elaborate."""
    marked = [(indent, item[1]) for indent, line in indented if (item := _ITEM.fullmatch(line))]
    return [item for indent, item in marked if indent <= marked[0][0] + 1]


def _unmarked_items(lines: list[str]) -> list[str]:
    """Several short lines are a list without bullets; anything else is prose."""
    items = [line for line in lines if not line.endswith(":")]
    is_list = len(items) > 1 and all(
        len(item.split()) <= _MAX_PLAIN_WORDS
        and not re.match(any_of("refusals"), item, re.IGNORECASE)
        for item in items
    )
    return items if is_list else []


def _says_nothing(line: str) -> bool:
    sentence = re.split(r"[.!;]| [-\u2013\u2014(]", line.casefold().replace("\u2019", "'"))[0]
    plain = sentence.replace(",", "").strip("()[]\"'*_ ")
    opening = re.match(any_of("nothing"), plain)
    return opening is not None and set(plain[opening.end() :].split()) <= listed("nothing_fillers")
