"""Observations outlive the parse that they were made on."""

import json
from pathlib import Path

import pytest

from tests.conftest import Parsed, write_scene
from tests.refine.conftest import CRACKS, GRAPH, INK, PEELS, RUSTS, SCRIPT, node_of
from tests.running import write_scenes

CHANGED = {"scene": "A tank stands above a desk in the hall."}
VERDICTS = [{"target": CRACKS, "verdict": "refuted"}, {"target": RUSTS, "verdict": "confirmed"}]
KEPT = "Kept, but"
SAGS = "the desk sags"
OWN_LINK = [{"node": SAGS}, {"from": INK, "type": "then", "to": SAGS, "modality": "rare"}]


@pytest.mark.parametrize("flags", [["--force"], ["--from", GRAPH]])
def test_verdicts_reach_a_changed_scene(parsed, refine, parse, server, intel, flags):
    refine(*VERDICTS)
    result = parse(SCRIPT, *flags, **CHANGED)
    assert (result.code, result.conclusions) == (0, {RUSTS: 1})
    assert CRACKS in result.found
    assert f"next {CRACKS}" not in server.questions
    assert intel("validate", GRAPH, "--strict", "--scene", "scene.yaml").code == 0


def test_every_kind_gives_the_same_graph_after_the_same_parse(parse, refine):
    alias = "the cracked tank"
    script = SCRIPT | {f"next {RUSTS}": [alias, "the tank corrodes"]}
    parse(script)
    refine(
        *OWN_LINK,
        {"fact": "the desk is old", "owner": "facilities"},
        {"from": CRACKS, "to": INK, "modality": "conditional", "condition": "it is full"},
        {"target": "the tank corrodes", "same_as": RUSTS},
        {"target": CRACKS, "distinct_from": alias},
        {"target": alias, "severity": 2},
        {"from": INK, "to": PEELS, "verdict": "confirmed"},
    )
    refined = GRAPH.read_bytes()
    assert KEPT not in parse(script, "--force").err
    assert GRAPH.read_bytes() == refined


def test_a_reworded_node_is_found_and_its_opposite_is_not(parsed, refine, parse):
    refine(*VERDICTS, {"from": "tank", "to": CRACKS, "modality": "rare"})
    result = parse(
        {"faults tank": ["a cracked tank", "the tank does not rust"]}, "--force", **CHANGED
    )
    assert result.conclusions == {"the tank does not rust": 0.7}
    assert {edge["modality"] for edge in result.graph["edges"]} == {"rare", "likely"}
    (listed,) = (line for line in result.err.splitlines() if KEPT in line)
    assert f'"{RUSTS}" was confirmed' in listed


def test_labels_that_share_an_id_do_not_share_a_verdict(parse, refine):
    start = "the overflow pipe on the far side of the upper rim of the tank"
    parse({"faults tank": [f"{start} clogs"]})
    refine({"target": f"{start} clogs", "verdict": "refuted"})
    result = parse({"faults tank": [f"{start} bursts"]}, "--force", **CHANGED)
    assert list(result.conclusions) == [f"{start} bursts"]


def test_the_unplaced_wait_until_their_target_comes_back(parsed, refine, parse, intel, served):
    refine(*OWN_LINK, {"target": INK, "verdict": "confirmed"})
    result = parse(SCRIPT, "--force", "--depth", 1)
    assert (result.err.count(KEPT), result.found) == (3, {CRACKS, RUSTS})
    checked = intel("validate", GRAPH)
    assert (checked.code, checked.out.count("[unplaced-observation]")) == (0, 3)
    result = refine(flags=["--depth", 4, *served])
    assert (result.conclusions[SAGS], KEPT in result.err) == (0.15, False)


def test_prune_drops_only_the_unplaced(parsed, refine, parse):
    refine(*VERDICTS)
    parse({"faults tank": [RUSTS]}, "--force", **CHANGED)
    result = refine(flags=["--prune"])
    assert [one["verdict"] for one in result.graph["observations"]] == ["confirmed"]
    assert f'withdrawn: "{CRACKS}" was refuted' in result.out


def test_what_a_scene_ruled_out_goes_with_that_scene(parse, refine):
    assert CRACKS not in parse(SCRIPT, ruled_out=[CRACKS]).conclusions
    refine({"target": RUSTS, "verdict": "confirmed", "author": "scene"})
    result = parse(SCRIPT, "--from", GRAPH)
    assert (result.conclusions[CRACKS], result.conclusions[RUSTS]) == (0.7, 1)


def test_a_verdict_that_overrules_the_new_scene_is_told(parsed, refine, parse):
    refine(*VERDICTS)
    result = parse(SCRIPT, "--force", facts=[CRACKS], ruled_out=[RUSTS])
    assert result.err.count("overrules the scene") == 2


def test_from_alone_parses_the_same_scene_with_another_model(parsed, refine, intel, server):
    refine(*VERDICTS)
    Path("terse.yaml").unlink()
    result = intel("parse", "--from", GRAPH, "--base-url", server.url, "--model", "other")
    assert result.code == 0
    assert (parsed.graph["settings"]["model"], parsed.conclusions) == ("other", {RUSTS: 1})


def test_another_alphabet_takes_what_fits_it(parsed, refine, intel, served):
    refine({"fact": "the desk is old"}, *VERDICTS, *OWN_LINK)
    renamed = Path("terse.yaml").read_text().replace("happening", "event").replace("then", "next")
    Path("other.yaml").write_text(renamed)
    new = Path("new.graph.json")
    done = intel("parse", "--from", GRAPH, "--alphabet", "other.yaml", "-o", new, *served)
    result = Parsed(**vars(done), path=new)
    assert (result.conclusions, node_of(result, "the desk is old")["given"]) == ({RUSTS: 1}, True)
    assert len(result.graph["observations"]) == len(parsed.graph["observations"])
    assert intel("validate", new).code == 0


def test_both_the_old_graph_and_the_replaced_one_give_theirs(parsed, refine, parse, intel):
    refine(VERDICTS[0], flags=["-o", "old.graph.json"])
    refine(VERDICTS[1])
    assert parse(SCRIPT, "--from", "old.graph.json", **CHANGED).code == 2
    assert parse(SCRIPT, "--from", "old.graph.json").conclusions == {RUSTS: 1}
    assert "up to date" in parse(SCRIPT, "--from", "old.graph.json").out
    assert len(parsed.graph["observations"]) == 2


def test_a_batch_takes_them_from_a_folder(intel, server, served):
    server.script = SCRIPT
    intel("parse", write_scenes(2), "-o", "old", *served)
    Path("seen.json").write_text(json.dumps(VERDICTS))
    intel("refine", "old/room-1.graph.json", "--observe", "seen.json")
    assert intel("parse", write_scenes(3), "-o", "new", "--from", "old", *served).code == 0
    graphs = (json.loads(path.read_text()) for path in sorted(Path("new").iterdir()))
    assert [len(graph["observations"]) for graph in graphs] == [0, 2, 0]
    assert intel("parse", "scenes", "--from", "old/room-1.graph.json", *served).code == 2


def test_an_earlier_graph_that_cannot_be_looked_up_is_not_taken_for_absent(intel, served):
    Path("old").mkdir()
    Path("old/room-1.graph.json").symlink_to("room-1.graph.json")
    result = intel("parse", write_scenes(2), "-o", "new", "--from", "old", *served)
    assert "old/room-1.graph.json: Cannot read it" in result.out + result.err
    assert (result.code > 0, Path("new/room-1.graph.json").exists()) == (True, False)


def test_force_does_not_lose_those_of_a_damaged_graph(parsed, refine, parse):
    refine(*VERDICTS)
    text = GRAPH.read_text()
    GRAPH.write_text(text.replace('"modality": "likely"', '"modality": "likley"'))
    damaged, result = GRAPH.read_bytes(), parse(SCRIPT, "--force")
    (copy,) = Path().glob("*.damaged")
    assert (result.conclusions, copy.read_bytes()) == ({RUSTS: 1}, damaged)
    assert copy.name in result.err
    GRAPH.write_text(f"<<<<<<< ours\n{text}")
    result = parse(SCRIPT, "--force")
    assert (result.code, "observations" in result.err) == (2, True)


def test_a_relabelled_node_keeps_its_verdict(parsed, refine, parse):
    refine(*VERDICTS)
    data = parsed.graph
    next(node for node in data["nodes"] if node["label"] == RUSTS)["label"] = "corrosion"
    GRAPH.write_text(json.dumps(data))
    assert refine({"target": "corrosion", "severity": 1}).conclusions == {"corrosion": 1}
    assert parse(SCRIPT, "--force").conclusions == {"corrosion": 1}


def test_a_missing_old_graph_is_refused_before_any_question(intel, server, served):
    result = intel("parse", write_scene(), "--from", "typo.graph.json", *served)
    assert (result.code, server.bodies) == (2, [])


def test_same_as_gives_the_unplaced_their_target(parsed, refine, parse):
    refine(*VERDICTS)
    parse({"faults tank": ["corrosion", CRACKS]}, "--force", **CHANGED)
    result = refine({"target": RUSTS, "same_as": "corrosion"})
    assert (result.conclusions, KEPT in result.err) == ({"corrosion": 1}, False)
