"""Each mechanism finds something that nothing else does."""

from pathlib import Path

import pytest

from tests.server import question_in


def rewrite_alphabet(old, new, after=""):
    path = Path("terse.yaml")
    head, mark, tail = path.read_text().partition(after or "format")
    path.write_text(head + mark + tail.replace(old, new, 1))


def switch_off(operator):
    """Keep an operator from being asked, by giving it to the other direction."""
    rewrite_alphabet("[effects]", "[causes]", after=f"  {operator}:\n")


def edges(result, edge_type):
    return [edge for edge in result.graph["edges"] if edge["type"] == edge_type]


def test_a_chain_multiplies_its_weights(parse):
    result = parse(
        {
            "faults tank": ["the tank cracks"],
            "next the tank cracks": ["ink runs over the desk"],
            "grade ink runs over the desk": 0.6,
        }
    )
    assert result.code == 0
    assert result.conclusions == {"the tank cracks": 0.7, "ink runs over the desk": 0.28}
    assert "0.28 = 0.7 x 0.4" in result.out


@pytest.mark.parametrize("asks_what_else", [True, False])
def test_a_conclusion_is_lost_without_the_completeness_round(parse, asks_what_else):
    if not asks_what_else:
        rewrite_alphabet("completeness: more", "completeness: thanks", after="  faults:\n")
    result = parse(
        {
            "faults tank": ["the tank hums"],
            "faults tank | more": ["the seam weeps"],
            "next the seam weeps": ["the desk warps"],
        }
    )
    assert ("the desk warps" in result.conclusions) == asks_what_else


def test_every_expansion_has_both_rounds_and_each_edge_names_its_own(parse, server):
    result = parse({"faults tank": ["the tank hums"], "faults tank | more": ["the seam weeps"]})
    asked = [question for question in server.questions if not question.startswith("grade")]
    firsts = {question for question in asked if not question.endswith("| more")}
    assert set(asked) == firsts | {f"{question} | more" for question in firsts}
    rounds = {question["id"]: question["round"] for question in result.graph["questions"]}
    assert {edge["to"]: rounds[edge["question"]] for edge in result.graph["edges"]} == {
        "happening:the-tank-hums": 1,
        "happening:the-seam-weeps@tank": 2,
    }


LIFT = {
    "faults tank": ["the desk is sticky"],
    "kind the desk is sticky": ["sugary surface"],
    "usually sugary surface": ["ants arrive"],
}


@pytest.mark.parametrize("lifts", [True, False])
def test_a_conclusion_is_lost_without_the_lift(parse, lifts):
    if not lifts:
        switch_off("lift")
    assert parse(LIFT).conclusions.get("ants arrive") == (0.49 if lifts else None)


def test_a_lift_comes_down_as_a_derived_edge_and_asks_the_class_without_the_scene(parse, server):
    result = parse(LIFT)
    (up,), (down,), (derived,) = (edges(result, name) for name in ("of_kind", "usually", "then"))
    assert derived["via"] == [up["id"], down["id"]]
    assert (derived["from"], derived["to"]) == (up["from"], "happening:ants-arrive@desk")
    body = server.bodies[server.questions.index("usually sugary surface")]
    assert "tank" not in str(body["messages"])


def test_a_class_is_asked_once_and_serves_each_member_separately(parse, server):
    late_member = {
        "faults tank | more": ["the lid slips"],
        "grade the lid slips": 0.35,
        "next the lid slips": ["the tank is sticky"],
        "kind the tank is sticky": ["sugary surfaces"],
    }
    result = parse(LIFT | late_member)
    assert server.questions.count("usually sugary surface") == 1
    confidence = {one["node"]: one["confidence"] for one in result.graph["conclusions"]}
    assert confidence["happening:ants-arrive@desk"] == 0.49
    assert confidence["happening:ants-arrive@tank"] == 0.0735


BRANCHES = {
    "faults tank": ["fumes settle on the desk"],
    "faults desk": ["the desk lamp sparks"],
    "meet fumes settle on the desk + the desk lamp sparks": ["the desk ignites"],
}


@pytest.mark.parametrize("interacts", [True, False])
def test_a_conclusion_is_found_only_by_interaction(parse, interacts):
    if not interacts:
        switch_off("meet")
    assert parse(BRANCHES).conclusions.get("the desk ignites") == (0.343 if interacts else None)


def test_only_independent_branches_that_touch_the_same_participant_are_paired(parse, server):
    parse(
        {
            "faults tank": ["the tank hums", "the desk shakes", "the desk dulls"],
            "next the desk shakes": ["the desk creeps"],
            "faults desk": ["the desk tilts"],
        }
    )
    pairs = {q for q in server.questions if q.startswith("meet") and not q.endswith("more")}
    assert {pair for pair in pairs if "a tank stands" not in pair} == {
        f"meet the desk {verb} + the desk tilts" for verb in ("creeps", "dulls", "shakes")
    }


def test_what_the_scene_says_of_the_victim_is_a_premise_and_never_a_start(parse, server):
    script = {
        "faults tank": ["mist drifts to the desk"],
        "meet mist drifts to the desk + the desk is unvarnished": ["the desk swells"],
    }
    scene = "A tank leaks. The desk is unvarnished."
    result = parse(script, scene=scene, goal="What can happen to the desk?")
    assert result.conclusions["the desk swells"] == 0.49
    assert "next the desk is unvarnished" not in server.questions


@pytest.mark.parametrize(
    ("first", "paired"), [("A tank is full", True), ("A tank is in use", False)]
)
def test_two_facts_meet_unless_one_says_nothing(parse, first, paired):
    script = {f"meet a{first[1:]} + the desk tilts": ["ink slops"]}
    result = parse(script, scene=f"{first}. The desk tilts.", goal="What can this lead to?")
    assert result.conclusions == ({"ink slops": 0.7} if paired else {})


def test_what_befalls_a_part_befalls_the_whole_but_a_heading_is_no_conclusion(parse):
    script = {"faults tank": ["the drawer jams", "drawer problems", "the lamp dims"]}
    scene = "A tank stands above the drawer of a desk."
    result = parse(script, scene=scene, goal="What can happen to the desk?")
    assert list(result.conclusions) == ["the drawer jams"]


def endless_noise(body):
    question = question_in(body)
    if question.startswith("grade"):
        return 0.9
    if question.startswith("next noise") and not question.endswith("more"):
        return [f"{question.removeprefix('next ')} {twig}" for twig in "xyz"]
    return "None"


@pytest.mark.parametrize(("goal", "reached"), [("the desk", True), ("everything", False)])
def test_a_noisy_branch_sinks_under_the_gradient(parse, server, goal, reached):
    server.otherwise = endless_noise
    script = {
        "faults tank": ["noise one", "noise two", "sap lands on the desk"],
        "next sap lands on the desk": ["the varnish softens"],
        "next the varnish softens": ["the veneer peels"],
        "next the veneer peels": ["the wood splinters"],
    }
    result = parse(script, "--budget", 80, goal=f"What can happen to {goal}?")
    assert ("the wood splinters" in result.conclusions) == reached


def test_all_five_modalities_arise_and_a_clear_no_drops_the_link(parse):
    result = parse(
        {
            "parts tank": ["valve"],
            "faults tank": ["it hums", "it sweats", "it dents", "it bulges"],
            "faults tank | more": ["it sings"],
            "grade the tank sweats": 0.75,
            "condition grade the tank sweats": ["the air is muggy"],
            "grade the tank dents": 0.6,
            "grade the tank bulges": 0.35,
            "grade the tank sings": 0.1,
        }
    )
    graded = {e["to"]: (e["modality"], e.get("condition")) for e in result.graph["edges"]}
    assert graded == {
        "thing:valve@tank": ("certain", None),
        "happening:the-tank-hums": ("likely", None),
        "happening:the-tank-sweats": ("conditional", "the air is muggy"),
        "happening:the-tank-dents": ("possible", None),
        "happening:the-tank-bulges": ("rare", None),
    }


def test_a_borderline_link_with_no_condition_keeps_its_band(parse):
    result = parse({"faults tank": ["the tank sweats"], "grade the tank sweats": 0.75})
    assert result.conclusions == {"the tank sweats": 0.4}


def test_votes_raise_a_link(parse):
    rewrite_alphabet("grading:\n", "grading:\n  vote_odds: 2\n")
    lists = {"faults tank": ["it hums"], "faults tank | more": ["it dents"]}
    result = parse(lists | {"grade the tank hums": 0.6, "grade the tank dents": 0.6})
    assert result.conclusions == {"the tank hums": 0.7, "the tank dents": 0.4}


def test_a_why_question_looks_for_the_causes_of_the_event_it_names(parse, server):
    result = parse(
        {"why the desk is blue": ["ink spilled"], "why ink spilled": ["a cat jumped"]},
        scene="The desk is blue. The tank is old.",
        goal="Why is the desk blue?",
    )
    assert result.graph["scene"]["direction"] == "causes"
    assert result.conclusions == {"ink spilled": 0.7, "a cat jumped": 0.49}
    assert "why the tank is old" not in server.questions


def test_only_what_touches_the_goal_is_a_conclusion_and_a_stock_answer_never_is(parse):
    script = {
        "faults tank": ["the tank hums", "the desk stops working", "the desk gets damaged"],
        "next the desk stops working": ["drawers jam"],
    }
    result = parse(script, goal="What can happen to the desk?")
    assert result.found == {"the tank hums", "the desk stops working", "drawers jam"}
    assert list(result.conclusions) == ["drawers jam"]


def test_participants_are_asked_for_and_must_be_in_the_scene(parse):
    result = parse({"participants": ["The tank", "desk", "unicorn"]}, participants=None)
    given = {node["label"]: node["quote"] for node in result.graph["nodes"]}
    sentence = "A tank stands above a desk."
    assert given == {"tank": sentence, "desk": sentence, "a tank stands above a desk": sentence}


def test_a_second_round_finds_the_participants_that_the_first_left_out(parse):
    rewrite_alphabet("  condition:", "  more_participants: more\n  condition:")
    script = {"participants": ["tank", "July"], "participants | more": ["ink tank", "desk"]}
    result = parse(script, scene="In July an ink tank stands above a desk.", participants=None)
    assert {n["label"] for n in result.graph["nodes"] if n["type"] == "thing"} == {"tank", "desk"}


def test_an_answer_that_only_names_a_participant_can_be_read_as_a_place(parse):
    label = 'if_participant: "{node} reaching the {answer}"\n    edge:'
    rewrite_alphabet("edge:", label, after="  next:\n")
    result = parse({"faults tank": ["ink"], "next ink": ["the desk", "the tank"]})
    assert result.found == {"ink", "ink reaching the desk"}


def test_an_ordinary_setting_makes_nothing_likely_but_an_event_that_is_asked_about_does(parse):
    rewrite_alphabet("grading:\n", "grading:\n  setting_cutoffs: {possible: 0.5}\n")
    script = {"next a tank stands above a desk": ["shade"]}
    assert parse(script).conclusions == {"shade": 0.4}
    assert parse(script, "--force", goal="What can this lead to?").conclusions == {"shade": 0.7}


def test_what_is_ruled_out_is_never_proposed(parse):
    result = parse({"faults tank": ["it falls", "it hums"]}, ruled_out=["the tank falls"])
    assert list(result.conclusions) == ["the tank hums"]
    assert result.graph["observations"] == [
        {"target": "happening:the-tank-falls", "verdict": "refuted", "author": "scene"}
    ]
