"""Samples become tallies, tallies become modalities, and what is alike is folded."""

import json

import pytest

from tests.alphabet import change_operator, change_section
from tests.refine.conftest import write_observations

VOTES = {"likely": 3, "possible": 2, "rare": 1}
CRACKS, HUMS, TILTS = "the tank cracks", "the tank hums", "the tank tilts"
SAMPLES = ([CRACKS, HUMS], [CRACKS, HUMS], [CRACKS, TILTS])


@pytest.fixture
def sampled():
    change_operator("faults", samples=3, votes=VOTES, grade=None)


@pytest.fixture
def folding(sampled):
    change_section("grading", likeness=0.6, folding=0.6)
    return {"faults tank": (["a seam leaks ink"], ["the seam leaks"], ["the seam leaks", HUMS])}


def test_votes_weigh_a_link_and_one_request_brings_them_all(parse, server, sampled):
    result = parse({"faults tank": SAMPLES})
    assert result.conclusions == {CRACKS: 0.7, HUMS: 0.4, TILTS: 0.15}
    assert [
        b["n"] for b in server.bodies if b["messages"][-1]["content"].endswith("faults tank")
    ] == [3]
    assert not [question for question in server.questions if question.startswith("grade")]


def test_a_tally_names_each_question_and_a_sample_counts_once(parse, sampled):
    result = parse({"faults tank": ([HUMS, HUMS], [HUMS], "Hm."), "faults tank | more": [HUMS]})
    rounds = {question["id"]: question["round"] for question in result.graph["questions"]}
    (edge,) = result.graph["edges"]
    assert {rounds[name]: votes for name, votes in edge["tally"].items()} == {1: 2, 2: 1}
    assert (result.code, edge["modality"]) == (0, "likely")


def test_the_completeness_round_sees_the_answers_of_all_samples(parse, server, sampled):
    parse({"faults tank": SAMPLES})
    shown = server.bodies[server.questions.index("faults tank | more")]["messages"][-2]["content"]
    assert shown.splitlines() == [f"- {label}" for label in (CRACKS, HUMS, TILTS)]


def test_equal_confidences_stand_in_the_order_of_their_votes(parse, sampled):
    result = parse({"faults tank": ([CRACKS, TILTS],) * 3, "faults tank | more": [TILTS]})
    assert list(result.conclusions.items()) == [(TILTS, 0.7), (CRACKS, 0.7)]


def test_the_answers_about_a_part_count_for_the_whole(parse, sampled):
    script = {
        "parts tank": ["lid"],
        "faults tank": ["the lid slips"],
        "faults lid": ["the lid slips"],
    }
    assert parse(script).conclusions == {"the lid slips": 0.4}


@pytest.mark.parametrize(("budget", "requests"), [(80, 1), (160, 2), (800, 3)])
def test_a_server_with_one_sample_a_request_gives_more_for_a_larger_budget(
    parse, server, sampled, budget, requests
):
    result = parse({"faults tank": [HUMS]}, "--budget", budget)
    assert server.questions.count("faults tank") == requests
    assert sum(q.get("requests", 1) for q in result.graph["questions"]) == len(server.bodies)


@pytest.mark.parametrize(
    ("label", "score", "confidence"),
    [
        (HUMS, 0.1, None),
        (HUMS, "Probably not.", None),
        (CRACKS, 0.1, 0.15),
        (CRACKS, 0.6, 0.4),
        (HUMS, 0.99, 0.4),
    ],
)
def test_a_closed_question_can_only_lower_a_link(parse, intel, label, score, confidence):
    change_operator("faults", samples=3, votes=VOTES)
    result = parse({"faults tank": SAMPLES, f"grade {label}": score})
    assert result.conclusions.get(label) == confidence
    assert intel("validate", result.path, "--strict").code == 0


def test_only_the_leaders_get_a_closed_question(parse, server):
    change_operator("faults", samples=3, votes=VOTES, items=10)
    parse({"faults tank": ([f"dent {n}" for n in range(20)],) * 3}, "--budget", 30)
    assert 0 < sum(question.startswith("grade") for question in server.questions) < 20


def test_validate_works_a_modality_out_again_and_a_person_may_overrule_it(parse, intel, sampled):
    result = parse({"faults tank": SAMPLES})
    data = result.graph
    for edge in data["edges"]:
        edge["modality"] = "likely"
    result.path.write_text(json.dumps(data))
    assert intel("validate", result.path).out.count("[stale-modality]") == 2
    assert intel("validate", result.path, "--fix", "--strict").code == 0
    assert set(parse({"faults tank": SAMPLES}, "--force").conclusions.values()) == {0.7}


def test_a_late_item_votes_only_for_itself(parse, folding):
    change_operator("faults", items=1)
    result = parse({"faults tank": (["the seam leaks"], [HUMS, "a seam leaks ink"])})
    assert {edge["to"]: edge["modality"] for edge in result.graph["edges"]}[
        "happening:the-seam-leaks@tank"
    ] == "rare"


def test_alike_answers_vote_for_each_other_and_are_listed_under_the_best(parse, folding):
    result = parse(folding)
    leader, *others = result.conclusions
    (folded,) = {"a seam leaks ink", "the seam leaks"} - {leader}
    assert (result.conclusions[leader], others) == (0.7, [HUMS])
    assert folded in result.found
    assert f"Alike: {folded}" in result.out


@pytest.mark.parametrize("whom", ["leader", "folded"])
def test_a_folded_node_comes_out_when_it_or_its_leader_is_reported_on(parse, intel, folding, whom):
    result = parse(folding)
    (node,) = (node for node in result.graph["nodes"] if "folded_under" in node)
    entries = {
        "leader": {"target": node["folded_under"], "verdict": "refuted"},
        "folded": {"target": node["id"], "severity": 9},
    }
    intel("refine", result.path, "--observe", write_observations([entries[whom]]))
    assert result.conclusions[node["label"]] == 0.7


STEPS = ["the seam weeps", "ink runs out", "the varnish softens"]
TO_THE_DESK = {"goal": "What can happen to the desk?"}


class TestSequence:
    @pytest.fixture(autouse=True)
    def stepwise(self):
        change_operator("faults", then="next")

    @pytest.mark.parametrize("reply", [STEPS, [" \u2192 ".join(STEPS)]])
    def test_each_step_hangs_on_the_one_before(self, parse, intel, reply):
        result = parse({"faults tank": reply})
        assert result.conclusions == dict(zip(STEPS, (0.7, 0.49, 0.343), strict=True))
        assert intel("validate", "--strict", result.path).code == 0

    def test_what_hung_on_a_dropped_step_goes_with_it(self, parse, intel):
        result = parse({"faults tank": STEPS, "grade ink runs out": 0.1})
        assert result.found == {"the seam weeps"}
        assert intel("validate", "--strict", result.path).code == 0

    def test_nothing_follows_from_what_is_ruled_out(self, parse):
        result = parse({"faults tank": ["the tank falls", "ink"]}, ruled_out=["the tank falls"])
        assert not result.conclusions

    def test_an_aimed_one_ends_at_its_aim(self, parse):
        change_operator("faults", aimed="victim")
        assert list(parse({"faults tank": STEPS}, **TO_THE_DESK).conclusions) == STEPS[-1:]

    def test_an_answer_that_came_in_one_jump_gets_its_steps(self, parse):
        change_operator("faults", then=None, grade=None, votes={"rare": 1})
        bridge = {"question": "bridge {partner}", "votes": {"likely": 1}}
        change_operator("bridge", like="faults", aimed="answer", then="next", **bridge)
        script = {"faults tank": ["the desk rots"], "bridge the desk rots": STEPS[:1]}
        assert parse(script, **TO_THE_DESK).conclusions == {"the desk rots": 0.49}

    def test_depth_holds_it_back(self, parse):
        assert list(parse({"faults tank": STEPS}, "--depth", 2).conclusions) == STEPS[:2]

    @pytest.mark.parametrize("budget", [6, 12, 13, 19, 26])
    def test_the_budget_holds(self, parse, server, budget):
        server.otherwise = lambda body: (
            0.75 if "logprobs" in body else [f"step {body['seed']} {n}" for n in range(20)]
        )
        result = parse({}, "--budget", budget)
        assert len(server.bodies) == len(result.graph["questions"]) <= budget


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"then": "nxt"}, "Did you mean `next`"),
        ({"then": "lift"}, "`then`"),
        ({"aimed": "answer"}, "needs `then`"),
        ({"votes": {"likly": 1}}, "`likely`"),
        ({"modality": "rare"}, "either a fixed"),
        ({"question": "{angle}"}, "Unknown placeholder"),
    ],
)
def test_an_operator_that_cannot_work_is_a_finding(intel, keys, said):
    change_operator("faults", **keys)
    result = intel("validate", "terse.yaml")
    assert (result.code, said in result.out) == (1, True)
