"""Scenes with outcomes that were written down beforehand: their chains, to be read."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from benchmarks.quality import without
from benchmarks.quality.bench import Bench, Labels, Row
from intel.graph.confidence import BestPaths
from intel.graph.file import load_graph

SETS = ("scenes", "deep", "meetings", "reference")
CHAINS_READ = 5
RANKS = 10


def measure(bench: Bench, name: str, chosen: slice, switches: Sequence[str]) -> None:
    cases = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())[chosen]
    answers = without.each(bench, cases, switches)
    _print_chains(bench, cases, answers["intel"], CHAINS_READ if name == "scenes" else RANKS)
    print(f"\nOf {sum(len(case['expected']) for case in cases)} expected, in the first {RANKS}:")
    for method, labels in answers.items():
        print(method.ljust(16), sum(_found(case, labels[case["id"]]) for case in cases))


def _print_chains(bench: Bench, cases: Sequence[Row], labels: Labels, chains: int) -> None:
    """For a reader to judge link by link. A star marks an expected outcome."""
    for case in cases:
        found = _found(case, labels[case["id"]])
        print(f"\n{case['scene']} {case['goal']} ({found} of {len(case['expected'])} expected)")
        paths = BestPaths.of(load_graph(bench.graph(case)))
        for node in paths.answers()[:chains]:
            edges = paths.path(node)
            chain = [edges[0].sources, *([edge.to] for edge in edges)]
            mark = "*" if _found(case, [paths.index.nodes[node].label]) else " "
            steps = (" + ".join(paths.index.nodes[one].label for one in step) for step in chain)
            print(f" {mark}", " > ".join(steps))


def _found(case: Row, labels: list[str]) -> int:
    text = "\n".join(labels[:RANKS])
    return sum(bool(re.search(pattern, text, re.IGNORECASE)) for pattern in case["expected"])
