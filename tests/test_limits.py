"""Each of the four limits stops or prunes a parse, and the budget holds whatever the model says."""

import random

import pytest

from intel import Reply
from intel.graph.model import Stop
from tests.loop import run

CHAIN = {"faults tank": ["step 1"]} | {f"next step {n}": [f"step {n + 1}"] for n in range(1, 30)}
WORDS = ["tank", "desk", "lid", "hum", "dent", "ink", "seam", "tilt", "glow", "not", "sap"]


def erratic(seed):
    """A model that says anything, though always the same to the same question."""

    def reply(request):
        rng = random.Random(f"{seed} {request.question} {request.seed}")
        if rng.random() < 0.08:
            return rng.choice(["Hm, well.", Reply("- half a li", cut=True)])
        if request.closed:
            return rng.choice([0.95, 0.9, 0.75, 0.6, 0.35, 0.1])
        return [" ".join(rng.sample(WORDS, rng.randint(1, 3))) for _ in range(rng.randint(1, 6))]

    return reply


def test_depth_holds_a_chain_back():
    result = run(CHAIN, depth=3)
    assert result.found == {"step 1", "step 2", "step 3"}
    assert result.graph.stop == Stop("exhausted", 1, 0, ("happening:step-3@tank",))


def test_the_threshold_holds_back_what_is_below_it_and_not_what_is_on_it():
    result = run(CHAIN, threshold=0.49)
    assert result.found == {"step 1", "step 2", "step 3"}
    assert result.graph.stop.held_by_threshold == 1


def test_dry_rounds_stop_a_parse_that_finds_nothing_new():
    result = run({"faults tank": ["hum", "dent", "tilt", "glow"]}, dry_rounds=2)
    assert result.graph.stop.reason == "dry"
    assert result.graph.stop.unexplored


def test_an_unreadable_reply_is_not_a_dry_round():
    assert run({"*": "Well now."}, dry_rounds=1).graph.stop.reason == "exhausted"


def test_the_budget_stops_a_parse():
    result = run(CHAIN, budget=30, depth=30, threshold=0)
    assert result.graph.stop.reason == "budget"


def test_flags_win_over_the_scene_file(parse):
    result = parse(CHAIN, "--depth", 1, settings={"depth": 4, "budget": 50})
    assert (result.found, result.graph["settings"]["budget"]) == ({"step 1"}, 50)
    assert "Stopped on exhausted" in result.out


@pytest.mark.parametrize("seed", range(8))
def test_any_replies_give_a_valid_graph_within_the_budget(seed):
    budget = 14 + 13 * seed
    result = run(
        {"*": erratic(seed)}, budget=budget, participants=None if seed % 2 else ["tank", "desk"]
    )
    assert len(result.questions) == len(result.graph.questions) <= budget
