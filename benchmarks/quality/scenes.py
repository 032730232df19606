"""Scenes with outcomes that were written down beforehand: their chains, and the switch-offs."""

import re
import sys
from pathlib import Path

import yaml

from benchmarks.quality import without
from benchmarks.quality.bench import Bench, Row
from intel.graph.confidence import BestPaths
from intel.graph.file import load_graph

SCENES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
CHAINS_READ = 5
RANKS = 30


def print_chains(bench: Bench, chosen: slice) -> None:
    """For a reader to judge link by link."""
    labels = bench.parse(SCENES[chosen])
    for case in SCENES[chosen]:
        found = _found(case, labels[case["id"]])
        print(f"\n{case['scene']} {case['goal']} ({found} of {len(case['expected'])} expected)")
        paths = BestPaths.of(load_graph(bench.graph(case)))
        for node in paths.answers()[:CHAINS_READ]:
            edges = paths.path(node)
            chain = [edges[0].sources[0], *(edge.to for edge in edges)]
            print("  ", " > ".join(paths.index.nodes[step].label for step in chain), flush=True)


def switch_off(bench: Bench, chosen: slice) -> None:
    cases = SCENES[chosen]
    runs = {"intel": bench.parse(cases)}
    for name in without.SWITCHES:
        command = [sys.executable, "-m", without.__name__, name]
        runs[f"no-{name}"] = bench.parse(cases, f"no-{name}", command)
    expected = sum(len(case["expected"]) for case in cases)
    for method, labels in runs.items():
        found = sum(_found(case, labels[case["id"]]) for case in cases)
        conclusions = sum(len(load_graph(bench.graph(case, method)).conclusions) for case in cases)
        print(f"{method}\t{found}/{expected} expected\t{conclusions} conclusions", end="\t")
        print(bench.spent(method).a_case(len(cases)))


def _found(case: Row, labels: list[str]) -> int:
    text = "\n".join(labels[:RANKS])
    return sum(bool(re.search(pattern, text, re.IGNORECASE)) for pattern in case["expected"])
