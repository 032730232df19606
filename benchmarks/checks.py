"""Time and peak memory of the commands that need no model, and the library's calls. Linux only.

    python -m benchmarks.checks [SHAPE...]

The reference graph is measured as it is, and then grown to each size in each shape.
`check-jsonschema` checks the same files against the schema alone.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from msgspec.structs import replace

import intel
from benchmarks.shapes import SHAPES, grown
from intel.files.json_file import canonical_json
from intel.graph.file import canonical, load_graph

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "samples" / "air-conditioner.graph.json"
SIZES = (10_000, 100_000)
PEER_SIZES = (0, 20_000)
MOST_RUNS, ENOUGH_SECONDS = 9, 1.5
VALIDATE = {"validate": "intel validate old.json"}
PEER = {"check-jsonschema": "check-jsonschema --schemafile {schema} old.json"}
OTHERS = {
    "validate, one fault": "intel validate bad.json",
    "explain": "intel explain old.json",
    "explain NODE": "intel explain old.json {node}",
    "diff": "intel diff old.json new.json",
    "refine": "intel refine old.json --observe seen.json --dry-run",
    **{
        f"export {form}": f"intel export old.json --format {form}"
        for form in ("csv", "markdown", "dot", "mermaid")
    },
}
CALLS: dict[str, Callable[[Path, str], object]] = {
    "validate": lambda at, _: intel.validate(at / "old.json"),
    "explain": lambda at, _: intel.explain(at / "old.json", top=10),
    "explain NODE": lambda at, node: intel.explain(at / "old.json", node),
    "diff": lambda at, _: intel.diff(at / "old.json", at / "new.json"),
    "refine": lambda at, _: intel.refine(at / "old.json", at / "seen.json"),
    **{
        f"export {form}": lambda at, _, form=form: intel.export(at / "old.json", format=form)
        for form in ("csv", "markdown", "dot", "mermaid")
    },
}
"""The library's calls for the same work, from the same files."""


def write_files(shape: str, size: int, folder: Path) -> tuple[int, str]:
    """The graph, a copy with ten edges regraded, and one with a faulty key in its last edge."""
    graph = grown(load_graph(SAMPLE), shape, size)
    weakest = min(graph.alphabet.modalities, key=graph.alphabet.weight)
    chosen = set(Random(0).sample([edge.id for edge in graph.edges if edge.modality], 10))
    regraded = (replace(e, modality=weakest) if e.id in chosen else e for e in graph.edges)
    (folder / "old.json").write_bytes(canonical_json(graph))
    (folder / "new.json").write_bytes(
        canonical_json(canonical(replace(graph, edges=tuple(regraded))))
    )
    before, _, after = (folder / "old.json").read_bytes().rpartition(b'"modality"')
    (folder / "bad.json").write_bytes(before + b'"modalty"' + after)
    said = [{"target": graph.conclusions[0].node, "verdict": "refuted"}]
    (folder / "seen.json").write_bytes(canonical_json(said))
    return len(graph.edges), graph.conclusions[-1].node


def measure(command: str, folder: Path) -> tuple[float, int]:
    """The median seconds and the peak megabytes."""
    program, *arguments = command.split()
    installed = [Path(sys.executable).with_name(program), *arguments]
    quiet = subprocess.DEVNULL
    seconds: list[float] = []
    while len(seconds) < MOST_RUNS and sum(seconds) < ENOUGH_SECONDS:
        started = time.perf_counter()
        process = subprocess.Popen(installed, cwd=folder, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
        seconds.append(time.perf_counter() - started)
        if os.waitstatus_to_exitcode(status) != ("bad.json" in arguments):
            sys.exit(f"{command} exited with {os.waitstatus_to_exitcode(status)}.")
    return statistics.median(seconds), usage.ru_maxrss // 1024


def measure_call(name: str, folder: Path, node: str) -> float:
    """The median seconds, in a process that has made the call before."""
    CALLS[name](folder, node)
    seconds: list[float] = []
    while len(seconds) < MOST_RUNS and sum(seconds) < ENOUGH_SECONDS:
        started = time.perf_counter()
        CALLS[name](folder, node)
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)


def run(shape: str, size: int, commands: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        with ProcessPoolExecutor(1) as apart:  # a child's peak memory starts at its parent's
            edges, node = apart.submit(write_files, shape, size, Path(scratch)).result()
        schema = ROOT / "schemas" / "graph.schema.json"
        times = {}
        for name, command in (VALIDATE | commands).items():
            times[name], megabytes = measure(
                command.format(node=node, schema=schema), Path(scratch)
            )
            figures = (
                f"{times[name]:6.2f} s {times[name] / times['validate']:5.1f}x {megabytes:5} MB"
            )
            if name in CALLS:
                with ProcessPoolExecutor(1) as apart:
                    seconds = apart.submit(measure_call, name, Path(scratch), node).result()
                figures += f"  from Python {seconds:6.3f} s"
            print(f"{shape:12} {edges:7,} edges  {name:20} {figures}", flush=True)


if __name__ == "__main__":
    for size in () if sys.argv[1:] else PEER_SIZES:
        run("random", size, PEER | ({} if size else OTHERS))
    for shape in sys.argv[1:] or SHAPES:
        for size in SIZES:
            run(shape, size, OTHERS)
