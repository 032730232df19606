"""The examples in the pages on validate, diff and explain are what the commands do."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from intel.alphabet.load import builtin_alphabets, load_alphabet
from intel.graph.file import canonical
from intel.graph.model import Observation, Question, Stop
from intel.graph.scene import Scene
from tests.checks.graphs import as_data, edge, given, graph_of, node, saved, saved_data
from tests.conftest import ROOT

EXAMPLE = re.compile(r"```console\n\$ intel (.*)\n((?s:.*?))```")
PUMP, SEAL, VENT, WET, HOT, SHORT, DAMP, RUST = (
    "entity:pump",
    "event:the-seal-leaks",
    "event:the-vent-clogs",
    "event:the-motor-gets-wet",
    "event:the-motor-overheats",
    "event:the-motor-shorts",
    "class:wet-metal",
    "event:the-motor-corrodes",
)


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def expansion(ids, operator, asked_of, question, replies):
    texts = zip(ids.split(), (1, 2), (question, "What else?"), replies, strict=True)
    about = {"operator": operator, "node": asked_of, "context": "0"}
    return [Question(id=f"q:{i}", round=n, question=q, reply=r, **about) for i, n, q, r in texts]


def pump():
    def named(name):
        kind, _, words = name.partition(":")
        make = given if name == PUMP else node
        told = {"answers_goal": "motor" in words} if name != PUMP else {}
        return make(name, type=kind, label=words.replace("-", " "), **told)

    up = edge(WET, DAMP, "certain", type="is_a", question="q:77be")
    down = edge(DAMP, RUST, type="tends_to", question="q:e3f8")
    edges = [
        edge(PUMP, SEAL, type="fails_by", question="q:9a2c"),
        edge(PUMP, VENT, "possible", type="fails_by", question="q:41d0"),
        edge(
            SEAL,
            WET,
            "conditional",
            type="causes",
            condition="the drip tray is full",
            question="q:5c17",
        ),
        edge(VENT, HOT, type="causes", question="q:b604"),
        edge(f"{HOT}+{WET}", SHORT, type="jointly_cause"),
        *(up, down, edge(WET, RUST, None, type="causes", via=(up.id, down.id))),
    ]
    questions = [
        *expansion(
            "9a2c 41d0",
            "fail",
            PUMP,
            "What goes wrong with the pump?",
            ["- the seal leaks", "- the vent clogs"],
        ),
        *expansion(
            "5c17 08d9",
            "consequence",
            SEAL,
            "What follows a leaking seal?",
            ["- the motor gets wet", "None"],
        ),
        *expansion(
            "b604 d2a5",
            "consequence",
            VENT,
            "What follows a clogged vent?",
            ["- the motor overheats", "None"],
        ),
        *expansion(
            "77be 3e60", "abstract", WET, "What is a wet motor a case of?", ["- wet metal", "None"]
        ),
        *expansion(
            "e3f8 c951",
            "abstract",
            DAMP,
            "What does wet metal tend to do?",
            ["- it corrodes", "None"],
        ),
    ]
    graph = graph_of(
        edges,
        map(named, (PUMP, SEAL, VENT, WET, HOT, SHORT, DAMP, RUST)),
        scene=Scene(
            scene="A pump sits on its motor.",
            goal="What can happen to the motor?",
            direction="effects",
        ),
        alphabet=load_alphabet(builtin_alphabets()["physical"]),
        questions=tuple(questions),
        stop=Stop("budget", unexplored=(HOT, RUST)),
    )
    return replace(graph, nodes=tuple(one for one in graph.nodes if one.id != "start"))


def changed(items, test, **changes):
    return tuple(replace(one, **changes) if test(one) else one for one in items)


def write_examples():
    graph = pump()
    inspected = replace(
        graph,
        nodes=changed(graph.nodes, lambda one: one.id == VENT, label="the air vent is blocked"),
        edges=changed(graph.edges, lambda one: one.to == HOT, modality="conditional"),
        observations=(
            Observation(target=SEAL, verdict="refuted", note="dry after a week"),
            Observation(target=VENT, verdict="confirmed"),
        ),
    )
    edited = changed(graph.edges, lambda one: one.to == HOT, modality="rare")
    edited = changed(edited, lambda one: one.to == WET, modality="likley")
    saved(graph, "pump.graph.json")
    saved(canonical(inspected), "inspected.graph.json")
    saved_data(as_data(replace(graph, edges=edited)), "edited.graph.json")


def without_line_numbers(text):
    """They move whenever the alphabet is reworded."""
    return re.sub(r"json:\d+", "json", text)


@pytest.mark.parametrize("name", ["ci.md", "explain.md"])
def test_the_examples_are_true(intel, name):
    write_examples()
    examples = EXAMPLE.findall(page(name))
    assert examples
    for command, output in examples:
        shown = without_line_numbers(output).removesuffix("...\n")
        assert without_line_numbers(intel(*shlex.split(command)).out).startswith(shown)


def test_the_workflow_reports_each_changed_graph_and_fails_on_a_loss(workspace):
    workflow = yaml.safe_load(re.search(r"(?s)# \.github.*?\n(.*?)```\n", page("ci.md"))[1])
    script = workflow["jobs"]["graphs"]["steps"][-1]["run"]
    environment = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "RUNNER_TEMP": str(workspace),
        "GITHUB_STEP_SUMMARY": "summary.md",
    }

    def commit_and_run(script):
        commit = "git add '*.graph.json'; git -c user.name=a -c user.email=a@b commit -qm change"
        shell = ["bash", "-eo", "pipefail", "-c", f"git init -q; {commit}\n{script}"]
        return subprocess.run(shell, env=environment, capture_output=True).returncode

    saved(graph_of([edge("start", "a")]), "my pump.graph.json")
    commit_and_run("")
    saved(graph_of([edge("start", "b")]), "new.graph.json")
    assert commit_and_run(script) == 0
    saved(graph_of([]), "my pump.graph.json")
    assert commit_and_run(script) == 1
    assert re.findall(r"(?m)^#.*", Path("summary.md").read_text()) == [
        "## `new.graph.json`",
        "### Conclusions: 1 gained.",
        "## `my pump.graph.json`",
        "### Conclusions: 1 lost.",
    ]
