import json
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml
from hypothesis import settings

from intel.cli.main import main
from tests.server import ScriptedServer

ROOT = Path(__file__).parent.parent
TERSE = ROOT / "tests" / "terse.yaml"
SCENE = {
    "scene": "A tank stands above a desk.",
    "goal": "What can go wrong?",
    "participants": ["tank", "desk"],
    "alphabet": "terse.yaml",
}

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@dataclass
class Result:
    code: int
    out: str
    err: str


@dataclass
class Parsed(Result):
    path: Path

    @property
    def graph(self):
        return json.loads(self.path.read_text(encoding="utf-8"))

    @property
    def found(self):
        """The labels of the nodes that were not given."""
        return {node["label"] for node in self.graph["nodes"] if not node["given"]}

    @property
    def conclusions(self):
        """Label to confidence, best first."""
        labels = {node["id"]: node["label"] for node in self.graph["nodes"]}
        return {labels[one["node"]]: one["confidence"] for one in self.graph["conclusions"]}


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    """Each test runs in a folder of its own, with its own cache and none of the user's settings."""
    for name in list(os.environ):
        if name.startswith("INTEL_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("INTEL_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    shutil.copy(TERSE, tmp_path)
    return tmp_path


@pytest.fixture
def intel(monkeypatch, capsys):
    """Runs the command line in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["intel", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return Result(ending.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def server():
    with ScriptedServer() as scripted:
        yield scripted
        scripted.shutdown()


@pytest.fixture
def served(server):
    """The options that point a command at the scripted server."""
    return ["--base-url", server.url, "--model", "scripted"]


def write_scene(name="scene.yaml", **changes):
    scene = {key: value for key, value in (SCENE | changes).items() if value is not None}
    Path(name).write_text(yaml.safe_dump(scene), encoding="utf-8")
    return name


@pytest.fixture
def parse(intel, server, served):
    """Parses SCENE, with any keys changed, against a script. Dry rounds stop nothing by default."""

    def run(script, *flags, **changes):
        server.script = script
        scene = write_scene(**{"settings": {"dry_rounds": 100}} | changes)
        result = intel("parse", scene, *served, *flags)
        return Parsed(**vars(result), path=Path("scene.graph.json"))

    return run
