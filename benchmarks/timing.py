"""Timing one job through each interface, in the current folder."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

MOST_RUNS, ENOUGH_SECONDS = 9, 1.0
Tools = Callable[[str, dict[str, object]], None]


def median_seconds(job: Callable[[], object], reset: Callable[[], object] = lambda: None) -> float:
    seconds: list[float] = []
    while len(seconds) < MOST_RUNS and sum(seconds) < ENOUGH_SECONDS:
        reset()
        started = time.perf_counter()
        job()
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)


def run(command: str) -> None:
    """A whole process. Findings are no failure."""
    program, *arguments = command.split()
    installed = [Path(sys.executable).with_name(program), *arguments]
    done = subprocess.run(installed, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode != ("bad.json" in arguments):
        sys.exit(f"{command} exited with {done.returncode}: {done.stderr.decode()}")


@contextmanager
def mcp_tools() -> Iterator[Tools]:
    """The official client, connected to a server of its own."""
    server = StdioServerParameters(
        command=sys.executable, args=["-m", "intel", "mcp"], cwd=Path.cwd(), env=dict(os.environ)
    )
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as to:

        def call(tool: str, arguments: dict[str, object]) -> None:
            if (result := portal.call(to.call_tool, tool, arguments)).is_error:
                sys.exit(f"{tool} failed: {result.content}")

        yield call
