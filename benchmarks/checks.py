"""python -m benchmarks.checks [SHAPE:EDGES...]: seconds for the work that needs no model.

The reference graph is measured as it is, and grown in each shape. `check-jsonschema` checks the
same files against the schema alone.
"""

import compileall
import sys
import tempfile
from contextlib import chdir
from functools import partial

from benchmarks.shapes import SHAPES
from benchmarks.timing import Tools, mcp_tools, median_seconds, run
from benchmarks.work import (
    OF_ONE_SIZE,
    ON_A_SHEET,
    ROOT,
    Work,
    on_a_graph,
    write_files,
    write_sheets,
)

GRAPHS = ["random:0", *(f"{shape}:20000" for shape in SHAPES), "random:100000"]
PEER = Work(f"check-jsonschema --schemafile {ROOT / 'schemas' / 'graph.schema.json'} old.json")


def timed(work: Work, tools: Tools) -> str:
    jobs = (
        work.command and partial(run, work.command),
        work.call,
        work.tool and partial(tools, *work.tool),
    )
    return " ".join(f"{median_seconds(job, work.reset):8.3f}" if job else " " * 8 for job in jobs)


def measure(shape: str, size: int) -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder), mcp_tools() as tools:
        edges, node = write_files(shape, size)
        jobs = on_a_graph(node) | ({} if size else OF_ONE_SIZE)
        if shape == "random":
            write_sheets(edges)
            jobs |= ON_A_SHEET | {"check-jsonschema": PEER}
        print(f"\n{f'{shape}, {edges:,} edges':28}  command     call      MCP")
        for name, work in jobs.items():
            print(f"{name:28} {timed(work, tools)}", flush=True)


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "intel", quiet=1)  # as installing does
    for graph in sys.argv[1:] or GRAPHS:
        name, _, count = graph.partition(":")
        measure(name, int(count))
