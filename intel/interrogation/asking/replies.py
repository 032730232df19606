"""Reading a reply as a list, a score or a choice. None means that it is not in the asked form."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from intel.graph.model import Question
from intel.graph.scene import MAX_LABEL
from intel.labels.words import is_negated, shortened, uncapitalised, words
from intel.models.chat import Reply
from intel.text import one_line

MAX_REPLY = 20_000
_BULLET = r"[-*+\u2013\u2014]\s+|-(?=[^\W\d])|\u2022\s*"
_NUMBER = r"(?i:step )?\(?\d{1,3}[.):](?!\d)\s*"
_ITEM = re.compile(rf"(?:(?:{_BULLET})(?:{_NUMBER})?|{_NUMBER})(.*)")
_EMPHASIS = re.compile(r"^#+ |\*\*|(?<!\w)__|__(?!\w)|`")
_NOTHING = re.compile(
    r"(?:no )?(?:none|nothing|no|n a|that s all)(?: (?:else|more|others?|further))*"
)
ARROW = re.compile(r" (?:-+>|=>|\u2192) ")
_UNSURE = {"maybe", "sometimes", "possibly", "depends"}


class _Line(NamedTuple):
    indent: int
    text: str


def read_list(reply: Reply) -> list[str] | None:
    """The labels of a list with bullets or numbers, in the model's words."""
    text = whole_lines(reply)
    if says_nothing(text):
        return []
    items = [
        item for item in _outermost(_marked(text)) if words(item)[:1] not in ([], ["i"])
    ]  # "I cannot help" is no answer
    return [as_label(item) for item in items if not says_nothing(item)] if items else None


def steps_of(items: Iterable[str]) -> list[str]:
    """Those of a chain, which may have several on one line."""
    return [step for item in items for step in ARROW.split(item)]


def whole_lines(reply: Reply) -> str:
    text = reply.answer[:MAX_REPLY]
    return text.rpartition("\n")[0] if reply.cut or len(reply.answer) > MAX_REPLY else text


def read_score(reply: Reply) -> float | None:
    """The probability of Yes against No. Where the server gives no odds, it is 1, 0.5 or 0."""
    yes, no = (_odds_of(word, reply) for word in ("yes", "no"))
    # Odds that mostly lie elsewhere are those of some preamble, not of the answer.
    if yes + no > 0.5:
        return round(yes / (yes + no), 4)
    opening = words(reply.answer[:MAX_LABEL])[:2]
    if opening[:1] == ["yes"]:
        return 1.0
    if is_negated(" ".join(opening)) and opening[0] != "i":
        return 0.0
    return None if _UNSURE.isdisjoint(opening) else 0.5


def _odds_of(word: str, reply: Reply) -> float:
    return sum(odds for token, odds in reply.odds.items() if token.strip().casefold() == word)


def _marked(text: str) -> list[_Line]:
    """Without the items under a heading such as "It will not lead to:"."""
    marked, are_denied = [], False
    for line in text.splitlines():
        plain = one_line(_EMPHASIS.sub("", line))
        item = _ITEM.fullmatch(plain)
        if plain.endswith(":"):
            are_denied = is_negated(plain)
        elif item and not are_denied:
            marked.append(_Line(len(line) - len(line.lstrip()), item[1]))
    return marked


def _outermost(lines: list[_Line]) -> list[str]:
    """Nested items only elaborate. If all items have some, they may as well be headings."""
    is_outer = [line.indent <= lines[0].indent + 1 for line in lines]
    if not any(this and following for this, following in pairwise([*is_outer, True])):
        return []
    return [line.text for line, outer in zip(lines, is_outer, strict=True) if outer]


def says_nothing(text: str) -> bool:
    return _NOTHING.fullmatch(" ".join(words(text[:MAX_LABEL]))) is not None


def as_label(item: str) -> str:
    plain = item.strip("*_ ").rstrip(".,;!")
    if quoted := re.fullmatch(r'["\u201c]([^"]*?)\.?["\u201d]', plain):
        plain = quoted[1]
    return shortened(uncapitalised(plain), MAX_LABEL)


def replies_of(asked: Question) -> list[Reply]:
    """Those on record, as the model gave them."""
    odds = {} if asked.score is None else {"Yes": asked.score, "No": 1 - asked.score}
    return [Reply(text, n in asked.cut_replies, odds) for n, text in enumerate(asked.replies)]


def first_items(asked: Question) -> list[str]:
    """That of each reply that has one."""
    return [items[0] for items in map(read_list, replies_of(asked)) if items]
