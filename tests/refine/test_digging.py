"""`refine` with a budget, and where the result goes."""

import json
import shutil
from pathlib import Path

import pytest

from tests.refine.conftest import CRACKS, GRAPH, INK, PEELS, RUSTS, SCRIPT, write_observations
from tests.running import started

FLAKES = "the tank flakes"
DEEPER = SCRIPT | {f"next {RUSTS}": [FLAKES, "a cracked tank"]}
REFUTED = {"target": CRACKS, "verdict": "refuted"}


@pytest.fixture
def shallow(parse, server):
    result = parse(DEEPER, "--depth", 1)
    assert result.found == {CRACKS, RUSTS}
    shutil.rmtree("cache")
    server.bodies.clear()
    return result


@pytest.fixture
def deeper(served):
    return [*served, "--depth", 6]


def test_it_digs_deeper_from_the_graph_alone(shallow, refine, server):
    asked = len(shallow.graph["questions"])
    result = refine(flags=["--budget", 60, "--depth", 6, "--base-url", server.url])
    assert PEELS in result.conclusions
    assert f"gained {PEELS}" in result.out
    assert "faults tank" not in server.questions
    assert len(result.graph["questions"]) - asked == len(server.bodies) <= 60


def test_it_starts_at_the_confirmed_and_leaves_the_refuted(shallow, refine, server, deeper):
    result = refine(REFUTED, {"fact": RUSTS}, flags=["--budget", 60, "--concurrency", 1, *deeper])
    assert server.questions[0] in (f"next {RUSTS}", f"kind {RUSTS}")
    assert not [question for question in server.questions if "crack" in question]
    assert result.conclusions == {RUSTS: 1, FLAKES: 0.7}


def test_a_new_fact_is_expanded_first(shallow, refine, server, deeper):
    server.script = {"next the tank is hot": ["the desk scorches"]}
    result = refine({"fact": "the tank is hot"}, flags=["--budget", 40, *deeper])
    assert result.conclusions["the desk scorches"] == 0.7


def test_limits_can_be_widened(parse, refine, served):
    assert INK not in parse(SCRIPT, "--depth", 1).found
    assert INK not in refine(flags=served).found
    assert INK in refine(flags=["--depth", 3, *served]).found
    assert refine(REFUTED, flags=["--depth", 4]).code == 2


def test_a_run_with_nothing_to_ask_changes_nothing(parsed, refine, served):
    result = refine(flags=served)
    assert (result.code, result.out) == (0, "No changes.\n")


def test_another_model_must_be_named_on_the_command_line(shallow, refine, server, monkeypatch):
    embedded = refine(flags=["--budget", 30])
    assert (embedded.code, "made with `scripted`" in embedded.err) == (2, True)
    monkeypatch.setenv("INTEL_MODEL", "other")
    flags = ["--budget", 30, "--depth", 6, "--base-url", server.url]
    assert (refine(flags=flags).code, server.bodies) == (2, [])
    settings = refine(flags=[*flags, "--model", "other"]).graph["settings"]
    assert (settings["model"], settings["first_parse"]["model"]) == ("other", "scripted")


def test_a_later_parse_leaves_the_refined_graph_alone(shallow, refine, parse, deeper):
    refine(REFUTED, flags=["--budget", 60, *deeper])
    refined = GRAPH.read_bytes()
    assert "up to date" in parse(DEEPER, "--depth", 1).out
    assert GRAPH.read_bytes() == refined


def test_unreadable_replies_exit_1_and_do_not_make_parse_start_over(
    shallow, refine, parse, server, deeper
):
    server.script = DEEPER | {f"next {RUSTS}": ""}
    result = refine(flags=["--budget", 60, *deeper])
    assert (result.code, "[unreadable-reply]" in result.err) == (1, True)
    assert refine(REFUTED).code == 0
    assert INK in parse(DEEPER, "--depth", 1).found


def test_nothing_is_written_when_the_model_fails(shallow, refine, deeper):
    assert refine(REFUTED, flags=["--budget", 30, "--offline", *deeper]).code == 3
    assert refine(REFUTED, flags=["--budget", 5, *deeper]).code == 2


def test_a_dry_run_shows_the_diff_and_asks_nothing(shallow, refine, server, deeper):
    result = refine(REFUTED, flags=["--dry-run", "--budget", 30, "--format", "json", *deeper])
    assert [move["kind"] for move in json.loads(result.out)["conclusions"]] == ["lost"]
    assert server.bodies == []


def test_other_work_at_the_output_needs_force(shallow, refine, server, deeper):
    Path("notes.json").write_text("mine")
    to_notes = ["-o", "notes.json"]
    assert refine(REFUTED, flags=[*to_notes, "--budget", 30, *deeper]).code == 2
    assert refine(REFUTED, flags=to_notes).code == 2
    assert refine(REFUTED, flags=["-o", "seen.yaml", "--force"]).code == 2
    assert (Path("notes.json").read_text(), server.bodies) == ("mine", [])
    assert refine(REFUTED, flags=[*to_notes, "--force"]).code == 0
    assert "up to date" in refine(REFUTED, flags=to_notes).err
    assert refine(REFUTED, flags=["-o", "new/folder/next.graph.json"]).code == 0
    assert CRACKS in shallow.conclusions


def test_a_file_that_is_saved_meanwhile_is_kept(shallow, intel, server, deeper):
    server.intercept = lambda body: GRAPH.write_text("edited") and None
    result = intel("refine", GRAPH, "--budget", 12, *deeper)
    assert (result.code, GRAPH.read_text()) == (2, "edited")


def test_agents_that_report_at_once_lose_nothing(parsed):
    a, b, c = (
        write_observations([{"target": target, "verdict": "confirmed"}], f"{number}.yaml")
        for number, target in enumerate((CRACKS, RUSTS, INK))
    )
    with (
        started("refine", GRAPH, "--observe", a) as first,
        started("refine", GRAPH, "--observe", b) as second,
        started("refine", GRAPH, "--observe", c) as third,
    ):
        assert [process.wait() for process in (first, second, third)] == [0, 0, 0]
    assert len(parsed.graph["observations"]) == 3
