"""Each mechanism finds something that nothing else does."""

import pytest

from intel import Observation
from tests.alphabet import change_operator, change_section, switch_off
from tests.loop import run


def test_a_chain_multiplies_its_weights():
    result = run(
        {
            "faults tank": ["the tank cracks"],
            "next the tank cracks": ["ink runs over the desk"],
            "grade ink runs over the desk": 0.6,
        }
    )
    assert result.conclusions == {"the tank cracks": 0.7, "ink runs over the desk": 0.28}


@pytest.mark.parametrize("asks_what_else", [True, False])
def test_a_conclusion_is_lost_without_the_completeness_round(asks_what_else):
    if not asks_what_else:
        change_operator("faults", completeness="thanks")
    result = run(
        {
            "faults tank": ["the tank hums"],
            "faults tank | more": ["the seam weeps"],
            "next the seam weeps": ["the desk warps"],
        }
    )
    assert ("the desk warps" in result.conclusions) == asks_what_else


def test_every_expansion_has_both_rounds_and_each_edge_names_its_own():
    result = run({"faults tank": ["the tank hums"], "faults tank | more": ["the seam weeps"]})
    asked = [question for question in result.questions if not question.startswith("grade")]
    firsts = {question for question in asked if not question.endswith("| more")}
    assert set(asked) == firsts | {f"{question} | more" for question in firsts}
    rounds = {question.id: question.round for question in result.graph.questions}
    assert {edge.to: rounds[edge.question] for edge in result.graph.edges} == {
        "happening:the-tank-hums": 1,
        "happening:the-seam-weeps@tank": 2,
    }


LIFT = {
    "faults tank": ["the desk is sticky"],
    "kind the desk is sticky": ["sugary surface"],
    "usually sugary surface": ["ants arrive"],
}


@pytest.mark.parametrize("lifts", [True, False])
def test_a_conclusion_is_lost_without_the_lift(lifts):
    if not lifts:
        switch_off("lift")
    assert run(LIFT).conclusions.get("ants arrive") == (0.49 if lifts else None)


def test_a_lift_comes_down_as_a_derived_edge_and_asks_the_class_without_the_scene():
    result = run(LIFT)
    (up,), (down,), (derived,) = (result.edges(name) for name in ("of_kind", "usually", "then"))
    assert derived.via == (up.id, down.id)
    assert (derived.sources, derived.to) == (up.sources, "happening:ants-arrive@desk")
    assert "tank" not in str(result.request("usually sugary surface").messages)


def test_each_member_of_a_class_gets_its_own_judgement():
    down = {"question": "usually {node}", "completeness": "more", "edge": "usually"}
    change_operator("lift", down=down | {"answers": "happening", "grade": "grade {node}: {answer}"})
    other = {"faults desk": ["the tank is sticky"], "kind the tank is sticky": ["sugary surfaces"]}
    result = run(LIFT | other | {"grade the tank is sticky: ants arrive": 0.1})
    assert result.node("ants arrive").about == ("desk",)


def test_two_facts_meet():
    script = {"meet a tank is full + the desk tilts": ["ink slops"]}
    result = run(script, scene="A tank is full. The desk tilts.", goal="What can this lead to?")
    assert result.conclusions == {"ink slops": 0.7}


THREE_THINGS = {
    "scene": "A tank and a lamp stand on a desk.",
    "participants": ["desk", "tank", "lamp"],
}


def let_things_meet(**keys):
    joint = {"connects": [{"from": ["thing", "happening"], "to": ["happening"]}], "premises": 2}
    change_section("edge_types", together=joint)
    asked = {"asked_of": ["thing"], "only": "involved", "question": "mix {node} + {partner}"}
    change_operator("mix", like="meet", **asked | keys)


def test_things_meet_where_the_goal_names_none_of_them():
    let_things_meet()
    result = run({"mix lamp + tank": ["the fumes ignite"]}, **THREE_THINGS)
    assert result.conclusions == {"the fumes ignite": 0.7}
    (edge,) = result.edges("together")
    assert edge.sources == ("thing:lamp", "thing:tank")
    assert {"mix desk + lamp", "mix desk + tank"} < set(result.questions)


@pytest.mark.parametrize(
    "goal",
    ["What can go wrong with the tank?", "What can happen to the desk?", "What can this lead to?"],
)
def test_things_do_not_meet_where_the_goal_asks_about_something(goal):
    let_things_meet()
    result = run({}, **THREE_THINGS, goal=goal)
    assert not [question for question in result.questions if question.startswith("mix")]


def test_what_is_said_of_things_alone_and_in_pairs_is_counted_together():
    weighed = {"votes": {"likely": 3, "rare": 1}, "grade": None}
    let_things_meet(**weighed)
    change_operator("faults", **weighed)
    script = {
        "mix desk + *": ["the lamp falls"],
        "faults lamp": ["the lamp falls", "the lamp hums"],
    }
    assert run(script, **THREE_THINGS).conclusions == {"the lamp falls": 0.7, "the lamp hums": 0.15}


def test_each_thing_that_the_model_finds_in_the_scene_is_asked_about_at_once():
    script = {"participants": ["desk", "tank", "lamp"], "faults desk": ["the desk sags"]}
    questions = run(script, **THREE_THINGS | {"participants": []}).questions
    assert questions.index("faults lamp") < questions.index("next the desk sags")


def test_only_what_touches_the_subject_is_a_conclusion():
    script = {
        "faults tank": ["the tank hums", "the desk shakes"],
        "next the desk shakes": ["drawers jam"],
    }
    result = run(script, goal="What can happen to the desk?")
    assert list(result.conclusions) == ["the desk shakes", "drawers jam"]


BRANCHES = {
    "faults tank": ["fumes settle on the desk"],
    "faults desk": ["the desk lamp sparks"],
    "meet fumes settle on the desk + the desk lamp sparks": ["the desk ignites"],
}


@pytest.mark.parametrize("interacts", [True, False])
def test_a_conclusion_is_found_only_by_interaction(interacts):
    if not interacts:
        switch_off("meet")
    assert run(BRANCHES).conclusions.get("the desk ignites") == (0.343 if interacts else None)


def test_only_independent_branches_that_touch_the_same_participant_are_paired():
    result = run(
        {
            "faults tank": ["the tank hums", "the desk shakes", "the desk dulls"],
            "next the desk shakes": ["the desk creeps"],
            "faults desk": ["the desk tilts"],
        }
    )
    pairs = {q for q in result.questions if q.startswith("meet") and not q.endswith("more")}
    assert {pair for pair in pairs if "a tank stands" not in pair} == {
        f"meet the desk {verb} + the desk tilts" for verb in ("creeps", "dulls", "shakes")
    }


def test_what_the_scene_says_of_the_victim_is_a_premise_and_never_a_start():
    script = {
        "faults tank": ["mist drifts to the desk"],
        "meet mist drifts to the desk + the desk is unvarnished": ["the desk swells"],
    }
    scene = "A tank leaks. The desk is unvarnished."
    result = run(script, scene=scene, goal="What can happen to the desk?")
    assert result.conclusions["the desk swells"] == 0.49
    assert "next the desk is unvarnished" not in result.questions


def endless_noise(request):
    name = request.question.removeprefix("next ")
    return [] if request.follows else [f"{name} {twig}{len(name)}" for twig in "xyz"]


@pytest.mark.parametrize(("goal", "reached"), [("the desk", True), ("everything", False)])
def test_a_noisy_branch_sinks_under_the_gradient(goal, reached):
    script = {
        "faults tank": ["noise one", "noise two", "sap lands on the desk"],
        "next sap lands on the desk": ["the varnish softens"],
        "next the varnish softens": ["the veneer peels"],
        "next the veneer peels": ["the wood splinters"],
        "next noise*": endless_noise,
    }
    result = run(script, budget=80, goal=f"What can happen to {goal}?")
    assert ("the wood splinters" in result.conclusions) == reached


def test_all_five_modalities_arise_and_a_clear_no_drops_the_link():
    result = run(
        {
            "parts tank": ["valve"],
            "faults tank": [
                "the tank hums",
                "the tank sweats",
                "the tank dents",
                "the tank bulges",
            ],
            "faults tank | more": ["the tank sings"],
            "grade the tank sweats": 0.75,
            "condition grade the tank sweats": ["the air is muggy"],
            "grade the tank dents": 0.6,
            "grade the tank bulges": 0.35,
            "grade the tank sings": 0.1,
        }
    )
    graded = {e.to: (e.modality, e.condition) for e in result.graph.edges}
    assert graded == {
        "thing:valve@tank": ("certain", None),
        "happening:the-tank-hums": ("likely", None),
        "happening:the-tank-sweats": ("conditional", "the air is muggy"),
        "happening:the-tank-dents": ("possible", None),
        "happening:the-tank-bulges": ("rare", None),
    }


def test_the_set_start_of_a_condition_is_no_part_of_it():
    change_section("wording", condition_start="- if")
    script = {"faults tank": ["sweat"], "grade sweat": 0.75, "condition *": ["If the air is muggy"]}
    assert [edge.condition for edge in run(script).graph.edges] == ["the air is muggy"]


def test_a_borderline_link_with_no_condition_keeps_its_band():
    result = run({"faults tank": ["the tank sweats"], "grade the tank sweats": 0.75})
    assert result.conclusions == {"the tank sweats": 0.4}


def test_a_why_question_looks_for_the_causes_of_the_event_it_names():
    result = run(
        {
            "why the desk is blue": ["ink spilled"],
            "why ink spilled": ["a cat jumped"],
        },
        scene="The desk is blue. The tank is old.",
        goal="Why is the desk blue?",
    )
    assert result.graph.scene.direction == "causes"
    assert result.conclusions == {"ink spilled": 0.7, "a cat jumped": 0.49}
    assert "why the tank is old" not in result.questions


def test_participants_are_asked_for_and_must_be_in_the_scene():
    result = run({"participants": ["The tank", "desk", "unicorn"]}, participants=None)
    given = {node.label: node.quote for node in result.graph.nodes}
    sentence = "A tank stands above a desk."
    assert given == {"tank": sentence, "desk": sentence, "a tank stands above a desk": sentence}


def test_what_is_ruled_out_is_never_proposed():
    result = run({"faults tank": ["the tank falls", "the tank hums"]}, ruled_out=["the tank falls"])
    assert list(result.conclusions) == ["the tank hums"]
    refuted = Observation(target="happening:the-tank-falls", verdict="refuted", author="scene")
    assert result.graph.observations == (refuted,)
