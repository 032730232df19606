"""The words of a label. Only English function words are known here, and none of any field."""

import re
from functools import lru_cache

ARTICLES = frozenset({"a", "an", "the"})
NEGATIONS = frozenset({"no", "none", "not", "never", "cannot"})
FUNCTION_WORDS = ARTICLES.union(
    re.findall(
        r"\w+",
        """of on in at to into onto by with from for as and or that which due because s it its they
        their this is are was were be been get gets become becomes has have do does can could may
        might will would""",
    )
)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"n['\u2019]t\b", " not", text.casefold()))


def is_negated(text: str) -> bool:
    return not NEGATIONS.isdisjoint(words(text))


@lru_cache(maxsize=32768)
def content(text: str) -> frozenset[str]:
    """The stems of all but the function words."""
    return frozenset(stem(word) for word in words(text) if word not in FUNCTION_WORDS)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    import snowballstemmer  # it loads thirty languages, and most commands stem nothing

    # A stemmer holds state, and scenes are parsed in threads, so none is shared.
    return str(snowballstemmer.stemmer("english").stemWord(word))


def uncapitalised(text: str) -> str:
    """Without the capital that only starts a sentence. "PVC", "K-7" and "Main Breaker" stay."""
    is_ordinary = re.match(r"(?:A|An|The) |[A-Z][a-z]+\b(?! [A-Z][a-z])", text)
    return text[0].lower() + text[1:] if is_ordinary else text


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rsplit(' ', 1)[0]}\u2026"
