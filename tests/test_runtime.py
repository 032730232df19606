"""The embedded runtime for real, on the smallest model. What it answers is never asserted."""

import json
import re
import signal
import socket
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from intel.models.runtime import WINDOW, Runtime
from tests.running import finished, started, until

pytestmark = pytest.mark.runtime

SCENE = ["--scene", "A kettle boils under a wooden shelf.", "--goal", "What can go wrong?"]
PARSE = ["parse", *SCENE, "--budget", 30, "-o", "graph.json"]


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    """Downloads and converts the model, then parses."""
    folder = tmp_path_factory.mktemp("first-run")
    flags = ["--model", "smollm2-135m", "--cache-dir", folder, "-o", folder / "graph.json"]
    result = finished(*PARSE, *flags, HF_HOME=str(folder / "hub"))
    assert result.returncode in (0, 1), result.stderr
    result.cache, result.graph = folder, (folder / "graph.json").read_bytes()
    (result.weights,) = folder.rglob("*.gguf")
    return result


def test_a_first_run_shows_its_progress_and_keeps_only_the_model(first_run):
    assert first_run.stderr.count("downloaded") >= 4
    assert "Converting the model" in first_run.stderr
    assert not list(first_run.cache.rglob("*.safetensors"))
    graph = json.loads(first_run.graph)
    assert graph["settings"]["model"] == first_run.weights.name
    assert len(graph["settings"]["model_digest"]) == 64
    assert graph["questions"]


def test_offline_replays_without_loading_the_model(first_run):
    flags = ["--model", "smollm2-135m", "--cache-dir", first_run.cache, "--offline"]
    result = finished(*PARSE, *flags, PYTHONPROFILEIMPORTTIME="1")
    assert Path("graph.json").read_bytes() == first_run.graph
    assert "intel.models.cache" in result.stderr
    assert not any(f" {module}" in result.stderr for module in ("xllamacpp", "openai"))


def test_other_programs_settings_change_nothing(first_run, server):
    names = ["OPENAI_API_KEY", "OPENAI_BASE_URL", "HTTP_PROXY", "ALL_PROXY"]
    result = finished(*PARSE, "--model", first_run.weights, **dict.fromkeys(names, server.url))
    assert (Path("graph.json").read_bytes(), server.bodies) == (first_run.graph, [])
    chatter = [line for line in result.stderr.splitlines() if not line[0].isdigit()]
    assert all(line.startswith("graph.json: ") for line in chatter)


def test_the_server_needs_its_key_and_ends_with_its_owner(first_run):
    runtime = Runtime(first_run.weights, 1)
    address = urlsplit(runtime.url)

    def status(method, path, key=None):
        connection = HTTPConnection(address.netloc)
        body = json.dumps({"messages": [{"role": "user", "content": "Hi"}], "max_tokens": 1})
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        connection.request(method, path, body if method == "POST" else None, headers)
        with closing(connection):
            return connection.getresponse().status

    assert address.hostname == "127.0.0.1"
    chat = ("POST", "/v1/chat/completions")
    assert [status(*chat, key) for key in (None, "wrong", runtime.key)] == [401, 401, 200]
    assert 200 not in (status("GET", "/"), status("GET", "/slots", runtime.key))
    del runtime
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((address.hostname, address.port))


def test_a_prompt_too_long_names_both_sizes(first_run):
    scene = " ".join(str(number) for number in range(4000))
    result = finished(*PARSE, "--model", first_run.weights, "--scene", scene)
    assert result.returncode == 3
    assert re.search(rf"prompt has \d+ tokens, .* holds {WINDOW}", result.stderr)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_the_run_silently_and_leaves_nothing(first_run, name):
    with started(*PARSE, "--model", first_run.weights) as process:
        until(lambda: list(Path("cache").glob("replies/*/*.json")))
        process.send_signal(signal.Signals[name])
        # The pipes close only when every process that holds them has ended.
        out, err = process.communicate(timeout=60)
    assert (process.returncode, out) == (130, "")
    assert all(line[0].isdigit() for line in err.splitlines()), "nothing but progress"
    assert sorted(path.name for path in Path().iterdir()) == ["cache", "terse.yaml"]
