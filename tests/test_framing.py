"""What a scene states, whom it names, and where its goal starts the parse."""

from pathlib import Path

import pytest

from tests.alphabet import change_operator, change_section
from tests.conftest import write_scene


def given(result, node_type):
    return {n["label"] for n in result.graph["nodes"] if n["given"] and n["type"] == node_type}


def about(result, label):
    return next(node["about"] for node in result.graph["nodes"] if node["label"] == label)


@pytest.mark.parametrize(
    ("scene", "statements"),
    [
        ("The pump runs at max. speed all day.", ["the pump runs at max. speed all day"]),
        ("It runs for 20 min. each day.", ["it runs for 20 min. each day"]),
        ("On 3. March the chiller tripped.", ["on 3. March the chiller tripped"]),
        ("It gets 5 V. Relay K-7 clicks.", ["it gets 5 V", "Relay K-7 clicks"]),
        ("It is at 90 \u00b0C. Pump 2 trips.", ["it is at 90 \u00b0C", "Pump 2 trips"]),
        ("It feeds pump A. The lid is off.", ["it feeds pump A", "the lid is off"]),
        ("It was built by J. A. Lee.", ["it was built by J. A. Lee"]),
        ('It logs "no route." Then it stops.', ['it logs "no route."', "Then it stops"]),
        ("Dr. Lee heard it. It hums.", ["Dr. Lee heard it", "it hums"]),
        (
            "Latency rose to 900 ms. Requests timed out.",
            ["Latency rose to 900 ms", "Requests timed out"],
        ),
        (
            "# Leak\n\n- **ink** runs\n- `K-7` hums\n\n1. it sags\n2. it rots",
            ["Leak", "ink runs", "K-7 hums", "it sags", "it rots"],
        ),
        ("| part | state |\n| - | - |\n| lid | open |", ["part: lid, state: open"]),
        ("A tank leaks\n\nA desk sags\nInk runs", ["a tank leaks", "a desk sags", "Ink runs"]),
        (
            "A tank has leaked since the end of\nJuly, and\nstill does.",
            ["a tank has leaked since the end of July, and still does"],
        ),
    ],
)
def test_each_sentence_item_or_row_is_a_statement(parse, intel, served, scene, statements):
    result = parse({}, scene=scene)
    assert given(result, "happening") == set(statements)
    assert intel("validate", ".", "--strict").code == 0
    before = result.path.read_bytes()
    assert intel("parse", "--from", result.path, "--force", *served).code == 0
    assert result.path.read_bytes() == before


@pytest.mark.parametrize("name", ["notes.md", "notes.txt"])
def test_a_text_file_is_a_scene(intel, served, name):
    Path(name).write_text("Note: a tank leaks.\n\n- a desk sags\n")
    flags = ["--goal", "Why?", "--alphabet", "terse.yaml"]
    assert intel("parse", name, *flags, *served).code == 0
    assert '"a desk sags"' in Path("notes.graph.json").read_text()


def test_a_long_sentence_reaches_the_model_whole(parse, server):
    sentence = f"A tank {'really ' * 40}leaks."
    parse({}, scene=sentence, goal="Why?")
    assert f"why {sentence}" in server.questions


def test_null_is_missing_and_a_number_may_start_with_its_point(intel, served):
    Path(write_scene()).write_text("scene: A tank.\ngoal: null\nfacts: null\n")
    assert "goal" in intel("parse", "scene.yaml", *served).err
    with Path(write_scene()).open("a") as file:
        file.write("facts: null\ndirection: Causes\nsettings: {threshold: .05}\n")
    assert intel("parse", "scene.yaml", *served).code == 0
    assert '"threshold": 0.05' in Path("scene.graph.json").read_text()


def test_the_model_says_what_the_goal_asks_and_that_is_printed_first(parse):
    script = {"past What made it so?": "Yes", "trouble the desk is blue": "Yes"}
    scene = "A tank stands. The desk is blue. To do: list the causes."
    result = parse(script | {"why the desk is blue": ["ink"]}, scene=scene, goal="What made it so?")
    assert (result.graph["scene"]["direction"], list(result.conclusions)) == ("causes", ["ink"])
    assert 'Looking for the causes of "the desk is blue". Participants: desk, tank.' in result.err


@pytest.mark.parametrize(
    ("goal", "troubles", "start"),
    [
        ("Why?", ["the desk is blue", "a wipe is no help"], "the desk is blue"),
        ("Why?", ["a tank drips", "the desk is blue", "a wipe is no help"], "the desk is blue"),
        ("Why?", ["a tank drips"], "a tank drips"),
        ("Why?", [], "a wipe is no help"),
        ("What can this lead to?", ["the desk is blue", "a wipe is no help"], "a wipe is no help"),
    ],
)
def test_without_odds_the_symptom_is_not_a_finding_that_follows_it(parse, goal, troubles, start):
    scene = "A tank drips. The desk is blue. A wipe is no help."
    statements = ("a tank drips", "the desk is blue", "a wipe is no help")
    script = {f"trouble {one}": "Yes" if one in troubles else "No" for one in statements}
    assert f'of "{start}".' in parse(script, scene=scene, goal=goal).err


def test_the_scene_file_can_settle_the_whole_frame(parse, server):
    frame = {"direction": "effects", "subject": ["desk"], "start": ["lamp"]}
    result = parse({}, goal="Why?", participants=["tank", "desk", "lamp"], **frame)
    assert result.graph["frame"] == {"parts": [], "subject": ["desk"], "starts": ["thing:lamp"]}
    assert result.graph["scene"]["direction"] == "effects"
    assert "faults tank" not in server.questions


@pytest.mark.parametrize(("reply", "start"), [("Yes", "thing:tank"), ("No", "thing:desk")])
def test_the_model_says_whether_the_subject_fails_or_is_harmed(parse, reply, start):
    result = parse({"outside Is the desk safe?": reply}, goal="Is the desk safe?")
    assert result.graph["frame"] == {"parts": [], "subject": ["desk"], "starts": [start]}


def test_a_goal_that_is_not_understood_is_an_error(parse):
    result = parse({"past And?": "Hm."}, goal="And?")
    assert (result.code, "unreadable-reply" in result.err) == (1, True)


def test_only_the_first_participant_and_the_models_pick_are_asked_how_they_do_harm(parse, server):
    cast = {
        "participants": ["lamp", "shed", "tank", "desk"],
        "goal": "What can happen to the desk?",
    }
    parse({"actor": ["the leaking tank"]}, scene="A tank and a desk are in a shed.", **cast)
    assert {q.split()[1] for q in server.questions if q.startswith("faults")} == {"lamp", "tank"}


def test_a_failure_of_a_part_is_one_of_the_whole(parse):
    script = {"faults gearbox": ["its bearing seizes"], "faults shed": ["the shed leaks"]}
    cast = {
        "participants": ["gearbox", "bearing", "shed"],
        "goal": "What can go wrong with the gearbox?",
    }
    assert list(parse(script, scene="A gearbox has a bearing.", **cast).conclusions) == [
        "its bearing seizes"
    ]


def test_a_tag_names_its_participant(parse):
    script = {"faults pump P-101": ["the pump seal cracks", "T-101 runs dry"]}
    cast = {"participants": ["pump P-101", "tank T-101"], "goal": "What can happen to T-101?"}
    assert list(parse(script, scene="Pump P-101 fills tank T-101.", **cast).conclusions) == [
        "T-101 runs dry"
    ]


@pytest.mark.parametrize(
    "names",
    [
        ["+15 V supply", "-15 V supply"],
        ["C++ service", "C# service"],
        ["container", "containment"],
        ["boiler (east)", "boiler (west)"],
        ["\u0924\u0947\u0932", "\u0924\u093e\u0932\u093e"],
    ],
)
def test_participants_that_look_alike_stay_two(parse, names):
    result = parse({f"faults {names[0]}": [f"{names[1]} stalls"]}, participants=names)
    assert given(result, "thing") == set(names)
    assert about(result, f"{names[1]} stalls") == names[1:]


def test_a_number_names_no_participant(parse):
    result = parse({"faults tank": ["steam exceeds 2 bar"]}, participants=["tank", "pump 2"])
    assert about(result, "steam exceeds 2 bar") == ["tank"]


def test_the_models_participants_are_spans_of_the_scene_as_written(parse):
    change_section("wording", more_participants="more")
    script = {
        "participants": ["The storage tank, main breaker", "k-7", "unicorn"],
        "participants | more": ["old tank", "mixer M-32"],
    }
    scene = "An old tank, K-7 and mixer M-32 hang on the Main Breaker."
    result = parse(script, scene=scene, participants=None)
    assert given(result, "thing") == {"tank", "Main Breaker", "K-7", "mixer M-32"}


def test_a_piece_of_a_name_is_no_second_participant(parse):
    script = {"participants": ["ink tank", "ink", "pump seal", "pump"]}
    result = parse(
        script, scene="A pump fills an ink tank. The pump seal is old.", participants=None
    )
    assert given(result, "thing") == {"ink tank", "pump seal", "pump"}


def test_a_subject_that_the_participants_lack_is_found_in_the_scene(parse):
    result = parse({}, participants=["desk"], goal="What can go wrong with the tank?")
    assert result.graph["frame"] == {"parts": [], "subject": ["tank"], "starts": ["thing:tank"]}


def test_a_subject_that_only_the_goal_names_becomes_a_participant(parse):
    path = Path("terse.yaml")
    path.write_text(path.read_text().replace("[why]", "[why, what caused]"))
    result = parse({"parts": [], "subject": ["the carpet"]}, goal="What can happen to the carpet?")
    assert result.graph["frame"]["subject"] == ["carpet"]


def test_a_question_is_asked_for_each_angle_and_each_part(parse, server):
    change_operator("why", question="why {angle}", angles=["heat", "dirt"], only="start")
    change_section("edge_types", has={"connects": [{"from": ["happening"], "to": ["thing"]}]})
    suspects = {"edge": "has", "answers": "thing", "modality": "certain", "grade": None}
    change_operator("suspects", like="why", question="suspects", angles=None, **suspects)
    change_operator("blame", like="why", question="blame {partner}", angles=None, aimed="part")
    parse({"suspects": ["lid", "tap"]}, goal="Why?")
    assert {"why heat", "why dirt", "blame lid", "blame tap"} <= set(server.questions)
