"""Two people work on one graph, and `intel merge` joins what they did."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import Parsed
from tests.refine.conftest import CRACKS, GRAPH, INK, PEELS, RUSTS, SCRIPT, write_observations

BASE = Path("base.json")


def by_hand(change):
    data = json.loads(GRAPH.read_bytes())
    change(data)
    GRAPH.write_text(json.dumps(data))


@pytest.fixture
def merged(parsed, intel):
    """Each side is a function that changes GRAPH. Either way round must give the same bytes."""

    def run(*sides):
        shutil.copy(GRAPH, BASE)
        for name, side in zip("ab", sides, strict=True):
            side()
            for copy in (name, name * 2):
                shutil.copy(GRAPH, copy)
            shutil.copy(BASE, GRAPH)
        result, mirrored = intel("merge", BASE, "a", "b"), intel("merge", BASE, "bb", "aa")
        if "Nothing was written" not in result.err:
            assert Path("a").read_bytes() == Path("bb").read_bytes()
            shutil.copy("a", GRAPH)
            checked = intel("validate", GRAPH.rename("joined.json"))
            assert checked.code == 0, checked.out
        assert result.code == mirrored.code
        return Parsed(**vars(result), path=Path("a"))

    return run


def test_git_merges_two_refined_branches_without_a_conflict(parsed, refine):
    def git(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)

    git("init", "-b", "base")
    git("config", "merge.intel.driver", f'"{sys.executable}" -m intel merge %O %A %B')
    Path(".gitattributes").write_text("*.graph.json merge=intel\n")
    git("add", ".gitattributes", GRAPH)
    git("commit", "-m", "parse")
    for branch, target, verdict in (("one", RUSTS, "refuted"), ("other", INK, "confirmed")):
        git("checkout", "-b", branch, "base")
        refine({"target": target, "verdict": verdict})
        git("commit", "-am", branch)
    results = set()
    for ours, theirs in (("one", "other"), ("other", "one")):
        git("checkout", "--detach", ours)
        git("merge", theirs, "-m", "join")
        results.add(GRAPH.read_bytes())
    assert len(results) == 1
    assert parsed.conclusions == {INK: 1, CRACKS: 0.7, PEELS: 0.7}


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [({"verdict": "confirmed"}, {"verdict": "refuted"}), ({"severity": 2}, {"severity": 9})],
)
def test_a_contradiction_names_both_sides_and_keeps_both(merged, refine, intel, ours, theirs):
    result = merged(
        lambda: refine({"target": RUSTS, "author": "day shift"} | ours),
        lambda: refine({"target": RUSTS, "author": "night shift"} | theirs),
    )
    assert (result.code, len(result.graph["observations"])) == (1, 2)
    assert (
        0 < result.err.index("day shift") < result.err.index("theirs") < result.err.index("night")
    )
    intel("refine", "a", "--observe", write_observations([{"target": RUSTS} | ours]))
    shown = json.loads(intel("explain", "a", RUSTS, "--format", "json").out)["node"]["observed"]
    assert shown.items() >= ours.items()


@pytest.mark.parametrize("other", ["refuted", "inconclusive"])
def test_the_same_verdict_or_an_inconclusive_one_is_no_contradiction(merged, refine, other):
    result = merged(
        lambda: refine({"target": RUSTS, "verdict": "refuted"}),
        lambda: refine({"target": RUSTS, "verdict": other, "note": "seen"}),
    )
    assert (result.code, RUSTS in result.conclusions) == (0, False)


def test_a_link_follows_a_node_that_the_other_side_merged(merged, refine):
    link = {"from": RUSTS, "type": "then", "to": "flakes fall", "modality": "likely"}
    result = merged(
        lambda: refine({"target": RUSTS, "same_as": CRACKS}),
        lambda: refine({"node": "flakes fall"}, link),
    )
    assert (result.conclusions["flakes fall"], RUSTS in result.found) == (0.49, False)


def test_two_facts_with_one_id_stay_two(merged, refine):
    result = merged(
        lambda: refine({"fact": "it is -5 °C", "severity": 1}),
        lambda: refine({"fact": "it is 5 °C", "severity": 2}),
    )
    labels = {node["id"]: node["label"] for node in result.graph["nodes"]}
    ratings = {labels[said["target"]]: said["severity"] for said in result.graph["observations"]}
    assert (result.code, ratings) == (0, {"it is -5 °C": 1, "it is 5 °C": 2})


def test_further_questions_of_both_sides_are_joined(merged, refine, server, served):
    def dig(fact, answer):
        server.script = SCRIPT | {f"next {fact}": [answer]}
        refine({"fact": fact}, flags=["--budget", 10, *served])

    result = merged(lambda: dig("it froze", "ice forms"), lambda: dig("it boiled", "steam rises"))
    assert (result.code, {"ice forms", "steam rises"} <= set(result.conclusions)) == (0, True)


def test_edits_by_hand_are_joined(merged):
    def relabel(data):
        next(node for node in data["nodes"] if node["label"] == RUSTS)["label"] = "rust eats it"

    def regrade(data):
        next(e for e in data["edges"] if e["to"].endswith("rusts"))["modality"] = "certain"

    result = merged(lambda: by_hand(relabel), lambda: by_hand(regrade))
    assert (result.code, result.conclusions["rust eats it"]) == (0, 1)


def test_work_passes_to_the_side_that_has_parsed_again(merged, refine, parse):
    result = merged(
        lambda: refine({"target": RUSTS, "verdict": "refuted"}),
        lambda: parse(SCRIPT, "--force", facts=["it is old"]),
    )
    assert (result.graph["scene"]["facts"], RUSTS in result.conclusions) == (["it is old"], False)


def test_two_new_parses_are_named_and_left_alone(merged, parse):
    result = merged(*(lambda fact=fact: parse(SCRIPT, "--force", facts=[fact]) for fact in "xy"))
    assert (result.code, result.graph["scene"]["facts"]) == (1, ["x"])
    assert 'scene.facts: +"y", -"x"' in result.err


def test_a_graph_that_both_sides_added_has_an_empty_base(parsed, refine, intel):
    shutil.copy(GRAPH, "theirs")
    intel("refine", "theirs", "--observe", write_observations([{"target": INK, "severity": 3}]))
    refine({"target": RUSTS, "severity": 4})
    BASE.touch()
    assert intel("merge", BASE, GRAPH, "theirs").code == 0
    assert len(parsed.graph["observations"]) == 2
