"""Scenes with outcomes that were written down beforehand: their chains, to be read."""

import re
from pathlib import Path

import yaml

from benchmarks.quality.bench import Bench, Row
from intel.graph.confidence import BestPaths
from intel.graph.file import load_graph

SETS = {"scenes": "scenes.yaml", "deep": "deep.yaml", "reference": "reference.yaml"}
CHAINS_READ = 5
RANKS = 10


def print_chains(bench: Bench, name: str, chosen: slice) -> None:
    """For a reader to judge link by link. A star marks an expected outcome."""
    cases = yaml.safe_load(Path(__file__).with_name(SETS[name]).read_bytes())[chosen]
    labels = bench.parse(cases)
    for case in cases:
        found = _found(case, labels[case["id"]])
        print(f"\n{case['scene']} {case['goal']} ({found} of {len(case['expected'])} expected)")
        paths = BestPaths.of(load_graph(bench.graph(case)))
        for node in paths.answers()[: RANKS if name == "deep" else CHAINS_READ]:
            edges = paths.path(node)
            chain = [edges[0].sources[0], *(edge.to for edge in edges)]
            mark = "*" if _found(case, [paths.index.nodes[node].label]) else " "
            print(f" {mark}", " > ".join(paths.index.nodes[step].label for step in chain))


def _found(case: Row, labels: list[str]) -> int:
    text = "\n".join(labels[:RANKS])
    return sum(bool(re.search(pattern, text, re.IGNORECASE)) for pattern in case["expected"])
