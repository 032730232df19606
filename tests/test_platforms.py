"""Machines that lack a wheel or a system library, played by modules that fail to load."""

import platform
import runpy
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from intel.models.embedded import runtimes
from tests.conftest import ROOT, write_scene
from tests.running import finished

NATIVE = {"ml-dtypes", "openvino", "pygraphviz", "xllamacpp"}


def failing(error, *modules):
    """The variables under which importing these raises."""
    Path("broken").mkdir()
    for module in modules:
        Path("broken", f"{module.replace('-', '_')}.py").write_text(f"raise {error}")
    return {"PYTHONPATH": str(Path("broken").absolute())}


@pytest.mark.parametrize(
    ("tag", "system", "machine", "expected"),
    [
        ("musllinux_1_2_x86_64", "linux", "x86_64", set()),
        ("win_arm64", "win32", "ARM64", set()),
        ("macosx_14_0_x86_64", "darwin", "x86_64", NATIVE - {"openvino"}),
        ("manylinux_2_28_aarch64", "linux", "aarch64", NATIVE - {"openvino"}),
        ("manylinux_2_28_x86_64", "linux", "x86_64", NATIVE),
        ("win_amd64", "win32", "AMD64", NATIVE),
    ],
)
def test_only_what_has_a_wheel_is_required(tag, system, machine, expected):
    required = map(Requirement, runpy.run_path(ROOT / "setup.py")["requirements"]([tag]))
    there = {"sys_platform": system, "platform_machine": machine}
    names = {one.name for one in required if not one.marker or one.marker.evaluate(there)}
    assert names & NATIVE == expected


def test_checks_and_servers_need_none_of_them(served):
    bare = failing("ModuleNotFoundError('No such module')", *NATIVE)
    graph = "scene.graph.json"
    for command in (
        ["parse", write_scene(), *served],
        ["validate", graph],
        ["diff", graph, graph],
        ["explain", graph],
        ["export", graph, "-o", "graph.dot"],
    ):
        assert finished(*command, **bare).returncode == 0
    result = finished("export", graph, "-o", "graph.html", **bare)
    assert (result.returncode, result.stderr.startswith("HTML and SVG need")) == (2, True)


@pytest.mark.parametrize("runtime", ["llama.cpp", "openvino"])
def test_a_missing_system_library_is_named_before_any_download(server, runtime):
    lacking = failing("ImportError('libgomp.so.1: cannot open it')", "xllamacpp", "openvino")
    result = finished(
        "parse", write_scene(), "--runtime", runtime, HF_ENDPOINT=server.url, **lacking
    )
    assert (result.returncode, "libgomp.so.1: cannot open it" in result.stderr) == (3, True)
    assert not Path("cache").exists()


@pytest.mark.parametrize(
    ("model", "machine", "installed", "chosen"),
    [
        ("smollm2-135m", "x86_64", True, "OpenVINO"),
        ("smollm2-135m", "AMD64", True, "OpenVINO"),
        ("smollm2-135m", "x86_64", False, "llama.cpp"),
        ("smollm2-135m", "arm64", True, "llama.cpp"),
        ("mine.gguf", "x86_64", True, "llama.cpp"),
    ],
)
def test_the_runtime_suits_the_machine(monkeypatch, model, machine, installed, chosen):
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(runtimes, "find_spec", lambda name: installed)
    assert runtimes.choose_runtime(model, None).name == chosen


def test_openvino_is_refused_for_a_model_of_ones_own(intel):
    Path("mine.gguf").write_bytes(b"GGUF")
    result = intel("parse", write_scene(), "--model", "mine.gguf", "--runtime", "openvino")
    assert (result.code, "only the built-in models" in result.err) == (2, True)
