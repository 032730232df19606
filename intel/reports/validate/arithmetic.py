"""The stored conclusions against recomputed ones, as far as a broken graph allows."""

from collections.abc import Iterator, Set
from operator import attrgetter

from intel.findings import Finding, Pointer, Rule
from intel.graph.confidence import MAX_CONCLUSIONS, BestPaths
from intel.graph.index import Index
from intel.graph.model import Conclusion, Graph


def expected_conclusions(
    graph: Graph, index: Index, faulty: Set[Pointer]
) -> tuple[Conclusion, ...]:
    """`faulty` points to broken nodes and edges. A conclusion that may rest on one is kept."""
    nodes = {graph.nodes[int(at)].id for key, at in faulty if key == "nodes"}
    edges = {graph.edges[int(at)].id for key, at in faulty if key == "edges"}
    if not nodes and not edges:
        return BestPaths.of(graph, index).conclusions()
    edges |= {edge.id for edge in graph.edges if edge.via and not edges.isdisjoint(edge.via)}
    unsure = index.downstream([*nodes, *(edge.to for edge in graph.edges if edge.id in edges)])
    sound = Index(graph.alphabet, graph.nodes, (e for e in graph.edges if e.id not in edges))
    kept = {
        stored.node: stored
        for stored in graph.conclusions
        if stored.node in unsure
        or not edges.isdisjoint(stored.path)
        or (nodes and stored.node not in index.nodes)
    }
    is_full = len(graph.conclusions) >= MAX_CONCLUSIONS  # then who belongs in it is unsure too
    fresh = {
        one.node: one for one in BestPaths.of(graph, sound).conclusions() if one.node not in unsure
    }
    merged = {
        stored.node: kept.get(stored.node) or fresh.get(stored.node, stored)
        for stored in graph.conclusions
        if is_full or stored.node in kept or stored.node in fresh
    }
    if not is_full:
        merged |= {node: one for node, one in fresh.items() if node not in merged}
    return tuple(sorted(merged.values(), key=attrgetter("confidence"), reverse=True))


def stale_findings(
    stored: tuple[Conclusion, ...], expected: tuple[Conclusion, ...]
) -> Iterator[Finding]:
    findings = list(_differences(stored, expected))
    if stored != expected and not findings:
        at = next(n for n, one in enumerate(stored) if one != expected[n])
        message = f"The conclusions are out of order: `{expected[at].node}` belongs here."
        findings = [_stale(message, stored[at].node, at, "node")]
    return iter(findings)


def _differences(
    stored: tuple[Conclusion, ...], expected: tuple[Conclusion, ...]
) -> Iterator[Finding]:
    unlisted = {conclusion.node: conclusion for conclusion in expected}
    for position, conclusion in enumerate(stored):
        node, right = conclusion.node, unlisted.pop(conclusion.node, None)
        if right is None:
            yield _stale("The edges give no such conclusion here.", node, position, "node")
        elif right.confidence != conclusion.confidence:
            message = f"The confidence is {right.confidence}, not {conclusion.confidence}."
            yield _stale(message, node, position, "confidence")
        elif right.path != conclusion.path:
            yield _stale("This is not the best path.", node, position, "path")
    for node, right in unlisted.items():
        yield _stale(f"This conclusion, at {right.confidence}, is not listed.", node)


def _stale(message: str, node: str, *pointer: str | int) -> Finding:
    return Finding(Rule.STALE_CONFIDENCE, message, node, ("conclusions", *pointer))
