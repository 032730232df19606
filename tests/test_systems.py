"""A whole machine, part by part, on the built-in alphabets with a scripted model."""

import csv
import io
import re
from collections import Counter
from pathlib import Path

import openpyxl
import pytest
import yaml

import intel
from tests.conftest import write_scene

PARTS = [
    {"name": "gauge", "tag": "LG-1", "function": "reads the level of the tank"},
    {"name": "switch", "function": "stops the filling at a high level of the tank"},
    {"name": "drive", "parts": [{"name": "motor", "parts": ["bearing"]}, "bearing"]},
]
RIG = {"scene": "A rig fills drums.", "goal": "What can go wrong with the rig?", "parts": PARTS}
MODES = ["sticks fast", "cracks open", "overheats badly", "drifts slowly"]


def modes(request):
    part = re.search(r"of the (.*)\.", request.follows or request.question)[1]
    return [] if request.follows else [f"the {part} {mode}" for mode in MODES]


def row(request):
    failure = (request.follows or request.question).partition(": ")[2]
    if request.follows:
        return ["Cause: a second cause", "Prevention: wedge the trip", "Detection: listen"]
    return [
        f"Effect: trouble after {failure}",
        "End effect: no drum is filled",
        f"Cause: grit before {failure}",
        f"Prevention: guard against {failure}",
        "Detection: none",
    ]


SCRIPT = {
    "List 8 failure modes of the *": modes,
    "Failure: *": row,
    '"wedge the trip"*': 0.9,
    "*protective device*": 0.1,
    "Is one of them*": 0.1,
}


def parse(script=None, scene=RIG, **keywords):
    model = intel.ScriptedModel({**(script or {}), **SCRIPT, **(script or {})})
    Path("rig.yaml").write_text(yaml.safe_dump(scene))
    graph = intel.parse("rig.yaml", model=model, output="rig.graph.json", force=True, **keywords)
    assert intel.validate("rig.graph.json") == []
    return graph, model


def rows(graph, **keywords):
    return list(csv.DictReader(io.StringIO(intel.export(graph, format="csv", **keywords)[1:])))


def test_every_part_gets_whole_rows():
    listed = rows(parse()[0])
    parts = ["gauge LG-1", "switch", "drive", "motor", "bearing (motor)", "bearing (drive)"]
    assert list(Counter(one["Item"] for one in listed).items()) == [(part, 8) for part in parts]
    first, second = (one for one in listed if one["Failure mode"] == "the gauge LG-1 sticks fast")
    assert first | {"Function": PARTS[0]["function"], "End effect": "no drum is filled"} == first
    assert first["Effect"] == second["Effect"] == "trouble after the gauge LG-1 sticks fast"
    assert [
        [one[name] for name in ("Cause", "Prevention", "Detection")] for one in (first, second)
    ] == [
        ["grit before the gauge LG-1 sticks fast", "guard against the gauge LG-1 sticks fast", ""],
        ["a second cause", "", "listen"],
    ]


def test_a_measure_that_defeats_a_safeguard_is_dropped_with_its_reason():
    graph, _ = parse()
    assert "wedge the trip" not in {node.label for node in graph.nodes}
    reasons = {one.refused.get("wedge the trip", "")[:21] for one in graph.questions}
    assert reasons == {"", "The model did not cle"}


@pytest.mark.parametrize("budget", [14, 33, 90, 150])
def test_no_part_gets_more_before_the_others_have_as_much(budget):
    graph, model = parse(budget=budget)
    assert len(model.requests) <= budget
    whole = Counter(one["Item"] for one in rows(graph) if one["Cause"].startswith("grit"))
    listed = {one["Item"] for one in rows(graph)}
    assert len(listed) == 6
    assert max(whole[part] for part in listed) - min(whole[part] for part in listed) <= 1


def test_failures_with_no_details_are_left_out_unless_asked_for():
    graph, notes = parse(budget=110)[0], []
    short = rows(graph, progress=lambda event: notes.append(event.text))
    assert all(one["Cause"] for one in short)
    assert len({one["Failure mode"] for one in rows(graph, top=100)}) == 24
    assert re.match(r"Left out: \d+ failures with no cause", notes[0])


def test_a_question_does_not_grow_with_the_system():
    def longest(size):
        parts = [{"name": f"valve {n:03}", "function": f"feeds line {n:03}"} for n in range(size)]
        _, model = parse(scene=RIG | {"parts": parts}, budget=2 * size + 2)
        return max(len(one.messages[-1].content) for one in model.requests)

    assert longest(200) == longest(20)


def test_two_parts_fail_together_only_if_one_guards_the_other():
    script = {"What is the worst outcome if*": ["the drum overflows"]}
    assert "the drum overflows" not in {one["Effect"] for one in rows(parse(script)[0])}

    def guards(request):
        return float(all(name in request.messages[-1].content for name in ("gauge LG-1", "switch")))

    (joint,) = (
        one
        for one in rows(parse(script | {"Is one of them*": guards})[0])
        if "+" in one["Failure mode"]
    )
    assert (joint["Item"], joint["Effect"]) == ("gauge LG-1; switch", "the drum overflows")


def test_the_parts_are_read_from_the_text():
    scene = {
        "scene": "A rig has a hose. It has a clamp. It has a spout. It has a scale. Rain falls.",
        "goal": RIG["goal"],
    }
    named = ["rig", "hose", "clamp", "spout", "scale", "rain"]
    graph, _ = parse({"Which things or people*": named, 'Is "rain"*': 0.1}, scene)
    assert [part.node for part in graph.frame.parts] == [f"entity:{name}" for name in named[:-1]]
    assert rows(graph)[0]["Function"] == "A rig has a hose."


def test_the_default_budget_grows_with_the_parts(intel):
    scene = write_scene(**RIG, alphabet=None, participants=None)
    said = intel("parse", scene, "--dry-run").out
    assert ("at most 490 questions" in said, "each of 6 parts" in said) == (True, True)
    assert "at most 60 questions" in intel("parse", scene, "--dry-run", "--budget", 60).out


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        (["pump", "Pump"], "`Pump` cannot be told from another part"),
        ([{"name": "pump", "funktion": "lifts"}], "Did you mean `function`?"),
        ([["pump"]], "`parts.0` must hold"),
        (["?"], "no word"),
    ],
)
def test_a_bad_tree_is_refused_with_its_cause(intel, parts, said):
    result = intel("parse", write_scene(parts=parts), "--dry-run")
    assert (result.code, said in result.err) == (2, True), result.err


def deviations(request):
    if request.follows:
        return ["Other than: none"]
    return [
        "No: no flow passes",
        "More: the flow is too high",
        "Less: the flow is too low",
        "Reverse: none",
    ]


def study():
    def consequences(request):
        return (
            []
            if request.follows
            else ["Consequence: a spill", "Cause: a stuck valve", "Safeguard: a bund"]
        )

    script = {
        "Which three of*": ["flow"],
        "Parameter: *": deviations,
        "Deviation: *": consequences,
    }
    return parse(script, RIG | {"alphabet": "process", "parts": ["feed line"]})[0]


def test_a_hazop_has_its_own_worksheet():
    listed = rows(study())
    assert {
        (one["Node"], one["Parameter"], one["Guide word"], one["Deviation"]) for one in listed
    } == {
        ("feed line", "flow", "no", "no flow passes"),
        ("feed line", "flow", "more", "the flow is too high"),
        ("feed line", "flow", "less", "the flow is too low"),
    }
    assert {(one["Cause"], one["Consequence"], one["Safeguard"]) for one in listed} == {
        ("a stuck valve", "a spill", "a bund")
    }


@pytest.mark.parametrize("made", [study, lambda: parse()[0]])
@pytest.mark.parametrize("name", ["sheet.csv", "sheet.xlsx"])
def test_an_unchanged_export_changes_nothing(made, name):
    intel.export(graph := made(), name)
    assert intel.refine(graph, name) == graph


@pytest.mark.parametrize("made", [study, lambda: parse()[0]])
def test_a_rating_and_a_wrong_row_come_back(made):
    intel.export(graph := made(), "sheet.xlsx")
    book, before = openpyxl.load_workbook("sheet.xlsx"), rows(graph)
    places = {cell.value: cell.column for cell in book.active[1]}
    book.active.cell(2, places["Severity"], 8)
    book.active.cell(4, places["Status"], "wrong")
    book.save("sheet.xlsx")
    after = rows(intel.refine(graph, "sheet.xlsx"))
    assert after[0] == before[0] | {
        "Severity": "8",
        "Confidence": after[0]["Confidence"],
        "Path": "",
    }
    assert {one["ID"] for one in before} - {one["ID"] for one in after} == {before[2]["ID"]}


def test_refining_a_sheet_shows_what_it_lacks():
    Path("team.csv").write_text(
        "Subsystem,Component,Failure mode,Cause\n"
        "Gauge,Wire,Sticks fast,Ice\nSwitch,Wire,Chafed,Rubbing\nHeater,Element,Burnt out,Age\n"
    )
    Path("rig.yaml").write_text(yaml.safe_dump(RIG))
    model = intel.ScriptedModel(SCRIPT)
    graph = intel.refine(intel.import_sheet("team.csv", scene="rig.yaml"), model=model)
    added = Counter(one["Item"] for one in rows(graph)[3:])
    assert (added["gauge LG-1"], added["switch"], added["Heater"]) == (6, 8, 8)
    asked = model.requests[model.questions.index("List 8 failure modes of the switch.")]
    assert "Already listed: Chafed\n" in asked.messages[-1].content
    assert intel.validate(graph) == []


def test_refine_lists_the_new_failures_by_part(intel, server, served):
    Path("team.csv").write_text("Item,Failure mode,Cause\nValve,Stuck,Ice\n")
    script = {
        "List 8 failure modes of the Valve.": ["the valve is stuck fast", "the seat cracks"],
        "Failure: the seat cracks": ["Effect: a drip"],
    }
    server.otherwise = lambda body: next(
        (script[asked] for asked in script if asked in body["messages"][-1]["content"]), "None"
    )
    assert intel("import", "team.csv").code == 0
    said = intel("refine", "team.graph.json", *served).out
    assert said.startswith("Valve\n  the seat cracks\n1 more failure with rows.")


def test_a_sheet_survives_a_new_parse_of_its_system():
    Path("team.csv").write_text(
        "Subsystem,Part,Failure mode,Cause\nGauge,Wire,Chafed,Rubbing\nHeater,Coil,Open,Age\n"
    )
    Path("rig.yaml").write_text(yaml.safe_dump(RIG))
    before = rows(intel.import_sheet("team.csv", scene="rig.yaml", output="rig.graph.json"))
    assert rows(parse()[0])[:2] == before


def test_parts_are_plain_participants_where_the_goal_asks_why():
    scene = RIG | {"scene": "A rig spills.", "goal": "Why does the rig spill?"}
    graph, _ = parse({"Why does*": ["the switch is dead"]}, scene)
    assert (graph.frame.parts, intel.explain(graph).conclusions[0].about) == ((), ("switch",))
