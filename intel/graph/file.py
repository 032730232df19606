"""Reading a graph file, and writing it in its one canonical form."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from pathlib import Path

import msgspec
from msgspec.structs import replace

from intel.alphabet.check import check_alphabet
from intel.errors import IntelError
from intel.files.document import Document, wrong_kind
from intel.files.json_file import read_json
from intel.files.schema import conform, refuse_newer_format
from intel.findings import Finding
from intel.graph.confidence import BestPaths
from intel.graph.gate import check_cycles, check_edge, check_node, duplicate_id
from intel.graph.index import Index
from intel.graph.model import FORMAT, Edge, Graph, Node, Question
from intel.migration import is_old, upgrade_graph

LIMIT_MB = 512
SUFFIX = ".graph.json"


def load_graph(path: Path) -> Graph:
    """A graph that passes the gate, so that its arithmetic can be done."""
    if path.suffix.lower() in (".yaml", ".yml"):
        raise IntelError(f"{path}: This is a YAML file, not a graph. `intel parse` makes graphs.")
    return graph_from(read_graph_document(path))


def graph_from(document: Document) -> Graph:
    graph = conform(document, Graph)
    document.refuse(structural_findings(graph))
    return graph


def document_of(graph: Graph) -> Document:
    """A graph in memory, as it would be read from a file. A caller may have put anything in it."""
    return Document("<graph>", msgspec.json.decode(msgspec.json.encode(graph)), dict)


def read_graph_document(path: Path) -> Document:
    document = read_json(path, LIMIT_MB)
    refuse_newer_format(document, FORMAT)
    if not isinstance(document.data, dict) or document.data.keys().isdisjoint(("nodes", "edges")):
        raise wrong_kind(path, "This is JSON, but not a graph: it has no `nodes` or `edges`.")
    if is_old(document.data):
        document.is_upgraded = True
        upgrade_graph(document.data)
    return document


def structural_findings(graph: Graph, index: Index | None = None) -> Iterator[Finding]:
    """What the alphabet check and the gate find, with pointers from the top of the file."""
    for finding in check_alphabet(graph.alphabet):
        yield finding.under("alphabet")
    for key in ("nodes", "edges", "questions"):
        yield from _duplicate_ids(key, getattr(graph, key))
    index = index or Index.of(graph)
    for position, node in enumerate(graph.nodes):
        for finding in check_node(index, node):
            yield finding.under("nodes", position)
    cycles = {finding.subject: finding for finding in check_cycles(index)}
    for position, edge in enumerate(graph.edges):
        for finding in check_edge(index, edge):
            yield finding.under("edges", position)
        if edge.id in cycles:
            yield cycles[edge.id].under("edges", position)


def canonical(graph: Graph) -> Graph:
    """The same graph with its sets sorted and its conclusions worked out afresh."""
    graph = ordered(graph)
    return replace(graph, conclusions=BestPaths.of(graph).conclusions())


def ordered(graph: Graph) -> Graph:
    """The same graph with its sets sorted."""
    by_id = attrgetter("id")
    nodes = (
        replace(node, about=_sorted_set(node.about), aliases=_sorted_set(node.aliases))
        for node in graph.nodes
    )
    edges = (
        replace(edge, sources=tuple(sorted(edge.sources))) if edge.sources[1:] else edge
        for edge in graph.edges
    )
    unexplored = set(graph.stop.unexplored).intersection(map(by_id, graph.nodes))
    return replace(
        graph,
        nodes=tuple(sorted(nodes, key=by_id)),
        edges=tuple(sorted(edges, key=by_id)),
        questions=tuple(sorted(graph.questions, key=by_id)),
        errors=tuple(sorted(graph.errors, key=attrgetter("question", "rule", "message"))),
        stop=replace(graph.stop, unexplored=tuple(sorted(unexplored))),
    )


def _sorted_set(items: tuple[str, ...]) -> tuple[str, ...]:
    return items if len(items) < 2 else tuple(sorted(set(items)))


def _duplicate_ids(key: str, items: Sequence[Node | Edge | Question]) -> Iterator[Finding]:
    seen = set()
    for position, item in enumerate(items):
        if item.id in seen:
            yield duplicate_id(item.id).under(key, position)
        seen.add(item.id)
