"""python -m benchmarks.asking: seconds for the work that asks a model, through each interface.

The server makes up its replies at once, so this is the time of `intel` and its client alone.
"""

import os
import tempfile
from contextlib import chdir
from itertools import count
from pathlib import Path

import yaml

import intel
from benchmarks.batch import invent
from benchmarks.timing import Tools, mcp_tools, median_seconds, run
from tests.server import ScriptedServer

SCENE = {"scene": "A pump fills a tank.", "goal": "What can go wrong?", "participants": ["pump"]}
SCENES = {
    "a scene": SCENE,
    "a diagnosis": SCENE | {"goal": "Why does it stall?", "facts": ["it stalls", "it is hot"]},
}
_numbers = count()


def new_file(scene: dict) -> str:
    """No reply to it is in the cache."""
    number = next(_numbers)
    text = f"{scene['scene'][:-1]} in hall {number}."
    Path(name := f"{number}.yaml").write_text(yaml.safe_dump(scene | {"scene": text}))
    return name


def measure(scene: dict, tools: Tools, model: intel.Model) -> list[float]:
    def diagnose() -> None:
        intel.Diagnosis(new_file(scene), model).follow_up()

    is_why = "facts" in scene
    jobs = (
        lambda: run(f"intel {'diagnose' if is_why else 'parse'} {new_file(scene)}"),
        diagnose if is_why else lambda: intel.parse(new_file(scene), model=model),
        lambda: tools("parse", {"file": new_file(scene)}),
    )
    return list(map(median_seconds, jobs))


def main() -> None:
    with ScriptedServer() as server, tempfile.TemporaryDirectory() as folder, chdir(folder):
        server.otherwise = invent
        os.environ.update(INTEL_BASE_URL=server.url, INTEL_MODEL="invented", INTEL_CACHE_DIR=folder)
        print(f"{'':28}  command     call      MCP")
        with mcp_tools() as tools, intel.Model() as model:
            for name, scene in SCENES.items():
                print(f"{name:28}", *(f"{one:8.3f}" for one in measure(scene, tools, model)))
        server.shutdown()


if __name__ == "__main__":
    main()
