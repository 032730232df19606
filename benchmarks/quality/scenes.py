"""Scenes with outcomes that were written down beforehand: their chains, and the switch-offs."""

import re
import sys
from pathlib import Path

import yaml

from benchmarks.quality import without
from benchmarks.quality.bench import Bench, Row, mean_cost
from intel.graph.confidence import BestPaths
from intel.graph.file import load_graph

SCENES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
CHAINS_READ = 5
RANKS = 30


def print_chains(bench: Bench, most: int | None) -> None:
    """For a reader to judge link by link."""
    for case in SCENES[:most]:
        found = _found(case, bench.parse(case).labels)
        print(f"\n{case['scene']} {case['goal']} ({found} of {len(case['expected'])} expected)")
        paths = BestPaths.of(load_graph(bench.graph(case)))
        for node in paths.answers()[:CHAINS_READ]:
            edges = paths.path(node)
            chain = [edges[0].sources[0], *(edge.to for edge in edges)]
            print("  ", " > ".join(paths.index.nodes[step].label for step in chain), flush=True)


def switch_off(bench: Bench, most: int | None) -> None:
    cases = SCENES[:most]
    runs = {"intel": [bench.parse(case) for case in cases]}
    for name in without.SWITCHES:
        command = [sys.executable, "-m", without.__name__, name]
        runs[f"no-{name}"] = [bench.parse(case, f"no-{name}", command) for case in cases]
    expected = sum(len(case["expected"]) for case in cases)
    for method, answers in runs.items():
        found = sum(_found(case, one.labels) for case, one in zip(cases, answers, strict=True))
        conclusions = sum(len(load_graph(bench.graph(case, method)).conclusions) for case in cases)
        print(f"{method}\t{found}/{expected} expected\t{conclusions} conclusions", end="\t")
        print(mean_cost(answers))


def _found(case: Row, labels: list[str]) -> int:
    text = "\n".join(labels[:RANKS])
    return sum(bool(re.search(pattern, text, re.IGNORECASE)) for pattern in case["expected"])
