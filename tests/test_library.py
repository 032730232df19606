"""`import intel`: values in, values out, and the process left as it was."""

import logging
import os
import re
import shutil
import threading
from dataclasses import dataclass
from pathlib import Path

import pytest
from msgspec.structs import replace

import intel
from tests.conftest import ROOT, SCENE, write_scene
from tests.running import SCRIPT, write_scenes
from tests.server import refusal

CRACKS, INK = "the tank cracks", "ink runs over the desk"


@pytest.fixture
def graph():
    return intel.parse(**SCENE, model=intel.ScriptedModel(SCRIPT))


@pytest.fixture
def named(server):
    server.script = SCRIPT
    return {"model": "scripted", "base_url": server.url}


def titles(graph):
    return [conclusion.title for conclusion in intel.explain(graph).conclusions]


def test_a_parse_gives_the_bytes_of_the_command_and_writes_nothing_unasked(parse, named):
    written = parse(SCRIPT).path
    expected = written.read_bytes()
    written.unlink()
    graph = intel.parse("scene.yaml", **named)
    assert not written.exists()
    intel.save(graph, "new/saved.graph.json")
    assert Path("new/saved.graph.json").read_bytes() == expected
    assert intel.load("new/saved.graph.json") == graph


def test_no_call_prints_or_changes_the_process(named, server, capfd, monkeypatch):
    for name in ("API_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: secret\nUser-Agent: secret")

    def state():
        return dict(os.environ), list(logging.root.handlers), logging.root.manager.disable

    before, seen = state(), []
    server.intercept = lambda body: seen.append(state())
    graph = intel.parse(**SCENE, **named, budget=20)
    refined = intel.refine(graph, {"target": CRACKS, "verdict": "refuted"}, budget=10, **named)
    intel.export(refined, "page.html", since=graph)
    assert intel.diff(graph, refined) and intel.validate(refined) == []
    assert all(one == before for one in [*seen, state()])
    assert capfd.readouterr() == ("", "")
    assert "secret" not in str(server.headers)


def test_progress_tells_the_frame_and_then_counts_the_questions(named, server):
    events = []
    intel.parse(**SCENE, **named, progress=events.append)
    assert (events[0].kind, "tank" in events[0].text) == ("frame", True)
    assert [event.done for event in events[1:]] == list(range(1, len(server.bodies) + 1))


def test_what_the_listener_raises_ends_the_parse_and_spares_a_kept_model(named, server):
    def impatient(event):
        if event.done == 3:
            raise TimeoutError

    with intel.Model(**named, concurrency=1) as model:
        with pytest.raises(TimeoutError):
            intel.parse(**SCENE, model=model, progress=impatient, output="never.json")
        assert (len(server.bodies), Path("never.json").exists()) == (2, False)
        assert INK in titles(intel.parse(**SCENE, model=model))


def test_a_kept_model_learns_a_server_once_and_outlives_its_failure(named, server):
    no_seeds = refusal(400, "Unknown field: seed")
    with intel.Model(**named, concurrency=1) as model:
        server.intercept = lambda body: refusal(401, "Wrong key")
        with pytest.raises(intel.ModelError, match="Wrong key"):
            intel.parse(**SCENE, model=model)
        server.bodies.clear()
        server.intercept = lambda body: no_seeds if "seed" in body else None
        for scene in ("A tank is over a desk.", "A tank is by a desk."):
            assert INK in titles(intel.parse(**SCENE | {"scene": scene}, model=model))
    assert sum("seed" in body for body in server.bodies) == 1


def test_any_function_is_a_model_and_is_called_from_one_thread_at_a_time():
    turn = threading.Lock()

    def oracle(request):
        assert turn.acquire(blocking=False)
        turn.release()
        return (
            "Yes"
            if request.closed
            else f"- {CRACKS}"
            if "faults tank" in request.question
            else "None"
        )

    graph = intel.parse(**SCENE, model=oracle)
    assert (titles(graph), graph.settings.model) == ([CRACKS], "oracle")
    assert not Path("cache").exists()


def test_a_fault_in_ones_own_model_comes_through():
    with pytest.raises(ZeroDivisionError):
        intel.parse(**SCENE, model=lambda request: 1 / 0)
    with pytest.raises(intel.ModelError, match="It returned None"):
        intel.parse(**SCENE, model=lambda request: None)


def test_the_variables_of_the_command_apply(server, monkeypatch):
    server.script = SCRIPT
    monkeypatch.setenv("INTEL_BASE_URL", server.url)
    monkeypatch.setenv("INTEL_MODEL", "scripted")
    assert INK in titles(intel.parse(**SCENE))
    monkeypatch.setenv("INTEL_CONCURRENCY", "many")
    with pytest.raises(intel.IntelError, match="INTEL_CONCURRENCY"):
        intel.parse(**SCENE)


@dataclass
class Check:
    target: str
    verdict: str


@pytest.mark.parametrize("kind", [dict, intel.Entry, intel.Observation, Check])
def test_an_observation_is_a_dict_or_an_object(graph, kind):
    said = kind(target=CRACKS, verdict="refuted")
    refined = intel.refine(graph, [said])
    assert refined == intel.refine(graph, said)
    assert {move.title for move in intel.diff(graph, refined).conclusions} >= {CRACKS, INK}
    assert intel.refine(graph, refined.observations) == refined


def test_every_wrong_observation_is_a_finding(graph):
    wrong = [{"target": CRACKS, "verdict": "refuted"}, {"target": "no such"}, 5, {"fact": object()}]
    with pytest.raises(intel.InvalidFileError) as raised:
        intel.refine(graph, wrong)
    places = {finding.file for finding in raised.value.findings}
    assert places == {f"observation {number}" for number in (2, 3, 4)}


def test_no_observations_ask_nothing(graph):
    assert intel.refine(graph, []) == graph


def test_save_replaces_only_what_loses_nothing(graph):
    refuted = intel.refine(graph, {"target": CRACKS, "verdict": "refuted"})
    confirmed = intel.refine(refuted, {"target": CRACKS, "verdict": "confirmed"})
    for version in (graph, refuted, confirmed):
        intel.save(version, "g.json")
    Path("notes.json").write_text("{}")
    for path, cause in (("g.json", "people's work"), ("notes.json", "not a valid graph")):
        with pytest.raises(intel.IntelError, match=cause):
            intel.save(refuted, path)
    assert intel.load("g.json") == confirmed
    intel.save(graph, "g.json", force=True)
    assert intel.load("g.json") == graph


def test_a_graph_in_memory_is_checked_as_a_file_is(graph):
    broken = replace(graph, nodes=tuple(one for one in graph.nodes if one.label != INK))
    assert "dangling-reference" in {finding.rule for finding in intel.validate(broken)}
    with pytest.raises(intel.InvalidFileError):
        intel.save(broken, "g.json")
    assert [finding.rule for finding in intel.validate("g.json")] == ["unusable-file"]


def test_explain_takes_assumptions_and_names_nodes_by_words(graph):
    assert intel.explain(graph, "ink", assume={"cracks": True}).node.confidence * 10 == 7
    assert intel.explain(graph, question=graph.questions[0].id).question == graph.questions[0]
    assert SCENE["scene"] in intel.explain(graph, context="ink").context


def test_a_batch_tells_what_became_of_each_scene(named):
    write_scenes(2)
    write_scene("scenes/bad.yaml", goal=None)
    assert sorted(one.state for one in intel.parse_all("scenes", **named)) == [
        "failed",
        "written",
        "written",
    ]
    assert intel.validate("scenes/room-0.graph.json") == []


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda g: intel.parse(**SCENE, budgt=9), TypeError, "Did you mean `budget`"),
        (lambda g: intel.refine(g, [], ofline=True), TypeError, "offline"),
        (lambda g: intel.parse(**SCENE, budget=0), intel.IntelError, "budget"),
        (lambda g: intel.parse(**SCENE, concurrency=0), intel.IntelError, "concurrency"),
        (lambda g: intel.parse(**SCENE, timeout=float("nan")), intel.IntelError, "timeout"),
        (lambda g: intel.parse(**SCENE, facts="one"), intel.IntelError, "facts"),
        (lambda g: intel.parse(scene="A tank."), intel.IntelError, "goal"),
        (lambda g: intel.parse(**SCENE, model=intel.Model(), rpm=1), intel.IntelError, "rpm"),
        (lambda g: intel.load("terse.yaml"), intel.IntelError, "not a graph"),
        (lambda g: intel.refine(g, budget=-1), intel.IntelError, "budget"),
        (lambda g: intel.explain(g, top=0), intel.IntelError, "top"),
        (lambda g: intel.explain(g, sort="size"), intel.IntelError, "sort"),
        (lambda g: intel.explain(g, assume={"ink": "false"}), intel.IntelError, "assume"),
        (lambda g: intel.export(g, format="pdf"), intel.IntelError, "format"),
    ],
)
def test_a_wrong_argument_is_named(graph, call, error, cause):
    with pytest.raises(error, match=cause):
        call(graph)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_manual_run(page, server, monkeypatch, capsys):
    server.otherwise = lambda body: "Yes" if "logprobs" in body else ["steam warps the shelf"]
    monkeypatch.setenv("INTEL_BASE_URL", server.url)
    monkeypatch.setenv("INTEL_MODEL", "scripted")
    shutil.copytree(ROOT / "samples", "samples")
    examples = re.findall(r"(?s)```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"))
    exec("\n".join(examples), {})
    assert "steam warps the shelf" in capsys.readouterr().out


def test_the_imports_that_the_first_release_documented_still_work(graph):
    from intel.graph.file import load_graph
    from intel.reports.diff import diff_graphs

    intel.save(graph, "g.json")
    assert not diff_graphs(load_graph(Path("g.json")), graph)
