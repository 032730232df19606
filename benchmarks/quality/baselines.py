"""Two simpler ways of asking the same model. docs/benchmarks.md says how they were tuned."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import zip_longest
from pathlib import Path

from benchmarks.quality.bench import Bench, Labels, Row, Spent
from intel.alphabet.load import find_alphabet, load_alphabet
from intel.alphabet.model import Alphabet
from intel.graph.scene import DEFAULT_ALPHABET
from intel.interrogation.asking.replies import read_list
from intel.labels.likeness import Holders, shared_out
from intel.labels.sameness import wording
from intel.models.chat import Message, Request

SAMPLES_A_ROUND = 32
"""Over all cases: enough to keep a runtime busy, and few enough to stop near the time allowed."""
TOKENS_AN_ITEM = 15
ROLES = {"physical": "a failure analyst", "software": "an expert site reliability engineer"}
INSTRUCTION = (
    "You are {}. Answer with a list of short sentences, each under ten words. No headings."
)
QUESTION = "{scene} {goal} List {items} different answers, the most likely first. {hint}"


@cache
def built_in(name: str = DEFAULT_ALPHABET) -> Alphabet:
    return load_alphabet(find_alphabet(name, Path()))


def ask_once(bench: Bench, cases: Sequence[Row]) -> Labels:
    with bench.spending("ask-once") as spent:
        lists = _items(bench, [_request(case, 30, 0.3) for case in cases], spent)
    return {
        case["id"]: list({wording(item): item for item in items}.values())
        for case, items in zip(cases, lists, strict=True)
    }


def resample(bench: Bench, cases: Sequence[Row], seconds: float) -> dict[str, Labels]:
    """Ask each goal again and again, until the time for all of them is up. Ranked in two ways."""
    samples = max(math.ceil(SAMPLES_A_ROUND / len(cases)), 2)
    items: Labels = {case["id"]: [] for case in cases}
    with bench.spending("resample") as spent:
        done = 0
        while done < spent.rounds or spent.seconds < seconds:
            requests = [_request(case, 12, 0.9, done * samples, samples) for case in cases]
            for case, more in zip(cases, _items(bench, requests, spent), strict=True):
                items[case["id"]] += more
            done += 1
            spent.rounds = max(spent.rounds, done)
    rankings = {"resample": _by_votes, "folded": _folded}
    return {name: {c: rank(its) for c, its in items.items()} for name, rank in rankings.items()}


def _request(case: Row, items: int, temperature: float, seed: int = 0, samples: int = 1) -> Request:
    role = ROLES[case.get("alphabet", DEFAULT_ALPHABET)]
    question = QUESTION.format(**case, items=items, hint=_hint(case))
    messages = Message("system", INSTRUCTION.format(role)), Message("user", question)
    room = items * TOKENS_AN_ITEM
    return Request(messages, temperature, seed, False, samples, start="1. The", room=room)


def _hint(case: Row) -> str:
    if case.get("alphabet") == "software":
        return "Each names a component and what it did."
    if case.get("direction") == "causes":
        return "Each names a part and its fault."
    if "go wrong" in case["goal"]:
        return "Each names a part and how it fails."
    return "Name what physically happens next, and how people get hurt."


def _items(bench: Bench, requests: Sequence[Request], spent: Spent) -> list[list[str]]:
    """For each request, the first items of all its replies, then the second, and so on."""
    model, started = bench.provider.model(), time.monotonic()
    with ThreadPoolExecutor(bench.provider.concurrency) as pool:
        answers = list(pool.map(lambda request: model.ask(request, request.samples), requests))
    spent.add(model.settle(), time.monotonic() - started)
    lists = ([read_list(reply) or () for reply in one.replies] for one in answers)
    return [[item for place in zip_longest(*its) for item in place if item] for its in lists]


def _by_votes(items: list[str]) -> list[str]:
    """Items merge as labels do in `intel`."""
    first = {wording(item): item for item in reversed(items)}
    return [first[said] for said, _ in Counter(map(wording, items)).most_common()]


def _folded(items: list[str]) -> list[str]:
    """With the votes shared out, and folded, as in `intel`."""
    grading = built_in().grading
    leaders, shown = Holders(items), []
    for item in shared_out(Counter(items), items, grading.likeness):
        if not leaders.of(item, grading.folding):
            leaders.add(item, item)
            shown.append(item)
    return shown
