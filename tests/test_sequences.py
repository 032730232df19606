"""Replies that tell a chain step by step, votes across questions, and restated conclusions."""

import pytest

from tests.test_mechanisms import rewrite_alphabet

SAME = "  same: {question: 'same {node} = {answer}', cutoff: 0.9, instruction: Yes or no.}\n"
STEPS = ["the seam weeps", "ink runs out", "the varnish softens"]


@pytest.fixture
def stepwise():
    rewrite_alphabet("    edge:", "    then: next\n    edge:", after="  faults:\n")


@pytest.mark.usefixtures("stepwise")
class TestSequence:
    def test_each_step_hangs_on_the_one_before(self, parse, intel):
        result = parse({"faults tank": STEPS})
        assert result.conclusions == dict(zip(STEPS, (0.7, 0.49, 0.343), strict=True))
        assert intel("validate", "--strict", result.path).code == 0

    def test_a_step_that_is_dropped_or_says_nothing_is_passed_over(self, parse):
        steps = [STEPS[0], "it gets damaged", *STEPS[1:]]
        result = parse({"faults tank": steps, "grade ink runs out": 0.1})
        assert result.conclusions == {"the seam weeps": 0.7, "the varnish softens": 0.49}

    def test_nothing_follows_from_what_is_ruled_out(self, parse):
        result = parse({"faults tank": ["the tank falls", "ink"]}, ruled_out=["the tank falls"])
        assert not result.conclusions

    def test_depth_holds_it_back(self, parse):
        assert list(parse({"faults tank": STEPS}, "--depth", 2).conclusions) == STEPS[:2]

    @pytest.mark.parametrize("budget", [12, 13, 19, 26])
    def test_the_budget_holds(self, parse, server, budget):
        server.otherwise = lambda body: (
            0.75 if "logprobs" in body else [f"step {body['seed']} {n}" for n in range(20)]
        )
        result = parse({}, "--budget", budget)
        assert len(server.bodies) == len(result.graph["questions"]) <= budget


@pytest.mark.parametrize(("then", "said"), [("nxt", "Did you mean `next`"), ("lift", "`then`")])
def test_a_sequence_must_go_on_by_a_plain_operator(intel, then, said):
    rewrite_alphabet("    edge:", f"    then: {then}\n    edge:", after="  faults:\n")
    result = intel("validate", "terse.yaml")
    assert (result.code, said in result.out) == (1, True)


@pytest.mark.parametrize("priority", [0.9, 0.1], ids=["same wave", "later wave"])
def test_a_link_that_another_question_proposes_rises_without_a_second_grade(
    parse, server, priority
):
    again = (
        f"  again: {{kind: expand, asked_of: [thing], directions: [effects], priority: {priority},"
        " question: 'again {node}', completeness: more, edge: suffers, answers: happening,"
        " grade: 'grade {answer}'}\n"
    )
    rewrite_alphabet("operators:\n", f"operators:\n{again}")
    rewrite_alphabet("grading:\n", "grading:\n  vote_odds: 2\n")
    script = {"faults tank": ["it hums", "it dents"], "again tank": ["it hums"]}
    result = parse(script | {"grade the tank hums": 0.4, "grade the tank dents": 0.4})
    assert result.conclusions == {"the tank hums": 0.7, "the tank dents": 0.4}
    assert server.questions.count("grade the tank hums") == 1


@pytest.mark.parametrize(
    ("other", "score", "merges"),
    [
        ("ink puddles form", 0.95, True),
        ("ink puddles form", 0.85, False),
        ("ink does not pool", 0.95, False),
        ("ink pools on the desk", 0.95, False),
    ],
)
def test_a_restated_conclusion_merges_unless_it_negates_or_befalls_another(
    parse, other, score, merges
):
    rewrite_alphabet("  verdicts:", f"{SAME}  verdicts:")
    script = {"faults tank": ["ink pools", other], f"same ink pools = {other}": score}
    nodes = {node["label"]: node["aliases"] for node in parse(script).graph["nodes"]}
    assert (nodes["ink pools"], other in nodes) == ([other] * merges, not merges)


def test_of_a_cause_and_its_effect_in_one_item_only_the_new_half_is_taken(parse):
    script = {"faults tank": ["rust causes pinholes", "heat can cause desk to warp"]}
    assert parse(script).found == {"pinholes", "the desk warps"}
    script["why a tank stands above a desk"] = ["haste leads to bad planning"]
    assert parse(script, "--force", goal="Why?").found == {"haste"}


def test_a_participant_is_kept_in_the_words_of_the_scene(parse):
    script = {"participants": ["storage tank, desk", "standing", "lamp on the old desk"]}
    result = parse(script, participants=None)
    assert {n["label"] for n in result.graph["nodes"] if n["type"] == "thing"} == {"tank", "desk"}


def test_a_place_is_asked_after_what_stands_in_it(parse, server):
    scene = "A tank stands over a shed. A desk is in the shed."
    cast = {"participants": ["tank", "shed", "desk"], "goal": "What can happen to the desk?"}
    parse({"faults tank": ["ink"]}, "--concurrency", 1, scene=scene, **cast)
    assert server.questions.index("next ink") < server.questions.index("faults shed")


def test_an_answer_about_a_value_is_kept_and_one_about_worth_is_not(parse):
    script = {"faults tank": ["gauge shows a stale value", "resale value drops"]}
    assert parse(script).found == {"gauge shows a stale value"}
