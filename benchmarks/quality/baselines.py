"""Two simpler ways of asking the same model."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from benchmarks.quality.bench import Bench, Labels, Row, Spent
from intel.alphabet.load import find_alphabet, load_alphabet
from intel.alphabet.model import Alphabet, Manner
from intel.graph.scene import DEFAULT_ALPHABET
from intel.interrogation.prompts import Prompt
from intel.interrogation.replies import read_list
from intel.labels.likeness import Lookalikes
from intel.labels.sameness import wording
from intel.migration import released_version
from intel.models.chat import Message, Request

SAMPLES_A_ROUND = 32
"""Over all cases: enough to keep a runtime busy, and few enough to stop near the time allowed."""
RESAMPLING_TEMPERATURE = 0.9
LONG_LIST_TOKENS = 450
LONG_LIST = (
    "{scene} {goal} List 30 different, specific answers, each under eight words, the most likely "
    "first.{hint} Number them from 1 to 30."
)
LONG_HINT = " Cover both what physically happens and the harm done."
SHORT_HINT = " Name what physically happens, and the harm done."


@cache
def built_in(name: str = DEFAULT_ALPHABET) -> Alphabet:
    return load_alphabet(find_alphabet(name, Path()))


@cache
def _manner(name: str) -> Manner:
    """The baselines' prompts were tuned with these, and stay as they are when `intel`'s change."""
    return load_alphabet(released_version(find_alphabet(name, Path()))).wording.lists


def ask_once(bench: Bench, cases: Sequence[Row]) -> Labels:
    with bench.spending("ask-once") as spent:
        lists = _items(bench, list(map(_long_list, cases)), spent)
    return {case["id"]: _by_votes(items) for case, items in zip(cases, lists, strict=True)}


def resample(bench: Bench, cases: Sequence[Row], seconds: float) -> dict[str, Labels]:
    """Ask each goal again and again, until the time for all of them is up. Ranked in two ways."""
    samples = max(math.ceil(SAMPLES_A_ROUND / len(cases)), 4)
    items: Labels = {case["id"]: [] for case in cases}
    with bench.spending("resample") as spent:
        done = 0
        while done < spent.rounds or spent.seconds < seconds:
            requests = [_short_lists(case, done * samples, samples) for case in cases]
            for case, more in zip(cases, _items(bench, requests, spent), strict=True):
                items[case["id"]] += more
            done += 1
            spent.rounds = max(spent.rounds, done)
    rankings = {"resample": _by_votes, "folded": _folded}
    return {name: {c: rank(its) for c, its in items.items()} for name, rank in rankings.items()}


def _long_list(case: Row) -> Request:
    """No examples: after short ones, a model will not write a long list."""
    manner = _manner(case.get("alphabet", DEFAULT_ALPHABET))
    question = LONG_LIST.format(**case, hint=_for_effects(case, LONG_HINT))
    messages = Message("system", manner.instruction), Message("user", question)
    return Request(messages, temperature=0.3, seed=0, closed=False, room=LONG_LIST_TOKENS)


def _short_lists(case: Row, seed: int, samples: int) -> Request:
    manner = _manner(case.get("alphabet", DEFAULT_ALPHABET))
    scene, question = f"Scene: {case['scene']}\n", case["goal"] + _for_effects(case, SHORT_HINT)
    messages = Prompt(operator="", manner=manner, context=scene, turns=[question]).messages()
    return Request(messages, RESAMPLING_TEMPERATURE, seed, closed=False, samples=samples)


def _items(bench: Bench, requests: Sequence[Request], spent: Spent) -> list[list[str]]:
    """For each request, the items of all its replies."""
    model, started = bench.provider.model(), time.monotonic()
    with ThreadPoolExecutor(bench.provider.concurrency) as pool:
        answers = list(pool.map(lambda request: model.ask(request, request.samples), requests))
    spent.add(model.settle(), time.monotonic() - started)
    return [[item for reply in one.replies for item in read_list(reply) or ()] for one in answers]


def _for_effects(case: Row, hint: str) -> str:
    return "" if case.get("direction") == "causes" else hint


def _by_votes(items: list[str]) -> list[str]:
    """Items merge as labels do in `intel`."""
    first = {wording(item): item for item in reversed(items)}
    return [first[said] for said, _ in Counter(map(wording, items)).most_common()]


def _folded(items: list[str]) -> list[str]:
    """With votes and folds by likeness, as in `intel`."""
    grading = built_in().grading
    votes, leaders = (Lookalikes[int](items, n) for n in (grading.likeness, grading.folding))
    for number, item in enumerate(items):
        votes.add(number, item)
    shown = []
    for item in sorted(_by_votes(items), key=lambda item: -len(votes.like(item))):
        if not leaders.like(item):
            leaders.add(len(shown), item)
            shown.append(item)
    return shown
