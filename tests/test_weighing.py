"""Samples become tallies, tallies become modalities, and what is alike is folded."""

import json

import pytest

import intel
from tests.alphabet import change_operator, change_section
from tests.loop import run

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


def test_votes_weigh_a_link_and_one_request_brings_them_all(sampled):
    result = run({"faults tank": SAMPLES})
    assert result.conclusions == {CRACKS: 0.7, HUMS: 0.4, TILTS: 0.15}
    assert (result.questions.count("faults tank"), result.request("faults tank").samples) == (1, 3)
    assert not [question for question in result.questions if question.startswith("grade")]


def test_a_tally_names_each_question_and_a_sample_counts_once(sampled):
    result = run({"faults tank": ([HUMS, HUMS], [HUMS], "Hm."), "faults tank | more": [HUMS]})
    rounds = {question.id: question.round for question in result.graph.questions}
    (edge,) = result.graph.edges
    assert {rounds[name]: votes for name, votes in edge.tally.items()} == {1: 2, 2: 1}
    assert edge.modality == "likely"


def test_the_completeness_round_sees_the_first_readable_reply(sampled):
    result = run({"faults tank": ("Hm.", intel.Reply(f"1. {HUMS}\n2. the ta", cut=True), [TILTS])})
    assert result.request("faults tank | more").messages[-2].content == f"1. {HUMS}"


def test_equal_confidences_stand_in_the_order_of_their_votes(sampled):
    result = run({"faults tank": ([CRACKS, TILTS],) * 3, "faults tank | more": [TILTS]})
    assert list(result.conclusions.items()) == [(TILTS, 0.7), (CRACKS, 0.7)]


def test_the_answers_about_a_part_count_for_the_whole(sampled):
    script = {
        "parts tank": ["lid"],
        "faults tank": (["the lid slips"],),
        "faults lid": (["the lid slips"],),
    }
    assert run(script).conclusions == {"the lid slips": 0.4}


@pytest.mark.parametrize(("budget", "requests"), [(60, 1), (120, 2), (800, 3)])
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
def test_a_closed_question_can_only_lower_a_link(label, score, confidence):
    change_operator("faults", samples=3, votes=VOTES)
    result = run({"faults tank": SAMPLES, f"grade {label}": score})
    assert result.conclusions.get(label) == confidence


def test_only_the_leaders_get_a_closed_question():
    change_operator("faults", samples=3, votes=VOTES, items=10)
    result = run({"faults tank": ([f"dent {n}" for n in range(20)],) * 3}, budget=30)
    assert 0 < sum(question.startswith("grade") for question in result.questions) < 20


def test_validate_works_a_modality_out_again_and_a_person_may_overrule_it(parse, intel, sampled):
    result = parse({"faults tank": SAMPLES})
    data = result.graph
    for edge in data["edges"]:
        edge["modality"] = "likely"
    result.path.write_text(json.dumps(data))
    assert intel("validate", result.path).out.count("[stale-modality]") == 2
    assert intel("validate", result.path, "--fix", "--strict").code == 0
    assert set(parse({"faults tank": SAMPLES}, "--force").conclusions.values()) == {0.7}


def test_a_vote_is_given_once_so_a_new_idea_passes_a_second_wording(sampled):
    change_section("grading", likeness=0.2, folding=1)
    leaks = ["the seam leaks ink", "the seam leaks ink", "the seam leaks slowly"]
    result = run({"faults tank": (leaks[:1], leaks[1:], [leaks[0], "a lid slips"])})
    assert list(result.conclusions) == [leaks[0], "a lid slips", leaks[2]]
    assert sum(edge.share for edge in result.graph.edges) == pytest.approx(5, abs=0.02)


def test_a_denial_gets_no_vote_from_what_it_denies(folding):
    result = run({"faults tank": (["the lid shuts"], ["the lid shuts"], ["the lid never shuts"])})
    assert result.conclusions == {"the lid shuts": 0.4, "the lid never shuts": 0.15}


def test_the_votes_of_a_link_that_got_a_no_pass_to_the_next_like_it(folding):
    change_operator("faults", grade="grade {answer}")
    result = run(folding | {"grade a seam leaks ink": 0.1})
    assert next(iter(result.conclusions.items())) == ("the seam leaks", 0.4)


def test_an_answer_votes_for_one_that_holds_it_and_is_listed_under_that(folding):
    result = run(folding)
    assert result.conclusions == {"a seam leaks ink": 0.7, HUMS: 0.15}
    (folded,) = intel.explain(result.graph).conclusions[0].folded
    assert folded.id == result.node("the seam leaks").id


@pytest.mark.parametrize("whom", ["leader", "folded"])
def test_a_folded_node_comes_out_when_it_or_its_leader_is_reported_on(folding, whom):
    result = run(folding)
    node = result.node("the seam leaks")
    entries = {
        "leader": {"target": node.folded_under, "verdict": "refuted"},
        "folded": {"target": node.id, "severity": 9},
    }
    assert node.id in [one.node for one in intel.refine(result.graph, entries[whom]).conclusions]


STEPS = ["the seam weeps", "ink runs out", "the varnish softens"]
TO_THE_DESK = {"goal": "What can happen to the desk?"}


class TestSequence:
    @pytest.fixture(autouse=True)
    def stepwise(self):
        change_operator("faults", then="next")

    @pytest.mark.parametrize("reply", [STEPS, [" \u2192 ".join(STEPS)]])
    def test_each_step_hangs_on_the_one_before(self, reply):
        result = run({"faults tank": reply})
        assert result.conclusions == dict(zip(STEPS, (0.7, 0.49, 0.343), strict=True))

    def test_what_hung_on_a_dropped_step_goes_with_it(self):
        result = run({"faults tank": STEPS, "grade ink runs out": 0.1})
        assert result.found == {"the seam weeps"}

    def test_nothing_follows_from_what_is_ruled_out(self):
        result = run({"faults tank": ["the tank falls", "ink"]}, ruled_out=["the tank falls"])
        assert not result.conclusions

    def test_an_aimed_one_ends_at_its_aim(self):
        change_operator("faults", aimed="victim")
        assert list(run({"faults tank": STEPS}, **TO_THE_DESK).conclusions) == STEPS[-1:]

    def bridged(self, samples):
        change_operator("faults", then=None, grade=None, votes={"rare": 1}, aimed="victim")
        change_operator("next", grade=None, votes={"rare": 1})
        bridge = {"question": "bridge {partner}", "votes": {"likely": 2, "rare": 1}}
        change_operator("bridge", like="faults", aimed="answer", then="next", **bridge)
        change_operator("faults", samples=samples)
        chain = ["ink wets the desk", "the damp desk rots"]
        return run({"faults tank": ["the desk rots"], "bridge the desk rots": chain}, **TO_THE_DESK)

    def test_an_answer_that_came_in_one_jump_is_listed_under_the_chain_to_it(self):
        result = self.bridged(samples=2)
        assert result.conclusions == {"the damp desk rots": 0.49}
        assert result.node("the desk rots").folded_under == result.node("the damp desk rots").id

    def test_a_chain_that_was_told_where_to_end_is_no_vote_for_that(self):
        conclusions = self.bridged(samples=1).conclusions
        assert conclusions == {"the desk rots": 0.15, "the damp desk rots": 0.0225}

    def test_depth_holds_it_back(self):
        assert list(run({"faults tank": STEPS}, depth=2).conclusions) == STEPS[:2]

    @pytest.mark.parametrize("budget", [6, 12, 13, 19, 26])
    def test_the_budget_holds(self, budget):
        def endless(request):
            return 0.75 if request.closed else [f"step {request.seed} {n}" for n in range(20)]

        result = run({"*": endless}, budget=budget)
        assert len(result.questions) == len(result.graph.questions) <= budget

    def test_a_step_has_the_share_of_what_it_leads_to(self):
        for name in ("faults", "next"):
            change_operator(name, samples=3, votes=VOTES, grade=None)
        chains = tuple([first, "the desk rots"] for first in ("ink drips", "air cools", "sap runs"))
        assert run({"faults tank": chains}).conclusions["the desk rots"] == 0.49

    def test_a_step_has_no_share_of_what_another_reply_goes_on_to(self):
        for name in ("faults", "next"):
            change_operator(name, samples=5, votes={"likely": 4, "rare": 1}, grade=None)
        chains = [["ink drips", "wood swells", "the desk rots"]] * 4
        change_operator("faults", aimed="victim")
        other = ["sap runs", "wood swells", "the desk creaks"]
        result = run({"faults tank": (*chains, other)}, **TO_THE_DESK)
        assert [self.into(result, one) for one in ("ink drips", "sap runs")] == ["likely", "rare"]

    def into(self, result, label):
        (edge,) = (edge for edge in result.graph.edges if edge.to == result.node(label).id)
        return edge.modality

    def test_the_chain_whose_steps_other_chains_bear_out_takes_the_votes(self):
        change_operator("faults", samples=3, aimed="victim")
        for name in ("faults", "next"):
            change_operator(name, grade=None, votes={"likely": 2, "rare": 1})
        chains = (
            ["a beaver arrives", "the desk rots"],
            ["ink drips", "the desk rots"],
            ["ink drips down", "the desk slowly rots"],
        )
        result = run({"faults tank": chains}, **TO_THE_DESK)
        firsts = [self.into(result, one) for one in ("ink drips", "a beaver arrives")]
        assert firsts == ["likely", "rare"]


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
