"""How much of what the finished graphs found would be out of reach without each mechanism."""

from collections import Counter

from benchmarks.quality.bench import Bench
from benchmarks.quality.scenes import CHAINS_READ, RANKS
from intel.graph.confidence import BestPaths
from intel.graph.file import load_graph
from intel.graph.model import Graph


def count(bench: Bench) -> None:
    counts: Counter[tuple[str, int]] = Counter()
    for path in sorted(bench.folder.glob("intel/*.graph.json")):
        graph = load_graph(path)
        paths = BestPaths.of(graph)
        for most in (CHAINS_READ, RANKS):
            best = set(paths.answers()[:most])
            counts["all", most] += len(best)
            for name, edges in _found_by(graph).items():
                reached = BestPaths(paths.index, refuted=edges).support
                counts[name, most] += len(best - reached.keys())
    for (name, most), number in sorted(counts.items()):
        print(f"{name}\t{number} of the first {most} conclusions")


def _found_by(graph: Graph) -> dict[str, list[str]]:
    second = {question.id for question in graph.questions if question.round == 2}
    return {
        "completeness": [edge.id for edge in graph.edges if edge.question in second],
        "lift": [edge.id for edge in graph.edges if edge.via],
        "interaction": [edge.id for edge in graph.edges if edge.sources[1:]],
    }
