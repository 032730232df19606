"""What a person wrote is not lost, and does not land on another event or another scene."""

import json
from pathlib import Path

import pytest

from intel.labels.sameness import wording
from tests.conftest import ROOT, SCENE, write_scene
from tests.refine.conftest import (
    CRACKS,
    GRAPH,
    INK,
    RUSTS,
    SCRIPT,
    edges_into,
    node_of,
    write_observations,
)

SAGS = "the desk sags"
TWO_EVENTS = [
    ("pressure rises slowly", "pressure rises suddenly"),
    ("oil in water", "water in oil"),
    ("the tank cools to -5 °C", "the tank cools to 5 °C"),
    ("pressure drops to 2 bar", "pressure drops by 2 bar"),
    ("a crack forms", "a crack grows"),
    ("faulty high-level switch", "ignoring high-level switch malfunction"),
    ("database replication lag", "high load on the database"),
    ("the container leaks", "the containment leaks"),
    ("the heater is on", "the heater is off"),
    ("the level is > 2 m", "the level is < 2 m"),
    ("the C++ service stalls", "the C# service stalls"),
    ("pump A stalls", "the pump stalls"),
]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("The tank cracks.", "a cracked tank"),
        ("the pipes are corroded", "pipe corrodes"),
        ("the belt slipped", "the belt is slipping"),
        ("it cools to \u22125 °C", "it cools to -5°C"),
    ],
)
def test_one_event(one, other):
    assert wording(one) == wording(other)


@pytest.mark.parametrize(("seen", "other"), TWO_EVENTS)
def test_a_verdict_does_not_pass_to_another_event(parse, refine, seen, other):
    parse({})
    refine({"fact": seen, "severity": 9})
    result = refine({"fact": other, "verdict": "refuted"})
    assert (node_of(result, seen)["given"], node_of(result, other)["given"]) == (True, False)


def test_a_target_that_is_only_alike_is_offered_and_not_taken(parse, refine, intel):
    seen, other = "the level drops to 2 m", "the level drops by 2 m"
    parse({"faults tank": [seen]})
    refine({"target": seen, "verdict": "refuted"})
    result = parse({"faults tank": [other]}, "--force", "--cache-dir", "afresh")
    assert result.conclusions == {other: 0.7}
    assert f"Did you mean `{other}`?" in result.err
    assert f"Did you mean `{other}`?" in intel("validate", GRAPH).out


@pytest.mark.parametrize("flags", [[], ["--force"], ["--from", GRAPH]])
@pytest.mark.parametrize("is_copied", [False, True], ids=["typed", "copied and changed"])
def test_a_node_and_a_link_added_by_hand_outlive_a_parse(parse, intel, flags, is_copied):
    first = parse(SCRIPT | {"faults desk": "I cannot help with that."})
    data = first.graph
    assert data["errors"]
    node, edge = (node_of(first, INK), data["edges"][0]) if is_copied else ({}, {})
    data["nodes"].append(node | {"id": "mine", "type": "happening", "label": SAGS})
    ends = {"from": [node_of(first, CRACKS)["id"]], "to": "mine"}
    data["edges"].append(edge | ends | {"id": "link", "type": "then", "modality": "rare"})
    GRAPH.write_text(json.dumps(data))
    for again in (flags, ["--force"]):
        result = parse(SCRIPT, *again)
        assert (result.code, result.conclusions[SAGS]) == (0, 0.105)
        assert len(result.graph["observations"]) == 2
        assert intel("validate", GRAPH, "--strict").code == 0


@pytest.mark.parametrize("was_there", [False, True])
def test_a_file_that_is_saved_during_a_parse_is_kept(parse, server, was_there):
    if was_there:
        parse(SCRIPT, "--cache-dir", "earlier")
    server.intercept = lambda body: GRAPH.write_text("mine") and None
    result = parse(SCRIPT, "--force")
    assert (result.code, GRAPH.read_text()) == (2, "mine")
    assert "changed during this run" in result.err


@pytest.mark.parametrize(
    "texts",
    [
        ("A pump drains a cellar.", "A kettle boils under a shelf."),
        ("A big tank stands above a desk in room 1.", "A big tank stands above a desk in room 2."),
    ],
    ids=["unlike", "alike"],
)
def test_a_fact_follows_its_scene_when_a_batch_is_renumbered(intel, served, texts):
    def parse(order, *flags):
        rows = (SCENE | {"id": str(n), "scene": text} for n, text in enumerate(order))
        Path("scenes.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return intel("parse", "scenes.jsonl", "-o", "graphs", *served, *flags)

    def with_the_fact():
        graphs = (path.read_text() for path in Path("graphs").iterdir())
        return [json.loads(text)["scene"]["scene"] for text in graphs if "flooded" in text]

    parse(texts)
    seen = write_observations([{"fact": "the cellar is flooded"}])
    intel("refine", "graphs/0.graph.json", "--observe", seen)
    result = parse(texts[::-1], "--force")
    assert (result.code, "--from" in result.err, with_the_fact()) == (2, True, [texts[0]])
    Path("graphs").rename("old")
    assert (parse(texts[::-1], "--from", "old").code, with_the_fact()) == (0, [texts[0]])


def test_an_unrelated_scene_gets_a_fact_only_when_asked_to(parsed, refine, parse):
    refine({"fact": "the cellar is flooded"})
    other = {"scene": "A kettle boils under a shelf."}
    assert parse({}, "--force", **other).code == 2
    assert node_of(parse({}, "--from", GRAPH, **other), "the cellar is flooded")["given"]


@pytest.mark.parametrize(
    "edit", [{"scene": "A tank hangs."}, {"goal": "And then?"}, {"facts": ["it is old"]}]
)
def test_a_graph_is_checked_against_the_scene_beside_it(parsed, intel, edit):
    assert intel("validate", ".", "--strict").code == 0
    write_scene(**edit)
    result = intel("validate", ".")
    assert (result.code, "[stale-scene]" in result.out) == (1, True)


@pytest.mark.parametrize("flags", [[], ["--scene", "fish-tank.yaml"]])
def test_a_built_in_alphabet_that_has_moved_on_fails_nothing(intel, flags):
    sample = ROOT / "samples" / "fish-tank.yaml"
    Path(sample.name).write_bytes(sample.read_bytes())
    graph = json.loads(sample.with_suffix(".graph.json").read_bytes())
    graph["alphabet"]["modalities"]["likely"] = 0.6
    Path("fish-tank.graph.json").write_text(json.dumps(graph))
    result = intel("validate", "fish-tank.graph.json", "--fix", "--strict", *flags)
    assert (result.code, "[stale-alphabet]" in result.out) == (0, bool(flags))


def relabel(data, node):
    node["label"] = "rust eats the tank"


def mark_as_given(data, node):
    node["given"] = True


def regrade(data, node):
    next(edge for edge in data["edges"] if edge["to"] == node["id"])["modality"] = "rare"


def delete(data, node):
    data["nodes"].remove(node)
    data["edges"] = [edge for edge in data["edges"] if edge["to"] != node["id"]]


@pytest.mark.parametrize(
    ("edit", "shown"),
    [
        (relabel, {"rust eats the tank": 0.4}),
        (mark_as_given, {RUSTS: 1}),
        (regrade, {RUSTS: 0.15}),
        (delete, {}),
    ],
)
def test_a_change_by_hand_outlives_a_parse(parsed, parse, edit, shown):
    data = parsed.graph
    edit(data, next(node for node in data["nodes"] if node["label"] == RUSTS))
    GRAPH.write_text(json.dumps(data))
    for _ in range(2):
        conclusions = parse(SCRIPT, "--force").conclusions
        assert {label: sure for label, sure in conclusions.items() if "rust" in label} == shown


def test_an_alias_and_a_condition_by_hand_outlive_a_parse(parsed, parse):
    data = parsed.graph
    node = next(node for node in data["nodes"] if node["label"] == RUSTS)
    node["aliases"] = ["corrosion"]
    next(edge for edge in data["edges"] if edge["to"] == node["id"])["condition"] = "it is damp"
    GRAPH.write_text(json.dumps(data))
    for _ in range(2):
        result = parse(SCRIPT, "--force")
        assert node_of(result, RUSTS)["aliases"] == ["corrosion"]
        assert [edge["condition"] for edge in edges_into(result, RUSTS)] == ["it is damp"]
        assert len(result.graph["observations"]) == 2
