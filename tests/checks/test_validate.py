"""`intel validate`, through the command line."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from intel.graph.model import Observation
from tests.checks.graphs import as_data, edge, graph_of, grown, lift, node, saved, saved_data
from tests.conftest import write_scene

SCRIPT = {"faults tank": ["the tank cracks"], "next the tank cracks": ["ink runs over the desk"]}


def findings(intel, *arguments):
    return json.loads(intel("validate", *arguments, "--format", "json").out)["findings"]


def edit(name, old, new):
    text = Path(name).read_text(encoding="utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new, 1), encoding="utf-8")


def line_with(name, text):
    lines = Path(name).read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


def test_what_parse_writes_is_valid_and_fresh(intel, parse):
    lifting = {"kind the tank cracks": ["damage"], "usually damage": ["money is lost"]}
    graph = parse(SCRIPT | lifting).path
    result = intel("validate", graph, "--strict", "--scene", "scene.yaml")
    assert (result.code, result.out) == (0, "Checked 1 file: no findings.\n")


def test_a_folder_is_searched_for_what_is_ours(intel):
    for folder in ("deep down", ".hidden"):
        Path(folder).mkdir()
        saved(graph_of([]), f"{folder}/g.graph.json")
    write_scene()
    Path("compose.yaml").write_text("services: [")
    Path("package.json").write_text("{}")
    result = intel("validate", ".", "--format", "json")
    kinds = {one["file"]: one["kind"] for one in json.loads(result.out)["files"]}
    assert result.code == 0
    assert kinds == {
        "deep down/g.graph.json": "graph",
        "scene.yaml": "scene",
        "terse.yaml": "alphabet",
    }


def test_a_folder_with_nothing_to_check_does_not_pass(intel):
    Path("empty").mkdir()
    result = intel("validate", "empty")
    assert result.code == 2
    assert "holds no" in result.err


def test_a_recorded_parse_error_is_a_warning_and_excuses_its_round(intel, parse):
    graph = parse({"faults tank": ""}).path
    assert [(one["rule"], one["severity"]) for one in findings(intel, graph)] == [
        ("unreadable-reply", "warning")
    ]
    assert (intel("validate", graph).code, intel("validate", graph, "--strict").code) == (0, 1)


@pytest.fixture
def hand_edited():
    edges = [edge("start", name, id=f"to-{name}") for name in ("a", "b", "c", "d", "e")]
    edges += lift("start", "class", "lifted")
    data = as_data(graph_of(edges, [node("class", type="kind")]))
    by_id = {one["id"]: one for one in data["edges"]}
    by_id["to-a"]["from"] = ["strat"]
    by_id["to-b"]["type"] = "contains"
    by_id["to-c"]["modality"] = "likley"
    by_id["to-d"]["modality"] = "rare"
    by_id[edges[-1].id]["via"].reverse()
    data["nodes"].append(as_data(node("loner")))
    return data


def test_all_findings_come_in_one_pass(intel, hand_edited):
    hand_edited["nodes"][4]["colour"] = "red"
    name = saved_data(hand_edited)
    found = {(one["rule"], one["id"]): one for one in findings(intel, name)}
    assert {(rule, item.split(":")[0]) for rule, item in found} == {
        ("dangling-reference", "to-a"),
        ("unjoined-node", "a"),
        ("illegal-edge", "to-b"),
        ("unknown-name", "to-c"),
        ("broken-via", "then"),
        ("unjoined-node", "loner"),
        ("schema", "d"),
    }
    assert found["dangling-reference", "to-a"]["line"] == line_with(name, "strat")
    assert "Did you mean `start`?" in found["dangling-reference", "to-a"]["message"]
    assert "Did you mean `likely`?" in found["unknown-name", "to-c"]["message"]


def test_a_stale_confidence_is_found_beside_broken_edges_and_a_schema_fault(intel, hand_edited):
    hand_edited["nodes"][0]["colour"] = "red"
    stale = [one for one in findings(intel, saved_data(hand_edited)) if "stale" in one["rule"]]
    assert [(one["id"], one["message"]) for one in stale] == [
        ("d", "The confidence is 0.15, not 0.7.")
    ]


def test_fix_mends_only_what_is_derived(intel, hand_edited):
    name = saved_data(hand_edited)
    result = intel("validate", name, "--fix")
    fixed = json.loads(Path(name).read_text())
    assert result.code == 1
    assert "stale-confidence" not in result.out
    assert fixed["conclusions"][-1] == {"node": "d", "confidence": 0.15, "path": ["to-d"]}
    for part in ("nodes", "edges"):
        assert fixed[part] == sorted(hand_edited[part], key=lambda item: item["id"])


def test_fix_restores_the_very_bytes(intel):
    said = (Observation(target="n1", note="seen"), Observation(target="n0", owner="Zoë"))
    graph = replace(grown(Random(1)), observations=said)
    clean = Path(saved(graph, "clean.graph.json")).read_bytes()
    data = as_data(graph) | {"conclusions": []}
    data["nodes"].reverse()
    Path("g.graph.json").write_text(json.dumps(data))
    assert {one["rule"] for one in findings(intel, "g.graph.json")} == {
        "stale-confidence",
        "not-canonical",
    }
    assert intel("validate", "g.graph.json", "--fix").code == 0
    assert Path("g.graph.json").read_bytes() == clean


@pytest.mark.parametrize(
    "written", ['"note": "mine", "label": "a"', '"label": "mine", "label": "a"']
)
def test_fix_leaves_a_file_alone_rather_than_drop_a_value(intel, written):
    name = saved(replace(graph_of([edge("start", "a")]), conclusions=()))
    edit(name, '"label": "a"', written)
    before = Path(name).read_bytes()
    assert intel("validate", name, "--fix").code == 1
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("label", ['"a"', r'"\u003a"', '"a:b"'])
def test_a_duplicate_key_is_a_finding_with_both_lines(intel, label):
    name = saved(graph_of([edge("start", "a")]))
    line = line_with(name, '"label": "a"')
    edit(name, '"label": "a"', f'"label": "b",\n"label": {label}')
    (found,) = findings(intel, name)
    assert (found["rule"], found["id"], found["line"]) == ("duplicate-key", "a", line + 1)
    assert f"line {line}" in found["message"]


def test_a_bom_crlf_and_other_scripts_change_nothing(intel):
    name = saved(graph_of([edge("start", "плесень café 黴")]), "mes scènes.graph.json")
    explained = intel("explain", name).out
    windows = b"\xef\xbb\xbf" + Path(name).read_bytes().replace(b"\n", b"\r\n")
    Path("windows.graph.json").write_bytes(windows)
    assert intel("validate", "windows.graph.json", "--fix").out == "Checked 1 file: no findings.\n"
    assert intel("explain", "windows.graph.json").out == explained
    assert intel("diff", name, "windows.graph.json").out == "No changes.\n"


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("g.graph.json", "", "is empty"),
        ("g.graph.json", '{"nodes": [\n{"id": "a', "cut short"),
        ("s.yaml", "```yaml\nscene: A tank.\ngoal: Why?\n```\n", "code fence"),
        ("g.graph.json", '{\n<<<<<<< HEAD\n"a": 1\n=======\n>>>>>>> b\n}', "merge-conflict"),
        ("g.graph.json", '{"name": "a package"}', "not a graph"),
        ("g.graph.json", "[" * 500 + "]" * 500, "nested too deeply"),
        ("g.graph.json", "scene: text", "not JSON"),
        ("s.yaml", "", "is empty"),
        ("s.yaml", "<<<<<<< HEAD\nscene: a\n=======\nscene: b\n>>>>>>> b\n", "merge-conflict"),
        ("s.yaml", "services: {web: {}}", "no graph, alphabet or scene"),
        ("notes.txt", "Dear all", "no graph, alphabet or scene"),
    ],
)
def test_a_file_that_is_no_use_says_why(intel, name, text, said):
    Path(name).write_text(text)
    result = intel("validate", name)
    assert result.code == 1
    assert said in result.out
    assert intel("explain", name).code == 2


def test_a_file_that_cannot_be_used_exits_2_after_the_others_are_checked(intel):
    newer = saved_data(as_data(graph_of([])) | {"format": 3}, "newer.graph.json")
    loner = saved(graph_of([], [node("loner")]))
    result = intel("validate", newer, "absent.graph.json", loner)
    assert result.code == 2
    for said in ("Upgrade intel", "Cannot read it", "[unjoined-node]"):
        assert said in result.out
    for arguments in (("explain", newer), ("diff", newer, loner)):
        refused = intel(*arguments)
        assert refused.code == 2
        assert "Upgrade intel" in refused.err


def test_a_graph_past_the_size_limit_is_refused_unread(intel):
    with Path("huge.graph.json").open("wb") as file:
        file.truncate(512 * 2**20 + 1)
    result = intel("validate", "huge.graph.json")
    assert result.code == 2
    assert "512 MB" in result.out


def test_a_changed_scene_makes_a_graph_stale(intel, parse):
    graph = parse(SCRIPT).path
    write_scene(facts=["the tank is old"], settings={"budget": 20})
    found = findings(intel, graph, "--scene", "scene.yaml")
    assert [(one["rule"], one["severity"]) for one in found] == [
        ("stale-scene", "error"),
        ("stale-scene", "warning"),
    ]
    assert "the tank is old" in found[0]["message"]


@pytest.mark.parametrize(
    ("old", "new", "severities", "said"),
    [
        ("question: next", "question: after", ["note"], "wording"),
        ("  kind: {}", "  kind: {}\n  place: {}", ["warning"], "still legal"),
        ("likely: 0.7", "likely: 0.6", ["error"], "other confidences"),
        ("likely", "probable", ["warning", "error", "error"], "Unknown modality `likely`"),
    ],
)
def test_a_graph_is_checked_under_another_alphabet(intel, parse, old, new, severities, said):
    graph = parse(SCRIPT).path
    shutil.copy("terse.yaml", "next.yaml")
    Path("next.yaml").write_text(Path("next.yaml").read_text().replace(old, new))
    found = findings(intel, graph, "--alphabet", "next.yaml")
    assert [one["severity"] for one in found] == severities
    assert said in found[-1]["message"]
    assert intel("validate", graph, "--alphabet", "next.yaml", "--strict").code == (
        said != "wording"
    )
