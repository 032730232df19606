"""When two labels surely name one event. In any doubt they are two.

"The tank cracks" and "a cracked tank" are one. Every other word counts, and so do their order,
numbers and signs: "drops to 2 bar" is not "drops by 2 bar", and "-5 °C" is not "5 °C".
"""

import re
from functools import lru_cache

from intel.labels.words import ARTICLES, stem

Wording = tuple[str, ...]

_LEFT_OUT = ARTICLES | {"is", "are", "was", "were"}
_SIGNED_NUMBER = r"(?:(?<!\w)[-+])?\d+(?:[.,]\d+)*"
_SYMBOL = r"""[^\w\s.,;:!?'"()\u2018-\u201d-]"""
_TOKEN = re.compile(rf"{_SIGNED_NUMBER}|\w+|{_SYMBOL}")
_MINUS_SIGNS = str.maketrans("\u2212\u2013", "--")
_INFLECTION = re.compile(r"(?:.?(?:ed|ing))?|e|e?s|ings")


@lru_cache(maxsize=8192)
def wording(label: str) -> Wording:
    """Equal for labels that differ only in articles, "is", letter case, punctuation and endings."""
    tokens = _TOKEN.findall(label.translate(_MINUS_SIGNS))
    # After the first word, a capital "A" is a name, as in "pump A".
    words = [
        token.casefold()
        for position, token in enumerate(tokens)
        if token.casefold() not in _LEFT_OUT or (position and token == "A")
    ]
    if len(words) == 2 and words[0].endswith("ed"):
        words.reverse()
    return tuple(map(_uninflected, words)) or (label,)


def _uninflected(word: str) -> str:
    """A stemmer alone would also make "container" and "containment" one word."""
    root = stem(word)
    return root if _INFLECTION.fullmatch(word[len(root) :]) else word.removesuffix("s")
