"""Two simpler ways of asking the same model."""

import time
from collections import Counter

from benchmarks.quality.bench import Answer, Bench, Row
from intel.interrogation.labels import label_from
from intel.interrogation.merging import NOBODY
from intel.interrogation.prompts import Prompt
from intel.interrogation.replies import read_list
from intel.models.cache import CachedModel
from intel.models.chat import Message, Request

RESAMPLING_TEMPERATURE = 0.9
LONG_LIST_TOKENS = 450
LONG_LIST = (
    "{scene} {goal} List 30 different, specific answers, each under eight words, the most likely "
    "first.{hint} Number them from 1 to 30."
)
LONG_HINT = " Cover both what physically happens and the harm done."
SHORT_HINT = " Name what physically happens, and the harm done."


def ask_once(bench: Bench, case: Row) -> Answer:
    """No examples: after short ones, a model will not write a long list."""
    started, model = time.monotonic(), bench.model(LONG_LIST_TOKENS)
    instruction = Message("system", bench.alphabet.wording.lists.instruction)
    question = Message("user", LONG_LIST.format(**case, hint=_for_effects(case, LONG_HINT)))
    items = read_list(model.ask(Request((instruction, question), temperature=0.3, seed=0)))
    return _by_votes(case, items or [], model, started)


def resample(bench: Bench, case: Row, seconds: float) -> Answer:
    """Ask the goal again and again, with the instruction and examples that `intel` has."""
    started, model = time.monotonic(), bench.model()
    manner, scene = bench.alphabet.wording.lists, f"Scene: {case['scene']}\n"
    question = case["goal"] + _for_effects(case, SHORT_HINT)
    messages = Prompt(operator="", manner=manner, context=scene, turns=[question]).messages()
    items: list[str] = []
    seed = 0
    while time.monotonic() - started < seconds:
        items += read_list(model.ask(Request(messages, RESAMPLING_TEMPERATURE, seed))) or []
        seed += 1
    return _by_votes(case, items, model, started)


def _for_effects(case: Row, hint: str) -> str:
    return "" if case.get("direction") == "causes" else hint


def _by_votes(case: Row, items: list[str], model: CachedModel, started: float) -> Answer:
    """Items merge as labels do in `intel`, but keep every word, which can only help their score."""
    meanings = [NOBODY.meaning(label_from(item, "statement") or item) for item in items]
    wording = dict(zip(meanings[::-1], items[::-1], strict=True))
    labels = [wording[meaning] for meaning, _ in Counter(meanings).most_common()]
    cost = model.settle()
    tokens = cost.prompt_tokens - cost.reused_tokens + cost.reply_tokens
    return Answer(case["id"], labels, cost.asked + cost.cached, tokens, time.monotonic() - started)
