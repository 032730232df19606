"""`intel alphabet`, and the built-in alphabets."""

import json
import re
from pathlib import Path

import pytest

from intel.alphabet.load import alphabet_schema, builtin_alphabets, load_alphabet
from tests.conftest import ROOT

OPERATOR = """\
operators:
  risks:
    kind: expand
    asked_of: [happening]
    directions: [effects]
    question: risks {node}
    completeness: more
    edge: poses
    answers: danger
    modality: likely
"""
TYPES = ["--node-type", "danger", "--connect", "happening:poses:danger"]


def test_list_names_the_built_in_ones(intel):
    listed = json.loads(intel("alphabet", "list", "--format", "json").out)["alphabets"]
    assert [one["name"] for one in listed] == ["physical", "process", "software"]
    assert listed[1]["description"] in intel("alphabet", "list").out


@pytest.mark.parametrize("name", builtin_alphabets())
def test_show_has_every_name_and_question(intel, name):
    alphabet, shown = load_alphabet(builtin_alphabets()[name]), intel("alphabet", "show", name).out
    names = {*alphabet.node_types, *alphabet.edge_types, *alphabet.modalities, *alphabet.operators}
    assert names <= set(re.findall(r"(?m)^\w+", shown))
    assert all(operator.question in shown for operator in alphabet.operators.values())


def test_show_reads_a_graph_and_gives_a_file_to_copy(intel, parse):
    parse({})
    shown = intel("alphabet", "show", "terse.yaml").out
    assert intel("alphabet", "show", "scene.graph.json").out == shown
    Path("mine.yaml").write_text(intel("alphabet", "show", "software", "--format", "yaml").out)
    assert load_alphabet(Path("mine.yaml")) == load_alphabet(builtin_alphabets()["software"])


def test_an_extension_is_used_by_a_parse_and_old_graphs_stay_legal(intel, parse):
    script = {"faults tank": ["the tank cracks"], "risks the tank cracks": ["cut fingers"]}
    assert "cut fingers" not in parse(script).found
    base = Path("terse.yaml").read_bytes()
    Path("more.yaml").write_text(OPERATOR)
    result = intel("alphabet", "extend", "terse.yaml", *TYPES, "--add", "more.yaml")
    assert result.out.startswith("Wrote terse-2.yaml: terse, version 2")
    assert ("risks" in result.out, "faults" in result.out) == (True, False)
    assert intel("validate", "scene.graph.json", "--alphabet", "terse-2.yaml").code == 0
    assert "cut fingers" in parse(script, "--force", alphabet="terse-2.yaml").found
    assert Path("terse.yaml").read_bytes() == base


def test_versions_build_on_each_other_from_any_folder(intel):
    Path("team").mkdir()
    first = ["--connect", "thing:then:happening", "--modality", "no:0.01", "--name", "team"]
    assert intel("alphabet", "extend", "terse.yaml", *first, "-o", "team/a.yaml").code == 0
    assert intel("alphabet", "extend", "team/a.yaml", "--rule", "then:then:then").code == 0
    third = load_alphabet(Path("team-3.yaml"))
    assert third.edge_types["then"].allows(["thing"], "happening")
    assert third.edge_types["then"].allows(["happening"], "happening")
    assert (third.modalities["no"], len(third.compositions)) == (0.01, 2)


@pytest.mark.parametrize(
    ("flags", "added", "code", "said"),
    [
        (["--connect", "thng:then:thing"], "", 1, "--connect thng:then:thing: Unknown node type"),
        (["--modality", "likely:0.9"], "", 1, "inherited as `0.7`"),
        (["--modality", "sure:2"], "", 1, "at most 1"),
        (["--modality", "a:0.1", "--modality", "a:0.2"], "", 1, "added twice"),
        (["--node-type", "happening:name"], "", 1, "inherited as `statement`"),
        (["--name", "../up"], "", 2, "one word"),
        (["--connect", "thing"], "", 2, "FROM:EDGE:TO"),
        (["--modality", "sure:high"], "", 2, "NAME:WEIGHT"),
        (["-o", "terse.yaml"], "", 2, "already there"),
        ([], "- a list", 1, "not a part of an alphabet"),
        ([], "version: 9", 1, "no addition"),
        ([], "operators:\n  next: {question: 'other {node}'}", 1, "more.yaml:2: "),
        (TYPES, OPERATOR.replace("{node}", "{nod}"), 1, "more.yaml:6: Unknown placeholder"),
        (TYPES, OPERATOR.replace("[happening]", "[thing]"), 1, "illegal edge"),
    ],
)
def test_a_bad_extension_writes_nothing(intel, workspace, flags, added, code, said):
    Path("more.yaml").write_text(added or "{}")
    before = {path: path.read_bytes() for path in workspace.iterdir()}
    result = intel("alphabet", "extend", "terse.yaml", *flags, "--add", "more.yaml")
    assert (result.code, said in result.err) == (code, True), result.err
    assert {path: path.read_bytes() for path in workspace.iterdir()} == before


@pytest.mark.parametrize("goal", ["What can go wrong?", "Why is the shop slow?"])
def test_every_software_operator_builds_its_edge(parse, server, intel, goal):
    def answer(body):
        is_closed = body["messages"][0]["content"].endswith("Yes or No.")
        is_a_veto = "protective device" in body["messages"][-1]["content"]
        return 0.99 * (not is_a_veto) if is_closed else [f"fault {len(server.bodies)}"]

    server.otherwise = answer
    scene = {"scene": "A shop calls a ledger.", "participants": ["shop", "ledger"], "goal": goal}
    result = parse(
        {}, "--budget", 400, "--depth", 2, "--concurrency", 1, alphabet="software", **scene
    )
    operators = result.graph["alphabet"]["operators"].values()
    due = {
        one["edge"] for one in operators if result.graph["scene"]["direction"] in one["directions"]
    }
    # Only findings can pair two causes, and this scene has none.
    assert due - {"together_explain"} <= {edge["type"] for edge in result.graph["edges"]}
    assert (result.code, intel("validate", result.path, "--strict").code) == (0, 0)


def test_the_engine_holds_no_name_of_the_software_alphabet():
    alphabet = load_alphabet(builtin_alphabets()["software"])
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "intel").rglob("*.py"))
    names = {*alphabet.node_types, *alphabet.edge_types, *alphabet.operators}
    keys = {key for record in alphabet_schema()["$defs"].values() for key in record["properties"]}
    assert [name for name in names - keys if f'"{name}"' in source] == []
