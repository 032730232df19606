"""Helpers for tests of whole runs: a script with some depth, batches, and real processes."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from tests.conftest import write_scene

SCRIPT = {
    "faults tank": ["the tank cracks", "the lid rusts"],
    "faults tank | more": ["the valve sticks"],
    "next the tank cracks": ["ink runs over the desk"],
    "kind ink runs over the desk": ["stained surface"],
    "usually stained surface": ["the varnish peels"],
    "grade the lid rusts": 0.6,
}


def write_scenes(count, folder="scenes"):
    """Scenes that differ in their text alone, so that one script answers them all."""
    Path(folder).mkdir(exist_ok=True)
    for number in range(count):
        text = f"A tank stands above a desk in room {number}."
        write_scene(f"{folder}/room-{number}.yaml", scene=text, alphabet="../terse.yaml")
    return folder


def graphs_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*.graph.json")}


def records(output):
    """The scene lines and the summary of `--format json`."""
    *scenes, summary = map(json.loads, output.splitlines())
    return scenes, summary


@contextmanager
def started(*arguments, module="intel", stdout=subprocess.PIPE, stderr=subprocess.PIPE, **env):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=stdout, stderr=stderr, env=os.environ | env, encoding="utf-8"
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def finished(*arguments, **env):
    with started(*arguments, **env) as process:
        out, err = process.communicate(timeout=600)
    return subprocess.CompletedProcess(arguments, process.returncode, out, err)


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.02)


class Gate:
    """An `intercept` that lets some requests through and holds the rest until it is opened."""

    def __init__(self, after):
        self._passes = threading.Semaphore(after)
        self._opened = threading.Event()
        self.held = []

    def __call__(self, body):
        if not (self._opened.is_set() or self._passes.acquire(blocking=False)):
            self.held.append(body)
            self._opened.wait(120)

    def open(self):
        self._opened.set()


class Crowd:
    """An `intercept` that notes the most requests that were ever in flight together."""

    def __init__(self):
        self._lock = threading.Lock()
        self._now = self.most = 0

    def __call__(self, body):
        with self._lock:
            self._now += 1
            self.most = max(self.most, self._now)
        time.sleep(0.01)
        with self._lock:
            self._now -= 1
