"""The embedded runtimes for real, on the smallest model. What it knows is never asserted."""

import json
import re
import shutil
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from intel.models.chat import Message, Request
from intel.models.embedded.limits import WINDOW
from intel.models.embedded.llama_cpp import LlamaCpp
from intel.models.options import EMBEDDED_LIMITS, ModelOptions
from intel.models.provider import Provider
from tests.running import finished, started, until

pytestmark = pytest.mark.runtime

MODEL = "smollm2-135m"
SCENE = ["--scene", "A kettle boils under a wooden shelf.", "--goal", "What can go wrong?"]
PARSE = ["parse", *SCENE, "--model", MODEL, "--budget", 16, "-o", "graph.json"]
needs_openvino = pytest.mark.skipif(not find_spec("openvino"), reason="no wheel for this machine")
on_each_runtime = pytest.mark.parametrize(
    "runtime", [pytest.param("openvino", marks=needs_openvino), "llama.cpp"]
)

# Loaded by every Python process of a run. It notes each address, and lets only loopback through.
WATCH = """
import os, sys

def watch(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto"):
        host = arguments[1][0]
    elif event == "import" and "telemetry" in arguments[0]:
        host = arguments[0]
    else:
        return
    with open(os.environ["WATCH_LOG"], "a") as log:
        print(host, file=log)
    if host != "127.0.0.1":
        raise OSError("Nothing may leave the machine.")

sys.addaudithook(watch)
open(f"{os.environ['WATCH_LOG']}.{os.getpid()}", "w").close()
"""


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    """Downloads and converts the model, then parses."""
    folder = tmp_path_factory.mktemp("first-run")
    flags = ["--cache-dir", folder, "-o", folder / "graph.json"]
    result = finished(*PARSE, *flags, HF_HOME=str(folder / "hub"))
    assert result.returncode in (0, 1), result.stderr
    result.cache, result.graph = folder, (folder / "graph.json").read_bytes()
    (result.weights,) = folder.rglob("*.gguf")
    return result


@pytest.fixture
def installed(first_run):
    """This test's cache has the model, and no replies."""
    shutil.copytree(first_run.cache / "models", "cache/models")


@pytest.fixture
def upgraded(installed):
    """The cache as the first release left it: the GGUF alone."""
    for folder in Path("cache").glob("models/*/openvino-*"):
        shutil.rmtree(folder)


@contextmanager
def model_on(runtime):
    provider = Provider(ModelOptions(model=MODEL, runtime=runtime))
    with closing(provider):
        yield provider.model()
    shutil.rmtree("cache/replies")


def asking(question, temperature=0, closed=False, **rest):
    frame = Message("system", "Answer for a kettle at 90 °C that stands under a shelf. " * 3)
    return Request((frame, Message("user", question)), temperature, 0, closed, **rest)


def test_a_first_run_shows_its_progress_and_keeps_only_the_model(first_run):
    assert first_run.stderr.count("downloaded") >= 4
    assert "Converting the model" in first_run.stderr
    assert ("on OpenVINO" if find_spec("openvino") else "on llama.cpp") in first_run.stderr
    assert not list(first_run.cache.rglob("*.safetensors"))
    graph = json.loads(first_run.graph)
    assert graph["settings"]["model"] == first_run.weights.name
    assert len(graph["settings"]["model_digest"]) == 64
    assert graph["questions"]


def test_offline_replays_without_loading_the_model(first_run):
    flags = ["--cache-dir", first_run.cache, "--offline"]
    result = finished(*PARSE, *flags, PYTHONPROFILEIMPORTTIME="1")
    assert Path("graph.json").read_bytes() == first_run.graph
    assert "intel.models.cache" in result.stderr
    assert not any(word in result.stderr for word in (" xllamacpp", " openai", "Loading"))


@on_each_runtime
def test_nothing_but_loopback_is_tried_and_nothing_is_downloaded_again(
    upgraded, workspace, server, monkeypatch, runtime
):
    monkeypatch.delenv("CI", raising=False)  # OpenVINO sends no report from a CI job anyway
    Path("watch").mkdir()
    Path("watch/sitecustomize.py").write_text(WATCH)
    (log := workspace / "addresses").touch()
    others = ["OPENAI_API_KEY", "OPENAI_BASE_URL", "HTTP_PROXY", "ALL_PROXY", "HF_ENDPOINT"]
    result = finished(
        *(*PARSE, "--runtime", runtime),
        **dict.fromkeys(others, server.url),
        PYTHONPATH=str(workspace / "watch"),
        WATCH_LOG=str(log),
        HOME=str(workspace / "home"),
    )
    assert result.returncode in (0, 1), result.stderr
    watched = (set(log.read_text().split()), len(list(workspace.glob("addresses.*"))))
    assert watched == {"openvino": (set(), 2), "llama.cpp": ({"127.0.0.1"}, 1)}[runtime]
    assert (server.bodies, Path("home").exists()) == ([], False)
    chatter = [line for line in result.stderr.splitlines() if not line[0].isdigit()]
    assert all(line.startswith(("graph.json: ", "Loading ", "Looking ")) for line in chatter)


@on_each_runtime
def test_samples_come_from_one_request_and_begin_as_told(installed, runtime):
    with model_on(runtime) as model:
        replies, requests = model.ask(asking("What can fail?", 0.9, samples=12, start="The lid"))
    assert (len(replies), requests) == (12, 1)
    assert all(reply.text.startswith("The lid") for reply in replies)
    assert len({reply.text for reply in replies}) > 6


@needs_openvino
@pytest.mark.parametrize("kernel", ["matmul", "convolution"])
def test_a_wave_on_either_kernel_has_the_odds_that_llama_cpp_gives(upgraded, kernel):
    from intel.models.embedded.openvino import folder, linear

    (weights,) = Path("cache").rglob("*.gguf")
    folder.save(weights, kernel, folder.folder_for(weights, linear.fastest_kernel()), print)
    things = ["steam", "the lid", "a power cut that lasts for 12 hours in the middle of winter"]
    wave = [asking(f"Can {a} harm {b}? Yes or no.", closed=True) for a in things for b in things]
    odds = {}
    for runtime, at_once in (("openvino", len(wave)), ("llama.cpp", 1)):
        with model_on(runtime) as model, ThreadPoolExecutor(at_once) as pool:
            odds[runtime] = [samples.replies[0].odds for samples in pool.map(model.ask, wave)]
    gaps = [
        max(abs(ours.get(token, 0) - chance) for token, chance in theirs.items())
        for ours, theirs in zip(*odds.values(), strict=True)
    ]
    assert sum(gaps) / len(gaps) < 0.1, "more than their different rounding explains"


def test_the_server_needs_its_key_and_ends_with_its_owner(first_run):
    runtime = LlamaCpp(first_run.weights, EMBEDDED_LIMITS, 1, 60, print)
    address, own_key = urlsplit(runtime.endpoint.url), runtime.endpoint.key

    def status(method, path, key=None):
        connection = HTTPConnection(address.netloc)
        body = json.dumps({"messages": [{"role": "user", "content": "Hi"}], "max_tokens": 1})
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        connection.request(method, path, body if method == "POST" else None, headers)
        with closing(connection):
            return connection.getresponse().status

    assert address.hostname == "127.0.0.1"
    chat = ("POST", "/v1/chat/completions")
    assert [status(*chat, key) for key in (None, "wrong", own_key)] == [401, 401, 200]
    assert 200 not in (status("GET", "/"), status("GET", "/slots", own_key))
    runtime.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((address.hostname, address.port))


@on_each_runtime
def test_a_prompt_too_long_names_both_sizes(installed, runtime):
    scene = " ".join(str(number) for number in range(4000))
    result = finished(*PARSE, "--runtime", runtime, "--scene", scene)
    assert result.returncode == 3
    assert re.search(rf"prompt has \d+ tokens, .* holds {WINDOW}", result.stderr)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@on_each_runtime
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 130), ("SIGKILL", -9)])
def test_a_signal_ends_the_run_silently_and_leaves_nothing(installed, runtime, name, code):
    with started(*PARSE, "--runtime", runtime) as process:
        until(lambda: list(Path("cache").glob("replies/*/*.json")))
        children = psutil.Process(process.pid).children()
        process.send_signal(signal.Signals[name])
        out, err = process.communicate(timeout=60)
    until(lambda: all(map(has_ended, children)))
    assert (process.returncode, out) == (code, "")
    assert all(re.match(r"\d|Loading", line) for line in err.splitlines()), "nothing but progress"
    assert sorted(path.name for path in Path().iterdir()) == ["cache", "terse.yaml"]


@needs_openvino
def test_a_worker_killed_while_it_prepares_the_model_is_named_and_the_next_run_finishes(upgraded):
    with started(*PARSE) as process:
        until(lambda: list(Path("cache").glob("models/*/openvino-partial")))
        psutil.Process(process.pid).children()[0].kill()
        _, err = process.communicate(timeout=60)
    assert (process.returncode, "out of memory" in err) == (3, True)
    assert finished(*PARSE).returncode in (0, 1)
    assert not list(Path("cache").glob("models/*/openvino-partial"))


@needs_openvino
def test_a_damaged_network_says_what_to_delete(installed):
    (network,) = Path("cache").rglob("network.bin")
    network.write_bytes(b"")
    result = finished(*PARSE)
    assert (result.returncode, "delete the openvino folder" in result.stderr) == (3, True)
