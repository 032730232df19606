"""Many scenes in one command."""

import itertools
import json
import time
from pathlib import Path

import pytest

from intel.models import client
from tests.conftest import SCENE, write_scene
from tests.running import SCRIPT, Crowd, graphs_in, records, until, write_scenes
from tests.server import question_in, refusal

BUDGET = 60


@pytest.fixture
def batch(intel, server, served):
    server.script = SCRIPT

    def run(*arguments):
        result = intel("parse", *served, "-o", "out", "--format", "json", *arguments)
        result.scenes, result.summary = records(result.out) if result.out else ([], None)
        result.states = {Path(scene["scene"]).name: scene["status"] for scene in result.scenes}
        return result

    return run


def write_lines(*rows):
    lines = (row if isinstance(row, str) else json.dumps(SCENE | row) for row in rows)
    Path("rows.jsonl").write_text("\n".join(lines))
    return "rows.jsonl"


def in_room(number, body):
    return f"room {number}." in json.dumps(body)


def test_a_batch_writes_what_each_scene_would_alone(batch, intel, served):
    result = batch(write_scenes(3), "--concurrency", 8)
    assert (result.code, set(result.states.values())) == (0, {"written"})
    for scene in Path("scenes").glob("*.yaml"):
        intel("parse", scene, *served, "--concurrency", 1, "--cache-dir", scene.stem)
    assert graphs_in("out") == graphs_in("scenes")
    assert len(graphs_in("out")) == 3


def test_the_summary_counts_what_was_paid_for_and_nothing_is_paid_twice(batch, server):
    server.intercept = Crowd()
    cost = batch(write_scenes(4)).summary["cost"]
    assert cost["asked"] == len(server.bodies) == len(set(map(json.dumps, server.bodies)))
    assert cost["cached"] > 0, "the scenes share their questions about classes"
    assert (cost["prompt_tokens"], cost["reply_tokens"]) == (20 * cost["asked"], 5 * cost["asked"])


def test_text_gives_a_line_a_scene_and_a_summary(intel, served):
    lines = intel("parse", write_scenes(2), *served, "--concurrency", 1).out.splitlines()
    assert [line.split()[0] for line in lines] == ["written", "written", "Scenes:", "Cost:"]
    assert lines[2] == "Scenes: 2 written."


def test_all_scenes_share_one_limit_on_concurrency(batch, server):
    server.intercept = crowd = Crowd()
    batch(write_scenes(4), "--concurrency", 3)
    assert 1 < crowd.most <= 3


def test_rpm_spaces_all_requests_and_retries_too(batch, server):
    numbers = itertools.count()
    server.script, server.intercept = {}, lambda body: next(numbers) < 4 and refusal(500, "Oops")
    started = time.monotonic()
    assert batch(write_scenes(2), "--rpm", 60 * 30).code == 0
    assert time.monotonic() - started >= (len(server.bodies) - 1) / 30


def test_a_rerun_does_only_what_is_left(batch, server):
    batch(write_scenes(2))
    server.bodies.clear()
    result = batch(write_scenes(3), "--cache-dir", "empty")
    assert list(result.states.values()) == ["up-to-date", "up-to-date", "written"]
    assert not any(in_room(0, body) or in_room(1, body) for body in server.bodies)


def test_a_dry_run_says_the_most_and_touches_nothing(batch, server):
    batch(write_scenes(1))
    write_scenes(3)
    before, server.bodies = sorted(Path().rglob("*")), []
    result = batch("scenes", "--dry-run")
    assert list(result.states.values()) == ["up-to-date", "planned", "planned"]
    elsewhere = batch("scenes", "--dry-run", "-o", "new", "--budget", BUDGET, "--total-budget", 130)
    assert list(elsewhere.states.values()) == ["planned", "planned", "skipped"]
    assert elsewhere.summary["would_ask"] == 2 * BUDGET
    assert (server.bodies, sorted(Path().rglob("*"))) == ([], before)


def test_a_scene_starts_only_if_its_whole_budget_fits(batch, server):
    flags = [write_scenes(5), "--budget", BUDGET, "--total-budget", 2 * BUDGET - 1]
    result = batch(*flags)
    written = result.summary["scenes"]["written"]
    assert 1 < written < 5, "what a scene does not spend goes to the next"
    assert (result.code, result.summary["scenes"]["skipped"]) == (1, 5 - written)
    assert BUDGET <= len(server.bodies) < 2 * BUDGET
    assert not any(in_room(4, body) for body in server.bodies)
    assert batch(*flags).summary["scenes"]["up-to-date"] == written


def test_bad_scenes_are_reported_first_and_the_others_go_on(batch):
    rows = write_lines({"id": 7}, "{oops", {"goal": None}, "[]", '{"id": 1, "id": 2}', {"id": []})
    Path("empty").mkdir()
    result = batch(rows, "missing.yaml", "empty", write_scene(alphabet="nowhere"))
    assert result.code == 2
    assert [scene["status"] for scene in result.scenes] == ["failed"] * 8 + ["written"]
    assert all(scene["message"] in result.err for scene in result.scenes[:8])
    assert all(f"rows.jsonl:{line}: " in result.err for line in range(2, 7))
    assert list(graphs_in("out")) == ["7.graph.json"]


@pytest.mark.parametrize(
    "response", [refusal(400, "The context length is 5, not 9."), refusal(400, "Not that one.")]
)
def test_a_scene_that_the_server_refuses_stops_no_other(batch, server, response):
    server.intercept = lambda body: in_room(1, body) and response
    result = batch(write_scenes(3), "missing.yaml", "--concurrency", 1)
    assert result.code == 3
    assert sorted(graphs_in("out")) == ["room-0.graph.json", "room-2.graph.json"]


@pytest.mark.parametrize("response", [refusal(401, "Revoked"), refusal(500, "Revoked")])
def test_a_server_that_is_lost_stops_the_batch_once(batch, server, monkeypatch, response):
    monkeypatch.setattr(client, "LONGEST_WAIT", 0.001)
    server.intercept = lambda body: in_room(1, body) and response
    result = batch(write_scenes(9), "--concurrency", 1)
    assert (result.code, result.err.count("could not be used")) == (3, 1)
    assert result.states == {"room-0.yaml": "written", "room-1.yaml": "stopped"}
    assert result.summary["scenes"]["unfinished"] == 7
    assert result.summary["cost"]["asked"] > 0


def test_a_failed_scene_is_charged_for_the_replies_that_were_in_flight(batch, server):
    def fail_the_first_early(body):
        if question_in(body) != "faults desk":
            return time.sleep(0.2)
        until(lambda: len(server.bodies) > 1)
        return refusal(413, "Too long")

    server.intercept = fail_the_first_early
    result = batch(write_scenes(1))
    assert (result.code, result.summary["cost"]["asked"]) == (3, len(server.bodies) - 1)


def test_an_unreadable_reply_that_scenes_share_is_the_same_for_all(batch, server):
    server.script = SCRIPT | {"usually stained surface": ""}
    result = batch(write_scenes(3), "--concurrency", 1)
    assert (result.code, [scene["errors"] for scene in result.scenes]) == (1, [1, 1, 1])
    assert server.questions.count("usually stained surface") == 2


@pytest.mark.parametrize(
    "ids",
    [
        ("a", "a"),
        ("Pump", "pump"),
        ("caf\xe9", "cafe\u0301"),
        (None, None),
        *(("fine", bad) for bad in ("../up", "..\\up", "/abs", "..", "", "a:b", "a\nb", "x" * 300)),
    ],
)
def test_names_that_clash_or_escape_refuse_the_batch(batch, server, ids):
    result = batch(write_lines(*({"id": name} for name in ids)))
    assert (result.code, server.bodies, Path("out").exists()) == (2, [], False)
    assert "rows.jsonl:2" in result.err


def test_files_of_one_name_clash_unless_written_beside_themselves(batch, intel, served):
    folders = write_scenes(1, "north"), write_scenes(1, "south")
    assert batch(*folders).code == 2
    assert intel("parse", *folders, *served).code == 0


def test_one_output_with_other_work_refuses_the_batch(batch, server):
    Path("out").mkdir()
    Path("out/room-1.graph.json").write_text("my notes")
    assert (batch(write_scenes(2)).code, server.bodies) == (2, [])


def test_a_folder_is_mirrored_without_its_alphabets_and_hidden_files(batch):
    Path("north").mkdir(), Path(".git").mkdir()
    write_scene("top.yml")
    write_scene("north/top.yaml", alphabet="../terse.yaml")
    write_scene(".git/config.yaml")
    assert batch(".", "top.yml").code == 0
    written = sorted(path.as_posix() for path in Path("out").rglob("*.json"))
    assert written == ["out/north/top.graph.json", "out/top.graph.json"]


CLEAN = "id,scene,goal,participants,budget\npump,A tank; caf\xe9.,What fails?,tank; desk,40\n"
ROW = '"A tank; caf\xe9.";What fails?;"tank; desk";40'


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        CLEAN.replace("tank; desk", '"tank, desk"').replace("40", "40.0"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("budget", "budget,Owner")
        + CLEAN.replace("budget", "budget,Owner").split()[0],
        f"id;scene;goal;participants;budget\npump;{ROW}",
        f"sep=;\nID;Scene ;GOAL;Participants;Budget\n;;;;\n\npump;{ROW}\n;;;;\n",
        f"Scene\nPlant survey, March\n\n{CLEAN}",
    ],
)
def test_csv_as_people_save_it(batch, text):
    Path("saved.csv").write_text(text, encoding="utf-8", newline="")
    assert batch("saved.csv", "--alphabet", "terse.yaml").code == 0
    graph = json.loads(graphs_in("out")["pump.graph.json"])
    assert (graph["scene"]["scene"], graph["settings"]["budget"]) == ("A tank; caf\xe9.", 40)
    assert graph["scene"]["participants"] == ["tank", "desk"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("text,question\nA tank.,Why?", "No header names a `scene` column"),
        ("scene,goal\n", "no rows"),
        ("scene,goal,Goal\nA tank.,Why?,How?", ":1: The column `goal` stands twice"),
        ("scene,goal,particpants\nA tank.,Why?,tank", "Did you mean `participants`?"),
        ("scene,goal\nA tank, full.,Why?", ":2: The row has more cells"),
        ('scene,goal\n"A tank.,Why?\nA desk.,How?', ":2: The file cannot be read"),
        ('scene,goal\n\n"A\ntank.",', ":3: Missing: `goal`"),
        ("scene;goal;threshold\nA tank.;Why?;1,000", "must hold a number"),
    ],
)
def test_an_ambiguous_csv_names_the_cause(batch, server, text, named):
    Path("saved.csv").write_text(text)
    result = batch("saved.csv")
    assert (result.code, server.bodies) == (2, [])
    assert named in result.err


@pytest.mark.parametrize("scenes", [[SCENE], SCENE], ids=["a list", "one scene"])
def test_plain_json_saved_as_json_lines_is_named(batch, scenes):
    result = batch(write_lines(json.dumps(scenes, indent=2)))
    assert (result.code, result.err.count("not JSON Lines")) == (2, 1)


def test_rows_without_an_id_keep_their_names_when_sorted(batch):
    rows = [{"scene": "A tank leaks."}, {"scene": "A desk burns."}]
    batch(write_lines(*rows))
    assert set(batch(write_lines(*reversed(rows))).states.values()) == {"up-to-date"}
