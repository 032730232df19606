"""Files that earlier releases saved, in `released/`. They are never made again or edited."""

import json
import shutil
from pathlib import Path

import pytest

from intel.graph.file import load_graph
from tests.conftest import ROOT
from tests.server import LIKELY

FORMAT_1 = ROOT / "tests" / "released" / "format-1"


@pytest.fixture(autouse=True)
def saved(workspace):
    shutil.copytree(FORMAT_1, workspace, dirs_exist_ok=True)


@pytest.mark.parametrize("name", ["parsed.graph.json", "refined.graph.json"])
def test_a_graph_opens_whole_with_the_same_confidences(intel, name):
    written, graph = json.loads(Path(name).read_bytes()), load_graph(Path(name))
    for key in ("nodes", "edges", "questions"):
        assert [one.id for one in getattr(graph, key)] == [one["id"] for one in written[key]]
    assert len(graph.observations) == len(written["observations"])
    explained = json.loads(intel("explain", name, "--top", 100, "--format", "json").out)
    confidences = [
        [(one["node"], one["confidence"]) for one in source["conclusions"]]
        for source in (explained, written)
    ]
    assert confidences[0] == confidences[1] != []
    assert intel("validate", name, "--strict").code == 0


def test_observations_still_apply(intel):
    assert intel("refine", "parsed.graph.json", "--observe", "seen.yaml").code == 0
    now, then = (load_graph(Path(f"{name}.graph.json")) for name in ("parsed", "refined"))
    assert (now.conclusions, len(now.observations)) == (then.conclusions, len(then.observations))


@pytest.mark.parametrize("alphabet", ["extended.yaml", "copied.yaml"])
def test_an_alphabet_still_drives_a_parse(intel, server, served, alphabet):
    server.otherwise = lambda body: LIKELY if body.get("logprobs") else ["the tank cracks"]
    scene = ["--scene", "A tank stands above a desk.", "--goal", "What can go wrong?"]
    result = intel("parse", *scene, "--alphabet", alphabet, "-o", "new.graph.json", *served)
    assert (result.code, "the tank cracks" in result.out) == (0, True)
    assert intel("validate", alphabet, "new.graph.json", "--strict").code == 0
