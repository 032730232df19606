"""Getting a model file, from a hub on loopback. The file is no real model, so it never loads."""

import hashlib
import os
import shutil
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.conftest import write_scene
from tests.running import finished, started, until

MODEL = "hf:acme/tiny-GGUF/q4/tiny.gguf"
WEIGHTS = b"GGUF" + bytes(12 << 20)


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        known = "/resolve/" in self.path and "missing" not in self.path
        self.send_response(200 if known else 404)
        self.send_header("X-Error-Code", "" if known else "EntryNotFound")
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", f'"{hashlib.sha256(WEIGHTS).hexdigest()}"')
        self.send_header("Content-Length", str(len(WEIGHTS) if known else 0))
        self.end_headers()
        self.server.tokens.add(self.headers["Authorization"])
        return known

    def do_GET(self):
        if self.do_HEAD():
            self.server.downloads += 1
            self.wfile.write(WEIGHTS[:-100])
            self.server.may_finish.wait(120)
            self.wfile.write(WEIGHTS[-100:])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, workspace):
    """A hub on loopback, with none of the user's settings for the real one."""
    for name in [name for name in os.environ if name.startswith("HF_")]:
        monkeypatch.delenv(name)
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.downloads, hub.tokens, hub.may_finish = 0, set(), threading.Event()
        hub.handle_error = lambda *_: None
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("HF_HOME", str(workspace / "hub"))
        monkeypatch.setenv("HF_TOKEN", "hf_secret")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        yield hub
        hub.may_finish.set()
        hub.shutdown()


def models():
    return [path.read_bytes() for path in Path("cache/models").rglob("*.gguf")]


def test_a_cut_download_is_never_a_model_and_two_runs_finish_it_once(hub):
    command = ["parse", write_scene(), "--model", MODEL]
    with started(*command) as killed:
        assert "acme/tiny-GGUF downloaded" in killed.stderr.readline()
    assert not models()

    with started(*command) as first:
        until(lambda: hub.downloads == 2)
        with started(*command) as second:
            assert "Waiting for another run" in second.stderr.readline()
            hub.may_finish.set()
            errors = [process.communicate(timeout=120)[1] for process in (first, second)]
    assert (models(), hub.downloads, hub.tokens) == ([WEIGHTS], 2, {None})
    assert not list(Path("cache").rglob("*.incomplete"))
    assert all("could not be loaded" in error and "Traceback" not in error for error in errors)
    assert (first.returncode, second.returncode) == (3, 3)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_disk_that_fills_leaves_no_model(hub):
    import resource

    hub.may_finish.set()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    command = ["parse", write_scene(), "--model", MODEL]
    resource.setrlimit(resource.RLIMIT_FSIZE, (4 << 20, limits[1]))
    try:
        result = finished(*command)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (result.returncode, models()) == (3, [])
    assert "Run the same command again" in result.stderr


def test_too_little_space_is_named_before_the_download(intel, hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=6e9))
    result = intel("parse", write_scene())
    assert (result.code, hub.downloads) == (3, 0)
    assert "needs 6.9 GB on this disk, and 6.0 GB is free" in result.err


def test_a_conversion_needs_no_temporary_folder(workspace, monkeypatch):
    import gguf
    import numpy as np
    from safetensors.numpy import save_file

    from intel.models.embedded import convert

    monkeypatch.setattr(tempfile, "SpooledTemporaryFile", None)
    monkeypatch.setattr(convert, "_describe_architecture", lambda *_: None)
    monkeypatch.setattr(convert, "_describe_tokenizer", lambda *_: None)
    Path("config.json").write_text('{"model_type": "llama", "num_hidden_layers": 1}')
    table = np.random.default_rng(0).normal(size=(5, 64)).astype(np.float32)
    save_file({"model.embed_tokens.weight": table}, "model.safetensors")
    convert.convert(workspace, workspace / "model.gguf", print)
    (tensor,) = gguf.GGUFReader("model.gguf").tensors
    assert gguf.dequantize(tensor.data, tensor.tensor_type) == pytest.approx(table, abs=0.02)


def test_a_download_over_xet_shows_one_rising_count(monkeypatch, workspace):
    from huggingface_hub.utils._xet_progress_reporting import XetDownloadProgressReporter

    from intel.models.embedded import download

    def over_xet(*_, tqdm_class, **__):
        sizes = {"total": 100 << 20, "log_level": 0, "reconstruction_desc": ""}
        with XetDownloadProgressReporter(tqdm_class=tqdm_class, **sizes) as bars:
            for written, received in [(10, 40), (30, 70), (100, 80)]:
                bars.update_progress(
                    SimpleNamespace(
                        total_bytes=100 << 20,
                        total_bytes_completed=written << 20,
                        total_transfer_bytes_completed=received << 20,
                        total_bytes_completion_rate=1,
                        total_transfer_bytes_completion_rate=1,
                    )
                )
        return "model.gguf"

    monkeypatch.setattr(download, "hf_hub_download", over_xet)
    shown = []
    download.download("a/b", None, "model.gguf", workspace, lambda _, *count: shown.append(count))
    assert shown == [(10, 100), (30, 100), (100, 100)]


def test_a_damaged_checkpoint_is_removed(hub):
    hub.may_finish.set()
    result = finished("parse", write_scene(), "--model", "smollm2-135m")
    assert (result.returncode, "was damaged" in result.stderr) == (3, True)
    assert [path.suffix for path in Path("cache/models").glob("*/*")] in ([], [".lock"])


def test_a_file_that_the_hub_lacks(hub):
    result = finished("parse", write_scene(), "--model", "hf:acme/tiny/missing.gguf")
    assert (result.returncode, "no public file missing.gguf" in result.stderr) == (3, True)


@pytest.mark.parametrize(
    ("flags", "code", "named"),
    [
        (["--model", "hf:acme/tiny.gguf"], 2, "hf:OWNER/REPO/FILE.gguf"),
        (["--model", "hf:acme/tiny/../../x.gguf"], 2, "hf:OWNER/REPO/FILE.gguf"),
        (["--model", "hf:acme/big/big-00001-of-00003.gguf"], 2, "one part of several"),
        (["--model", "smollm2-135"], 3, "Did you mean `smollm2-135m`?"),
        (["--model", "gpt-5"], 3, "--base-url"),
        (["--model", "absent.gguf"], 3, "No such file"),
        (["--model", "absent.gguf", "--dry-run"], 3, "No such file"),
        (["--offline"], 3, "without --offline"),
        (["--dry-run"], 0, "Would ask at most"),
    ],
)
def test_nothing_is_fetched_for(intel, hub, flags, code, named):
    result = intel("parse", write_scene(), *flags)
    assert (result.code, named in result.out + result.err) == (code, True)
    assert not Path("cache").exists()


def test_without_the_runtime_a_server_still_works(intel, parse, monkeypatch):
    monkeypatch.setitem(sys.modules, "xllamacpp", None)
    Path("tiny.gguf").write_bytes(b"GGUF")
    result = intel("parse", write_scene(), "--model", "tiny.gguf")
    assert (result.code, "--base-url" in result.err) == (3, True)
    assert parse({}).code == 0
