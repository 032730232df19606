"""One run of `intel parse`: its flags, its output, its cache, and how it ends."""

import errno
import json
import os
import signal
from collections import Counter
from pathlib import Path

import pytest

from tests.conftest import write_scene
from tests.running import SCRIPT, Gate, finished, started, until

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and pseudo-terminals")


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        *(("--budget", value) for value in (1, 0, -5, "nan", 10**9)),
        *(("--threshold", value) for value in (-0.1, 2, "nan", "inf")),
        *(("--timeout", value) for value in (-1, "nan", "inf")),
        *(("--rpm", value) for value in (0, "nan", "inf")),
        *((flag, -1) for flag in ("--depth", "--dry-rounds", "--total-budget", "--max-tokens")),
        ("--concurrency", 0),
        ("--goal", ""),
        ("--goal", "???"),
        ("--goal", "caf\udce9"),
    ],
)
def test_a_bad_flag_is_named(parse, server, flag, value):
    result = parse(SCRIPT, flag, value)
    assert (result.code, server.bodies) == (2, [])
    assert flag in result.err


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ([], "--scene"),
        (["--scene", "A tank."], "--goal"),
        (["terse.yaml", "--scene", "A tank."], "either"),
        (["terse.yaml"], "alphabet"),
        (["missing.yaml"], "missing.yaml"),
    ],
)
def test_a_missing_scene_is_explained(intel, served, arguments, named):
    result = intel("parse", *arguments, *served)
    assert (result.code, named in result.err) == (2, True)


def test_a_served_model_needs_a_name(intel, server):
    result = intel("parse", write_scene(), "--base-url", server.url)
    assert (result.code, "--model" in result.err) == (2, True)


def test_flags_win_over_the_file_and_fill_it_in(parse):
    result = parse(
        {}, "--goal", "Why?", "--depth", 2, goal=None, settings={"depth": 3, "budget": 77}
    )
    assert result.graph["scene"]["goal"] == "Why?"
    assert (result.graph["settings"]["depth"], result.graph["settings"]["budget"]) == (2, 77)


def test_a_pasted_scene_gives_the_graph_of_a_clean_one(intel, parse, served):
    clean = parse({}, settings=None).path.read_bytes()
    pasted = Path("scene.yaml").read_text().replace(": ", ":\xa0").replace("- ", "\xa0-\xa0")
    Path("scene.yaml").write_text(pasted, encoding="utf-8")
    coloured = ["--goal", "What can go \x1b[1;31mwrong\x1b[0m?"]
    assert intel("parse", "scene.yaml", *coloured, "-o", "pasted.json", *served).code == 0
    assert Path("pasted.json").read_bytes() == clean


def test_a_scene_given_as_text_is_named_after_it(intel, served):
    flags = ["--scene", "A tank leaks.", "--goal", "What next?", "--alphabet", "terse.yaml"]
    assert intel("parse", *flags, *served, "-o", "new/").code == 0
    assert len(list(Path("new").glob("a-tank-leaks-*.graph.json"))) == 1


@pytest.mark.parametrize(
    ("output", "named"),
    [
        ("scene.yaml", "replace an input"),
        ("terse.yaml", "replace an input"),
        ("terse.yaml/graph.json", "Cannot write here"),
        ("x" * 300, "too long"),
        (os.devnull, "not a regular file"),
    ],
)
def test_an_output_that_cannot_be_is_refused_even_with_force(parse, server, output, named):
    result = parse(SCRIPT, "-o", output, "--force")
    assert (result.code, server.bodies) == (2, [])
    assert named in result.err


@pytest.mark.parametrize(
    ("flags", "held"),
    [
        (["--goal", "What leaks?"], "another scene"),
        (["--alphabet", "physical"], "another alphabet"),
        (["--model", "other"], "another model"),
        (["--depth", 1], "other limits"),
    ],
)
def test_other_work_is_replaced_only_with_force(parse, server, flags, held):
    before = parse(SCRIPT).path.read_bytes()
    server.bodies.clear()
    refused = parse(SCRIPT, *flags)
    assert (refused.code, server.bodies, refused.path.read_bytes()) == (2, [], before)
    assert held in refused.err
    assert parse(SCRIPT, *flags, "--force").path.read_bytes() != before


def test_a_file_that_is_no_graph_is_other_work(parse, server):
    Path("scene.graph.json").write_text("my notes")
    result = parse(SCRIPT)
    assert (result.code, server.bodies, result.path.read_text()) == (2, [], "my notes")


def test_an_up_to_date_graph_needs_no_reply(parse):
    first = parse(SCRIPT)
    again = parse(SCRIPT, "--offline", "--cache-dir", "empty")
    assert again.code == 0
    assert again.out.partition("Stopped")[0] == first.out.partition("Stopped")[0]
    assert "is up to date" in again.out


def test_a_replaced_graph_hands_on_its_observations(parse):
    first = parse(SCRIPT)
    observation = {"target": first.graph["conclusions"][0]["node"], "verdict": "refuted"}
    first.path.write_text(json.dumps(first.graph | {"observations": [observation]}))
    (carried,) = parse(SCRIPT, "--force", "--depth", 4).graph["observations"]
    assert carried.items() >= observation.items()


def test_a_full_disk_leaves_the_old_graph(parse, monkeypatch):
    before = parse(SCRIPT).path.read_bytes()

    def fill_up(path, content):
        with path.open("wb") as file:
            file.write(content[:10])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = parse(SCRIPT, "--force")
    assert (result.code, result.path.read_bytes()) == (2, before)
    assert "No space left" in result.err
    assert not list(Path().rglob("*.partial"))


def test_a_cache_that_cannot_be_written_costs_no_reply(parse, server):
    result = parse(SCRIPT, "--cache-dir", "terse.yaml")
    assert (result.code, server.bodies) == (2, [])
    assert "--cache-dir" in result.err


def test_offline_replays_and_a_miss_is_an_error(parse, server):
    missed = parse(SCRIPT, "--offline")
    assert (missed.code, server.bodies) == (3, [])
    assert "without --offline" in missed.err
    graph = parse(SCRIPT).path.read_bytes()
    assert parse({}, "--offline", "--force").path.read_bytes() == graph


@pytest.mark.parametrize("damage", [b"", b'{"reply": {"te', b"\xff\x00", b'{"reply": 5}'])
def test_a_damaged_cache_entry_is_asked_again(parse, server, damage):
    graph = parse(SCRIPT).path.read_bytes()
    min(Path("cache").glob("replies/*/*")).write_bytes(damage)
    server.bodies.clear()
    assert parse(SCRIPT, "--force").path.read_bytes() == graph
    assert len(server.bodies) == 1


def test_a_rerun_asks_an_unreadable_reply_afresh(parse, server):
    assert parse(SCRIPT | {"faults desk": ""}).code == 1
    seeds = {body["seed"] for body in server.bodies}
    assert parse({}, "--offline").code == 1
    server.bodies.clear()
    assert parse(SCRIPT).code == 0
    assert server.bodies[0]["seed"] not in seeds


def test_two_runs_share_a_cache(server, served):
    server.script, server.intercept = SCRIPT, (gate := Gate(after=0))
    command = ["parse", write_scene(), *served, "--concurrency", 1, "-o"]
    with started(*command, "a.json") as one, started(*command, "b.json") as other:
        until(lambda: len(gate.held) == 2)
        gate.open()
        assert (one.wait(), other.wait()) == (0, 0)
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()


@posix
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 130), ("SIGKILL", -9)])
def test_a_killed_run_resumes_and_repeats_only_what_was_in_flight(
    parse, server, served, name, code
):
    graph = parse(SCRIPT, "--cache-dir", "undisturbed").path
    expected, server.bodies = graph.read_bytes(), []
    graph.unlink()
    server.intercept = gate = Gate(after=7)
    with started("parse", "scene.yaml", *served, "--concurrency", 1) as process:
        until(lambda: gate.held)
        process.send_signal(signal.Signals[name])
        _, err = process.communicate(timeout=60)
    gate.open()
    assert (process.returncode, "Traceback" in err, graph.exists()) == (code, False, False)
    assert parse(SCRIPT).path.read_bytes() == expected
    sent = Counter(map(json.dumps, server.bodies))
    assert [json.loads(body) for body, times in sent.items() if times > 1] == gate.held


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_closed_pipe_ends_quietly_with_the_graph_written(server, served, form):
    server.script = SCRIPT
    with started("parse", write_scene(), *served, "--format", form) as process:
        process.stdout.close()
        err = process.stderr.read()
    assert "Error" not in err
    assert Path("scene.graph.json").exists()


def test_an_ascii_locale_gets_plain_text_and_the_same_file(parse, served):
    graph = parse({"faults tank": ["the caf\xe9 floods \u6c34"]}).path.read_bytes()
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    result = finished("parse", "scene.yaml", *served, "-o", "again.json", **ascii_only)
    assert (result.returncode, Path("again.json").read_bytes()) == (0, graph)
    assert "floods" in result.stdout
    assert "\x1b" not in result.stdout + result.stderr


@posix
def test_a_bar_on_the_terminal_leaves_piped_results_in_the_pipe(served):
    screen, terminal = os.openpty()
    command = ["parse", write_scene(), *served, "--format", "json"]
    with started(*command, stderr=terminal, TERM="xterm", NO_COLOR="1") as process:
        out, _ = process.communicate(timeout=60)
    drawn = os.read(screen, 1 << 16).decode(errors="replace")
    os.close(screen), os.close(terminal)
    assert [json.loads(line)["type"] for line in out.splitlines()] == ["scene", "summary"]
    assert "0:00:0" in drawn
    assert "\x1b[3" not in drawn, "NO_COLOR"


def test_the_cache_can_be_seen_and_cleared_but_for_what_is_not_its_own(intel, parse, server):
    parse(SCRIPT)
    model, foreign = Path("cache/models/0123456789ab/tiny.gguf"), Path("cache/models/mine/a.gguf")
    for path in (model, foreign):
        path.parent.mkdir(parents=True)
        path.write_bytes(b"GGUF")

    def shown(*flags):
        report = json.loads(intel("cache", "--format", "json", *flags).out)
        return report["replies"]["count"], report["models"]["files"]

    assert str(model.absolute()) in intel("cache").out
    assert shown() == (len(server.bodies), [str(model.absolute())])
    assert shown("--clear", "replies") == (0, [str(model.absolute())])
    assert shown("--clear", "all") == (0, [])
    assert foreign.exists()
