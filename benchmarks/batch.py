"""How well a batch keeps a server busy, and how its memory grows.

    python -m benchmarks.batch [rate] [speedup] [memory]

The server runs on loopback and makes up its replies, so this measures `intel` and no model.
Exits 1 if a figure misses its target.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from tests.server import LIKELY, ScriptedServer

LATENCY = 0.2
SCENE = {"goal": "What can go wrong?", "participants": ["tank", "pump", "desk"]}


@dataclass(frozen=True)
class Measured:
    requests: int
    seconds: float
    megabytes: float


def invent(body: dict) -> float | list[str]:
    """Two new statements for each list, so that every scene runs until its budget is spent."""
    if body.get("logprobs"):
        return LIKELY
    dice = random.Random(json.dumps(body))

    def word() -> str:
        return "".join(dice.choice("bdfgklmnprtv") + dice.choice("aeiou") for _ in range(3))

    return [f"the {word()} {word()}s" for _ in range(2)]


def measure(scenes: int, concurrency: int, latency: float, *flags: str) -> Measured:
    """One `intel parse` with an empty cache, from the start of its process to the end."""
    with ScriptedServer() as server, tempfile.TemporaryDirectory() as folder:

        def delay(body: dict) -> None:
            # A child's peak memory starts at its parent's, so this process must stay small.
            for record in (server.bodies, server.headers, server.paths):
                record.clear()
            time.sleep(latency)

        server.otherwise, server.intercept = invent, delay
        rows = (SCENE | {"scene": f"A pump fills tank {n} above a desk."} for n in range(scenes))
        Path(folder, "scenes.jsonl").write_text("\n".join(map(json.dumps, rows)))
        command = [
            *(sys.executable, "-m", "intel", "parse", "scenes.jsonl", "--format", "json"),
            *("--base-url", server.url, "--model", "invented", "--cache-dir", "cache"),
            *("--concurrency", str(concurrency), *flags),
        ]
        started = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE)
        summary = json.loads(child.stdout.readlines()[-1])
        _, _, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        server.shutdown()
    if summary["scenes"]["written"] != scenes:
        sys.exit(f"The run did not finish: {summary}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Measured(summary["cost"]["asked"], seconds, usage.ru_maxrss * unit / 2**20)


def rate() -> bool:
    run = measure(40, 16, LATENCY, "--budget", "50")
    share = run.requests / run.seconds / (16 / LATENCY)
    print(
        f"40 scenes at --concurrency 16: {run.requests:,} requests in {run.seconds:.1f} s, "
        f"{share:.0%} of the ideal rate (target: 80% or more)"
    )
    return share >= 0.8


def speedup() -> bool:
    slow, fast = measure(1, 1, LATENCY), measure(1, 8, LATENCY)
    ratio = slow.seconds / fast.seconds
    print(
        f"One scene of {slow.requests} requests: {slow.seconds:.1f} s at --concurrency 1, "
        f"{fast.seconds:.1f} s at 8, {ratio:.1f}x as fast (target: 4x or more)"
    )
    return ratio >= 4


def memory() -> bool:
    few, many = (measure(scenes, 16, 0, "--budget", "30") for scenes in (100, 1000))
    ratio = many.megabytes / few.megabytes
    print(
        f"Peak memory: {few.megabytes:.0f} MB for 100 scenes, {many.megabytes:.0f} MB for 1,000, "
        f"{ratio:.2f}x (target: 1.5x or less)"
    )
    return ratio <= 1.5


if __name__ == "__main__":
    parts = {part.__name__: part for part in (rate, speedup, memory)}
    met = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(0 if all(met) else 1)
