"""A batch on a real Dask scheduler with two workers, all on loopback."""

import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from intel.models.options import ModelOptions
from intel.runs.cluster import divide
from tests.running import (
    SCRIPT,
    Crowd,
    Gate,
    finished,
    graphs_in,
    records,
    started,
    until,
    write_scenes,
)

QUIET = {"module": "dask", "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(workspace):
    distributed = pytest.importorskip("distributed")
    file = workspace / "scheduler.json"
    with ExitStack() as processes:

        def start(role, *flags, **env):
            command = started(role, *LOOPBACK, "--scheduler-file", file, *flags, **QUIET, **env)
            return processes.enter_context(command)

        scheduler = start("scheduler", "--port", 0)
        workers = {
            name: start(
                *("worker", "--no-nanny", "--nthreads", 1, "--local-directory", workspace),
                INTEL_API_KEY=name,
                INTEL_CACHE_DIR=str(workspace / name),
            )
            for name in ("north", "south")
        }
        with distributed.Client(scheduler_file=str(file), timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield SimpleNamespace(address=address, scheduler=scheduler, workers=workers)


def test_a_cluster_that_loses_a_worker_writes_the_bytes_of_a_local_run(
    intel, server, served, cluster
):
    server.script = SCRIPT
    command = ["parse", write_scenes(6), *served, "--format", "json", "--concurrency", 4]
    assert intel(*command, "-o", "local", "--cache-dir", "local").code == 0
    server.headers.clear()

    gate, crowd = Gate(after=20), Crowd()
    server.intercept = lambda body: crowd(body) or gate(body)
    remote = [*command, "-o", "remote", "--scheduler", cluster.address]
    with started(*remote, INTEL_API_KEY="the client's") as process:
        until(lambda: gate.held and len({one["Authorization"] for one in server.headers}) == 2)
        cluster.workers["south"].kill()
        gate.open()
        out, err = process.communicate(timeout=120)

    assert (process.returncode, "Traceback" in err) == (0, False)
    assert graphs_in("remote") == graphs_in("local")
    assert records(out)[1]["scenes"]["written"] == 6
    assert crowd.most <= 4
    assert {one["Authorization"] for one in server.headers} == {"Bearer north", "Bearer south"}
    assert {path.parts[0] for path in Path().glob("*/replies")} == {"local", "north", "south"}


def test_an_interrupt_stops_the_workers_and_a_lost_scheduler_the_run(server, served, cluster):
    command = [
        "parse",
        write_scenes(1),
        *served,
        "--scheduler",
        cluster.address,
        "--concurrency",
        1,
    ]

    def disturbed(disturb):
        server.intercept = gate = Gate(after=0)
        with started(*command) as process:
            until(lambda: gate.held)
            disturb(process)
            _, err = process.communicate(timeout=120)
        gate.open()
        assert "Traceback" not in err
        return process.returncode, err

    assert disturbed(lambda process: process.terminate())[0] == 130
    until(lambda: list(Path().glob("*/replies/*/*.json")))
    time.sleep(0.5)
    assert len(server.bodies) == 1

    code, err = disturbed(lambda process: cluster.scheduler.kill())
    assert (code, "The connection was lost" in err) == (2, True)


@pytest.mark.parametrize(
    ("options", "threads", "jobs", "expected"),
    [
        ({"concurrency": 16, "rpm": 600}, [2, 2], 100, (4, 4, 150)),
        ({"concurrency": 2, "rpm": 600}, [8, 8, 8], 100, (2, 1, 300)),
        ({"concurrency": 16}, [8, 8], 1, (1, 16, None)),
        ({"base_url": None}, [8, 8], 100, (2, None, None)),
    ],
)
def test_the_shares_add_up_to_no_more_than_the_limits(server, options, threads, jobs, expected):
    whole = ModelOptions(**{"cache_dir": ".", "model": "m", "base_url": server.url} | options)
    size, share = divide(whole, threads, jobs)
    assert (size, share.concurrency, share.rpm) == expected


def test_no_path_goes_to_the_workers(served, cluster, workspace):
    """A path of one system cannot be unpickled on another. Here, none can be pickled."""
    Path("sitecustomize.py").write_text("import pathlib; pathlib.PurePath.__reduce__ = None")
    command = ["parse", write_scenes(1), *served, "--scheduler", cluster.address]
    assert finished(*command, PYTHONPATH=str(workspace)).returncode == 0


def test_without_dask_the_extra_is_named(parse, server, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = parse(SCRIPT, "--scheduler", f"127.0.0.1:{server.server_port}")
    assert (result.code, "intelligance[dask]" in result.err) == (2, True)


def test_a_key_in_the_url_never_reaches_the_scheduler(parse, server):
    flags = ["--scheduler", f"127.0.0.1:{server.server_port}", "--base-url", f"{server.url}?key=k"]
    result = parse(SCRIPT, *flags)
    assert (result.code, "INTEL_API_KEY on the workers" in result.err) == (2, True)
