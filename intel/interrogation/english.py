"""The word lists in english.yaml, and the words of a text."""

import re
from functools import cache, lru_cache
from importlib.resources import files

import snowballstemmer
import yaml

_LISTS: dict[str, str] = yaml.load(
    files(__package__).joinpath("english.yaml").read_text(encoding="utf-8"), yaml.BaseLoader
)
_IRREGULAR = dict(pair.split(":") for pair in _LISTS["irregular"].split())
_WORD = re.compile(r"\d+(?:\.\d+)+|[^\W_]+")


@cache
def listed(name: str) -> frozenset[str]:
    text = _LISTS[name]
    return frozenset(text.split(", ") if "," in text else text.split())


@cache
def any_of(name: str) -> str:
    """A pattern for any whole entry of a list, the longest first."""
    entries = sorted(listed(name), key=lambda entry: (-len(entry), entry))
    return rf"\b(?:{'|'.join(map(re.escape, entries))})(?![\w-])"


@cache
def stems_of(*names: str) -> frozenset[str]:
    return frozenset(stem for name in names for entry in listed(name) for stem in gist(entry))


def words(text: str) -> list[str]:
    return _WORD.findall(re.sub(r"\b(?:ca|wo)?n['\u2019]t|n['\u2019]t", " not", text.casefold()))


@lru_cache(maxsize=4096)
def gist(text: str) -> tuple[str, ...]:
    """The stems of the words that carry meaning, in order."""
    written = words(re.sub(any_of("same_as_stock"), _LISTS["stock"], text.casefold()))
    # A lone letter after a noun is a name, as in "pump A".
    names = {letter.lower() for letter in re.findall(r"(?<=\w )[A-Z]\b", text)}
    return tuple(
        "not" if word in listed("negations") else _stem(word)
        for word in written
        if word not in listed("fillers") or word in names
    )


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    # The stemmer would take "reheating" for a form of "reheate".
    base = _IRREGULAR.get(word) or re.sub(r"(?<=[eo]at)(?:ing|ed)$", "", word)
    # A stemmer holds state, and scenes are parsed in threads, so none is shared.
    stem: str = snowballstemmer.stemmer("english").stemWord(base)
    return stem.removesuffix("i") if len(stem) > 4 else stem  # so that "dusty" meets "dust"
