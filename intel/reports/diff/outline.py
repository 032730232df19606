"""A graph as one line an item, for git to diff in place of the JSON."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from intel.alphabet.digest import rules_digest, wording_digest
from intel.errors import IntelError
from intel.graph.confidence import MAX_CONCLUSIONS, BestPaths
from intel.graph.file import load_graph
from intel.graph.model import Graph
from intel.reports.chains import shown
from intel.reports.diff.fields import written
from intel.reports.diff.items import edge_text, node_text
from intel.reports.diff.observations import observation_text
from intel.reports.lines import inert


def outline(graph: Graph) -> str:
    """Ids, aliases and the questions are left out: they bury what a reviewer looks for."""
    return "".join(f"{inert(line)}\n" for line in _lines(graph))


def _lines(graph: Graph) -> Iterator[str]:
    paths = BestPaths.of(graph)
    index, alphabet = paths.index, graph.alphabet
    for part in (graph.scene, graph.settings):
        yield from (f"{key}: {written(value)}" for key, value in msgspec.to_builtins(part).items())
    digests = f"rules {rules_digest(alphabet)}, wording {wording_digest(alphabet)}"
    yield f"alphabet: {alphabet.name} {alphabet.version} ({digests})"
    yield f"stopped on {graph.stop.reason} after {len(graph.questions)} questions"
    yield from sorted(
        f'conclusion "{index.nodes[name].title}": {shown(paths.support[name].confidence)}'
        for name in paths.answers()[:MAX_CONCLUSIONS]
    )
    yield from (f"observed {observation_text(entry, [index])}" for entry in graph.observations)
    yield from sorted(f"node {node_text(node)}" for node in graph.nodes)
    yield from sorted(edge_text(index, edge) for edge in graph.edges)
    yield from (f"parse error at {error.node}: {error.message}" for error in graph.errors)


def for_git(path: Path) -> bytes:
    """git gives up the whole diff if this fails, so a broken graph is passed on as it is."""
    try:
        return outline(load_graph(path)).encode()
    except IntelError:
        if not path.is_file():
            raise
        return path.read_bytes()
