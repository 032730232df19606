"""From a list item to a label: one plain statement or name, with no hedge and no advice."""

import re
from collections.abc import Iterable, Iterator

from intel.alphabet.model import Form
from intel.graph.scene import MAX_LABEL
from intel.interrogation.english import any_of, gist, listed

_FLAGS = re.IGNORECASE
_EXPLANATION = re.compile(rf": | [-\u2013\u2014] | \(|; |,? {any_of('connectives')}", _FLAGS)
_LEAD_IN = re.compile(
    rf"(?:an? |the )?{any_of('hedging_adjectives')} "
    rf"|{any_of('connectives')} |{any_of('linking_verbs')} |cause (?!of )|(?:it )?depends on "
)
# "Lid - may slip" is one statement, not a name and its explanation.
_DASH_BEFORE_VERB = re.compile(rf"(?::| [-\u2013\u2014]) (?={any_of('modals')})", _FLAGS)
_MAKES_IT = re.compile(
    rf"^{any_of('linking_verbs')} (?![\w' -]*?{any_of('take_to')} to )"
    rf"([\w' -]+?) to (?!{any_of('determiners')})"
)
_HEDGE = re.compile(rf"(?<!is )(?<!are )(?<!more )(?<!less ){any_of('hedges')},? ?", _FLAGS)
_LIKELY_TO = re.compile(r"\b(?:(?:is|are) (?:more )?likely to|tends? to)\b")
_MODAL = re.compile(
    rf"(?<!\bthe )(?<!\ba )(?i:{any_of('modals')}) (?!no longer|not only|of\b)(?P<negated>not )?"
    r"(?P<adverb>(?:also|even|then|still|(?!supply|apply|multiply|reply)\w{3,}ly) )?"
    r"(?P<verb>[a-z]+(?<![^s]s))\b"
)
_ADVICE = re.compile(
    rf"^{any_of('orders')}|^{any_of('orders_before_determiner')} {any_of('determiners')}"
    rf"|{any_of('advice')}",
    _FLAGS,
)
_OWN_CAUSE = re.compile(rf"(\w+) {any_of('causal_prepositions')}(.*)", _FLAGS)


def chained(steps: Iterable[str]) -> list[str]:
    """The steps up to one such as "rust from spray", which starts afresh from another cause."""
    chain: list[str] = []
    for step in steps:
        told = set(gist(" ".join(chain)))
        if told and (own := _OWN_CAUSE.match(step)) and told.isdisjoint(gist(own[1] + own[2])):
            break
        chain.append(step)
    return chain


def each_name(items: Iterable[str]) -> Iterator[str]:
    """Several names may share a line."""
    return (name for item in items for name in item.split(", "))


def label_from(item: str, form: Form, subject: str | None = None) -> str | None:
    """`subject` is what a leading "it" stands for. None if the item is not such a label."""
    text = _uncapitalised(item.rpartition(" > ")[2].strip("\"'*_\u201c\u201d. "))
    text = _MAKES_IT.sub(r"\1 may ", text)
    if form == "statement":
        text = _DASH_BEFORE_VERB.sub(" ", text, count=1)
    while lead_in := _LEAD_IN.match(text):
        text = text[lead_in.end() :]
    text = _EXPLANATION.split(text, maxsplit=1)[0].rstrip("\"'*_\u201d.,!: ")
    if (form != "action" and _ADVICE.search(text)) or text.endswith("?"):
        return None
    text = re.sub(rf"(?<!\ba)(?<!\bthe) {any_of('hedging_nouns')}$", "", text)
    if form == "name":
        text = re.sub(rf"^{any_of('articles')} ", "", text)
    elif subject and text.startswith("it "):
        text = f"the {subject} {text.removeprefix('it ')}"
    text = _HEDGE.sub("", _LIKELY_TO.sub("may", text))
    text = _MODAL.sub(_in_present_tense, text).strip(", ")
    return text if gist(text) and len(text) <= MAX_LABEL else None


def _uncapitalised(text: str) -> str:
    first_word = re.match(r"[^\W_]*", text)
    return text[0].lower() + text[1:] if first_word and first_word[0].istitle() else text


def _in_present_tense(modal: re.Match[str]) -> str:
    subject = re.split(any_of("prepositions"), modal.string[: modal.start()])[0].split()
    head = subject[-1] if subject else ""
    plural = head in listed("plurals") or re.search(r"[^sua']s$", head) is not None
    verb, negated, adverb = modal["verb"], modal["negated"] or "", modal["adverb"] or ""
    if verb == "be":
        return f"{'are' if plural else 'is'} {negated}{adverb}".rstrip()
    if negated:
        return f"{'do' if plural else 'does'} not {adverb}{verb}"
    return adverb + (verb if plural else _third_person(verb))


def _third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search(r"(?:s|x|z|ch|sh|o)$", verb) else f"{verb}s"
