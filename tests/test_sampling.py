"""Several replies to one request, from servers that can give them and from those that cannot."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

from intel.alphabet.model import Manner
from intel.interrogation.asking.examiner import Examiner
from intel.interrogation.asking.prompts import Prompt
from intel.interrogation.asking.replies import read_list
from intel.models import client
from intel.models.chat import Message, Request
from intel.models.options import ModelOptions
from intel.models.provider import Provider
from tests.server import choice, refusal

ONE = Request((Message("user", "faults tank"),), temperature=0.8, seed=7, closed=False)
FOUR = replace(ONE, samples=4)
TEXTS = ["seed 7", "seed 8", "seed 9", "seed 10"]


def giving(most):
    def respond(body):
        seeds = range(body["seed"], body["seed"] + min(body.get("n", 1), most))
        return 200, {}, json.dumps({"choices": [choice(f"seed {seed}") for seed in seeds]})

    return respond


def refusing(complaint):
    return lambda body: refusal(400, complaint) if "n" in body else giving(1)(body)


SERVERS = {
    "honoured": (giving(100), 1),
    "capped": (giving(3), 2),
    "ignored": (giving(1), 4),
    "refused by name": (refusing("Unsupported parameter: 'n'."), 4),
    "refused as slots": (refusing("n_cmpl cannot be greater than the number of slots"), 4),
    "refused as candidates": (refusing("Multiple candidates is not enabled for this model"), 4),
}


@pytest.fixture
def ask(server):
    """Each call is a run of its own, on one cache. Gives the texts, and the requests counted."""

    def run(request, budget=10, **options):
        provider = Provider(ModelOptions(model="m", base_url=server.url, **options))
        replies, requests = provider.model().ask(request, budget)
        provider.close()
        return [reply.text for reply in replies], requests

    return run


@pytest.mark.parametrize(("respond", "requests"), SERVERS.values(), ids=SERVERS)
def test_every_sample_comes_is_counted_and_is_kept(ask, server, respond, requests):
    server.intercept = respond
    assert ask(FOUR) == (TEXTS, requests)
    assert ask(FOUR, offline=True) == (TEXTS, requests)


def test_a_refusal_of_n_is_learnt_once(ask, server):
    server.intercept = SERVERS["refused by name"][0]
    ask(FOUR)
    assert ["n" in body for body in server.bodies] == [True, False, False, False, False]


def test_separate_requests_stop_at_the_budget_and_a_larger_one_goes_on(ask, server):
    server.intercept = giving(1)
    assert (ask(FOUR, budget=2), len(server.bodies)) == ((TEXTS[:2], 2), 2)
    assert (ask(FOUR), len(server.bodies)) == ((TEXTS, 4), 4)


def test_a_retry_is_not_counted(ask, server, monkeypatch):
    monkeypatch.setattr(client, "FIRST_WAIT", 0.001)
    server.intercept = lambda body: giving(4)(body) if server.bodies[2:] else refusal(500, "Oops")
    assert ask(FOUR) == (TEXTS, 1)


def test_a_failed_choice_costs_only_itself(ask, server):
    choices = [choice("seed 7"), choice("se", "error"), choice("seed 8")]
    first = 200, {}, json.dumps({"choices": choices})
    server.intercept = lambda body: giving(4)(body) if server.bodies[1:] else first
    assert ask(FOUR) == (TEXTS, 2)


def test_one_sample_sends_no_n(ask, server):
    ask(ONE)
    assert "n" not in server.bodies[0]


def test_samples_need_a_temperature():
    with pytest.raises(ValueError, match="temperature"):
        Request(ONE.messages, temperature=0, seed=0, closed=False, samples=2)


def test_a_server_is_asked_for_the_start_and_its_reply_is_not_altered(ask, server):
    server.otherwise = "A weld gives way."
    assert ask(replace(ONE, start="The lid")) == (["A weld gives way."], 1)
    (message,) = server.bodies[0]["messages"]
    assert (message["role"], message["content"].endswith(": The lid")) == ("user", True)


@pytest.mark.parametrize(("max_tokens", "sent"), [(None, 450), (20, 20)])
def test_a_long_reply_gets_room_unless_the_user_set_the_limit(ask, server, max_tokens, sent):
    ask(replace(ONE, room=450), max_tokens=max_tokens)
    assert server.bodies[0]["max_tokens"] == sent


def test_a_reply_that_the_first_release_cached_is_still_found(ask):
    ask(replace(ONE, seed=0))
    (folder,) = Path("cache/replies").iterdir()
    (folder / "d5f195734048b1dbde3b0cfc27bbb840.json").write_text(
        '{"reply":{"text":"paid for","cut":false,"odds":{},"prompt_tokens":20,'
        '"reused_tokens":0,"reply_tokens":5},"rejected":false}'
    )
    assert ask(ONE, offline=True) == (["paid for"], 1)


def test_questions_with_several_samples_stay_within_the_budget(server):
    server.intercept = giving(1)
    provider = Provider(ModelOptions(model="m", base_url=server.url))
    manner = Manner(instruction="List.")
    prompts = [
        Prompt(operator="x", manner=manner, context="", turns=[f"{n}?"], samples=4, temperature=1)
        for n in range(70)
    ]
    with ThreadPoolExecutor(4) as pool:
        examiner = Examiner(provider.model(), pool, lambda question: None, budget=121)
        examiner.ask_each(prompts, read_list)
    provider.close()
    assert (len(server.bodies), examiner.left) == (120, 1)
