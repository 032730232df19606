"""Time and peak memory of validate, explain and diff as whole processes. Linux only.

    python benchmarks/checks.py samples/air-conditioner.graph.json

The given graph is measured as it is, and then grown at random to each size. `check-jsonschema`,
which must be on the PATH, checks the same files against the schema alone.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from msgspec.structs import replace

from intel.graph.file import canonical, load_graph, write_graph
from intel.graph.ids import edge_id
from intel.graph.model import Edge, Graph, Node

SIZES = (0, 10_000, 20_000, 100_000)
PEER_SIZES = (0, 20_000)
SCHEMA = Path(__file__).parent.parent / "schemas" / "graph.schema.json"
LEAST_RUNS, MOST_RUNS, ENOUGH_SECONDS = 3, 9, 2


def grown(graph: Graph, size: int) -> Graph:
    """Half as many new nodes as new edges. Each node has one edge from an earlier one."""
    random, fact = Random(size), graph.alphabet.roles.fact
    kinds = graph.alphabet.edge_types
    kind = next(
        name
        for name, one in kinds.items()
        if one.carries_confidence and not one.acyclic and one.allows([fact], fact)
    )
    names = [node.id for node in graph.nodes if node.type == fact]
    nodes, edges = list(graph.nodes), {edge.id: edge for edge in graph.edges}
    while len(edges) < size:
        source, to = random.choice(names), random.choice(names)
        if len(edges) % 2:
            label = f"something happens for reason {len(nodes)}"
            to = f"{fact}:{label.replace(' ', '-')}"
            nodes.append(Node(id=to, type=fact, label=label, answers_goal=len(nodes) % 10 == 0))
            names.append(to)
        name, modality = edge_id(kind, [source], to), random.choice([*graph.alphabet.modalities])
        edges[name] = Edge(id=name, type=kind, sources=(source,), to=to, modality=modality)
    return canonical(replace(graph, nodes=tuple(nodes), edges=tuple(edges.values())))


def write_files(sample: Path, size: int, folder: Path) -> tuple[int, str]:
    """The graph, a copy with ten edges regraded, and one with a faulty key in its last edge."""
    graph = grown(load_graph(sample), size)
    weakest = min(graph.alphabet.modalities, key=graph.alphabet.weight)
    chosen = set(Random(0).sample([edge.id for edge in graph.edges if edge.modality], 10))
    regraded = (replace(e, modality=weakest) if e.id in chosen else e for e in graph.edges)
    write_graph(folder / "old.json", graph)
    write_graph(folder / "new.json", canonical(replace(graph, edges=tuple(regraded))))
    before, _, after = (folder / "old.json").read_bytes().rpartition(b'"modality"')
    (folder / "bad.json").write_bytes(before + b'"modalty"' + after)
    return len(graph.edges), graph.conclusions[-1].node


def measure(command: list[str], folder: Path, code: int) -> tuple[float, int]:
    """The median seconds and the peak megabytes."""
    seconds: list[float] = []
    while len(seconds) < LEAST_RUNS or (len(seconds) < MOST_RUNS and sum(seconds) < ENOUGH_SECONDS):
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds.append(time.perf_counter() - started)
        if os.waitstatus_to_exitcode(status) != code:
            sys.exit(f"{' '.join(command)} did not exit with {code}.")
    return statistics.median(seconds), usage.ru_maxrss // 1024


def main(sample: Path) -> None:
    for size in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            with ProcessPoolExecutor(1) as apart:  # a child's peak memory starts at its parent's
                edges, node = apart.submit(write_files, sample, size, Path(scratch)).result()
            commands = {
                "validate": "intel validate old.json",
                "validate, one fault": "intel validate bad.json",
                "explain": "intel explain old.json",
                "explain NODE": f"intel explain old.json {node}",
                "diff": "intel diff old.json new.json",
            }
            if size in PEER_SIZES:
                commands["check-jsonschema"] = f"check-jsonschema --schemafile {SCHEMA} old.json"
            for name, command in commands.items():
                seconds, megabytes = measure(command.split(), Path(scratch), int("fault" in name))
                print(f"{edges:7,} edges  {name:20} {seconds:6.2f} s {megabytes:5} MB", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
