"""The official client, driving the real server over stdio."""

import json
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters

import intel
from tests import diagnosis
from tests.conftest import ROOT, SCENE, TERSE, write_scene
from tests.running import SCRIPT, Gate, until

pytestmark = pytest.mark.anyio
GRAPH = "tank.graph.json"


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def agent(server, workspace, monkeypatch):
    """Connects to a server that was started in a folder of the workspace."""
    server.script = SCRIPT
    (folder := workspace / "project").mkdir()
    (folder / "terse.yaml").write_bytes(TERSE.read_bytes())
    monkeypatch.chdir(folder)
    variables = {"INTEL_BASE_URL": server.url, "INTEL_MODEL": "scripted", "INTEL_CONCURRENCY": "1"}
    variables["INTEL_CACHE_DIR"] = os.environ["INTEL_CACHE_DIR"]
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "intel", "mcp"], env=variables, cwd=folder
    )

    @asynccontextmanager
    async def connected():
        async with Client(command) as client:
            yield client

    return connected


async def answer(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    assert len(result.model_dump_json().encode()) < 8000
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def refusal(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error, arguments
    return result.content[0].text


async def test_an_agent_parses_refutes_and_diffs(agent):
    steps = []

    async def note(progress, total, message):
        steps.append(progress)

    async with agent() as client:
        tools = (await client.list_tools()).tools
        assert {tool.name for tool in tools if tool.output_schema} == {
            *("parse", "explain", "refine", "diff", "validate")
        }
        parsed = await client.call_tool("parse", SCENE | {"output": GRAPH}, progress_callback=note)
        found = {one["title"]: one["id"] for one in parsed.structured_content["conclusions"]}
        ink = await answer(client, "explain", graph=GRAPH, node=found["ink runs over the desk"])
        link = ink["paths"][0]["links"][-1]
        asked = await answer(client, "explain", graph=GRAPH, question=link["question"])
        said = [{"target": link["id"], "verdict": "refuted"}]
        refined = await answer(client, "refine", graph=GRAPH, observations=said, output="new.json")
        compared = await answer(client, "diff", old=GRAPH, new="new.json")
        checked = await answer(client, "validate", path="new.json")
    assert len(steps) > 5 and steps == sorted(set(steps))
    assert asked["replies"] == ["- ink runs over the desk"]
    assert refined == compared
    assert {"title": "ink runs over the desk", "old": 0.49, "new": None}.items() <= compared[
        "conclusions"
    ][0].items()
    assert checked["valid"]


async def test_bad_input_names_its_cause_and_the_server_lives_on(agent):
    Path("package.json").write_text("{}")
    async with agent() as client:
        await answer(client, "parse", **SCENE, output=GRAPH)
        wrong = [{"target": "the tank crakcs", "verdict": "refuted"}]
        for cause, tool, arguments in [
            ("No such file", "explain", {"graph": "none.json"}),
            ("No such file", "validate", {"path": "none.json"}),
            ("cannot name a file", "explain", {"graph": "a\0b"}),
            ("Did you mean", "refine", {"graph": GRAPH, "observations": wrong}),
            ("Did you mean `budget`", "refine", {"graph": GRAPH, "budgt": 9}),
            ("top", "explain", {"graph": GRAPH, "top": "all"}),
            ("goal", "parse", {"scene": "A tank."}),
            ("not a graph", "parse", SCENE | {"output": "package.json", "force": True}),
        ]:
            assert cause in await refusal(client, tool, **arguments)
        assert (await answer(client, "explain", graph=GRAPH))["conclusions"]


async def test_no_file_outside_the_folder_is_read_or_written(agent, workspace, server):
    intel.save(intel.parse(**SCENE, model=intel.ScriptedModel(SCRIPT)), GRAPH)
    (workspace / GRAPH).write_bytes(Path(GRAPH).read_bytes())
    Path("link.graph.json").symlink_to(workspace / GRAPH)
    Path("up").symlink_to(workspace)
    Path("child.yaml").write_text("{format: 2, name: child, version: 1, extends: ../terse.yaml}")
    write_scene("far.yaml", alphabet="../terse.yaml")
    before = sorted(workspace.iterdir())
    async with agent() as client:
        for tool, arguments in [
            ("explain", {"graph": f"../{GRAPH}"}),
            ("explain", {"graph": "link.graph.json"}),
            ("diff", {"old": GRAPH, "new": str(workspace / GRAPH)}),
            ("validate", {"path": ".."}),
            ("refine", {"graph": GRAPH, "output": "up/new.json"}),
            ("parse", SCENE | {"output": "../new.json"}),
            ("parse", SCENE | {"alphabet": "child.yaml"}),
            ("parse", {"file": "far.yaml"}),
        ]:
            assert "outside" in await refusal(client, tool, **arguments)
        assert "outside" in str(await answer(client, "validate", path="."))
    assert (sorted(workspace.iterdir()), server.bodies) == (before, [])


async def test_a_cancelled_parse_asks_no_more_and_can_go_on(agent, server):
    server.intercept = gate = Gate(after=2)
    async with agent() as client:
        async with anyio.create_task_group() as calls:
            calls.start_soon(client.call_tool, "parse", SCENE | {"output": GRAPH})
            await anyio.to_thread.run_sync(until, lambda: gate.held)
            calls.cancel_scope.cancel()
        await answer(client, "validate", path="terse.yaml")
        gate.open()
        await anyio.to_thread.run_sync(
            until, lambda: len([*Path("..").glob("cache/r*/*/*.json")]) > 2
        )
        await answer(client, "validate", path="terse.yaml")
        assert (len(server.bodies), Path(GRAPH).exists()) == (3, False)
        await answer(client, "parse", **SCENE, output=GRAPH)
    assert len(server.bodies) == len(intel.load(GRAPH).questions)


async def test_a_large_graph_comes_in_pages(agent):
    samples = sorted((ROOT / "samples").glob("*.graph.json"))
    for name, sample in zip(("a.json", "b.json"), samples, strict=False):
        Path(name).write_bytes(sample.read_bytes())
    async with agent() as client:
        first = await answer(client, "explain", graph="a.json")
        shown = len(first["conclusions"])
        second = await answer(client, "explain", graph="a.json", skip=shown)
        await answer(client, "explain", graph="a.json", node=first["conclusions"][0]["id"])
        assert (await answer(client, "diff", old="a.json", new="b.json"))["left_out"]["changes"]
    whole = intel.explain("a.json", top=10_000).conclusions
    assert second["conclusions"][0]["id"] == whole[shown].node
    assert first["left_out"]["conclusions"] == len(whole) - shown


async def test_an_agent_goes_from_check_to_check(agent):
    diagnosis.parse()
    async with agent() as client:
        first = (await answer(client, "explain", graph="mill.graph.json"))["next_check"]
        result = [{"target": first["id"], "verdict": "refuted"}]
        changes = await answer(client, "refine", graph="mill.graph.json", observations=result)
    assert diagnosis.SIGNS[diagnosis.FUSE] in first["question"]
    assert diagnosis.SIGNS[diagnosis.JAM] in changes["next_check"]["question"]
