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

    def test_it_ends_where_the_reply_turns_to_another_cause(self, parse):
        steps = [STEPS[0], "drips from the seam", "rust from spray", "the legs give way"]
        assert parse({"faults tank": steps}).found == set(steps[:2])

    def test_an_aimed_one_ends_at_its_aim(self, parse):
        rewrite_alphabet("    edge:", "    aimed: true\n    edge:", after="  faults:\n")
        result = parse({"faults tank": STEPS}, goal="What can happen to the desk?")
        assert list(result.conclusions) == STEPS[-1:]

    def test_a_bystander_is_not_asked_how_it_does_harm(self, parse, server):
        rewrite_alphabet("    edge:", "    aimed: true\n    edge:", after="  faults:\n")
        cast = {"participants": ["tank", "shed", "desk"], "goal": "What can happen to the desk?"}
        parse({}, scene="A tank stands in a shed. A desk is near.", **cast)
        assert {q for q in server.questions if q.startswith("faults")} == {
            "faults tank",
            "faults tank | more",
        }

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


@pytest.mark.parametrize(
    ("one", "other", "merges"),
    [
        ("the tank sweats", "the tank perspires", True),
        ("the pump fails", "the valve fails", False),
        ("ink pools", "paper curls", False),
    ],
)
def test_labels_are_compared_if_they_share_a_subject_or_a_telling_word(parse, one, other, merges):
    rewrite_alphabet("  verdicts:", f"{SAME}  verdicts:")
    result = parse({"faults tank": [one, other], f"same {one} = {other}": 0.99})
    assert len(result.found) == (1 if merges else 2)


@pytest.mark.parametrize(
    ("one", "other", "merges"),
    [
        ("ink runs", "ink runs down", True),
        ("pump winds up", "pump winds down", False),
        ("fan turns on", "fan turns off", False),
        ("air flows in", "air flows out", False),
    ],
)
def test_a_particle_makes_no_new_conclusion_unless_it_is_an_opposite(parse, one, other, merges):
    assert len(parse({"faults tank": [one, other]}).found) == (1 if merges else 2)


def test_votes_alone_can_weigh_a_link(parse, server):
    votes = "votes: {likely: 2, possible: 1, rare: 0}"
    rewrite_alphabet("grade: grade {answer}", votes, after="  faults:\n")
    script = {"faults tank": ["it hums", "it dents"], "faults tank | more": ["ink", "it sings"]}
    confidences = {"the tank hums": 0.7, "the tank dents": 0.4, "ink": 0.4, "the tank sings": 0.15}
    assert parse(script).conclusions == confidences
    assert not [question for question in server.questions if question.startswith("grade")]


@pytest.mark.parametrize(
    ("weighing", "said"),
    [("votes: {likly: 1}", "`likely`"), ("votes: {rare: 0}\n    modality: rare", "just one")],
)
def test_votes_name_modalities_and_stand_alone(intel, weighing, said):
    rewrite_alphabet("grade: grade {answer}", weighing, after="  faults:\n")
    result = intel("validate", "terse.yaml")
    assert (result.code, said in result.out) == (1, True)


def test_a_name_and_what_it_may_do_are_one_statement(parse):
    script = {"faults tank": ["Lid - may slip, causing a spill", "Rust: the seam is eaten away"]}
    assert parse(script).found == {"lid slips", "rust"}


def test_of_a_cause_and_its_effect_in_one_item_only_the_new_half_is_taken(parse):
    script = {"faults tank": ["rust causes pinholes", "heat can cause desk to warp"]}
    script["faults tank | more"] = ["ink causes stress to paper"]
    assert parse(script).found == {"pinholes", "desk warps", "stress to paper"}
    script["why a tank stands above a desk"] = ["haste leads to bad planning"]
    assert parse(script, "--force", goal="Why?").found == {"haste"}


def test_a_participant_is_kept_in_the_words_of_the_scene(parse):
    script = {"participants": ["storage tank, desk", "standing", "lamp on the old desk"]}
    result = parse(script, participants=None)
    assert {n["label"] for n in result.graph["nodes"] if n["type"] == "thing"} == {"tank", "desk"}


def test_a_name_pieced_from_the_scene_does_not_double_a_participant(parse):
    script = {"participants": ["ink tank", "standing tank", "desk"]}
    result = parse(script, scene="An ink tank is standing above a desk.", participants=None)
    things = {node["label"] for node in result.graph["nodes"] if node["type"] == "thing"}
    assert things == {"ink tank", "desk"}


def test_a_place_acts_if_nothing_else_does(parse, server):
    scene, goal = "Rain falls on a tank. A desk is near.", "What can happen to the desk?"
    parse({"faults tank": ["ink"]}, "--concurrency", 1, scene=scene, goal=goal)
    assert server.questions.index("next ink") < server.questions.index("faults desk")


def test_the_verb_of_a_goal_names_no_participant(parse):
    cast = {"participants": ["lead", "desk"], "goal": "What can this lead to?"}
    result = parse({"next the lead frays": ["the desk burns"]}, scene="The lead frays.", **cast)
    assert list(result.conclusions) == ["the desk burns"]


def test_an_answer_that_restates_what_was_asked_about_merges_into_it(parse):
    rewrite_alphabet("  verdicts:", f"{SAME}  verdicts:")
    script = {"faults tank": ["ink pools"], "next ink pools": ["puddles spread"]}
    assert parse(script | {"same ink pools = puddles spread": 0.99}).found == {"ink pools"}


def test_a_place_is_asked_after_what_stands_in_it(parse, server):
    scene = "A tank stands over a shed. A desk is in the shed."
    cast = {"participants": ["tank", "shed", "desk"], "goal": "What can happen to the desk?"}
    parse({"faults tank": ["ink"]}, "--concurrency", 1, scene=scene, **cast)
    assert server.questions.index("next ink") < server.questions.index("faults shed")


def test_an_answer_about_a_value_is_kept_and_one_about_worth_is_not(parse):
    script = {"faults tank": ["gauge shows a stale value", "resale value drops"]}
    assert parse(script).found == {"gauge shows a stale value"}
