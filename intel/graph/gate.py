"""The one check that every node and edge passes, in a parse and in `validate` alike.

A finding's pointer is relative to the node or edge; its subject is that item's id.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from intel.findings import Finding, Pointer, Rule, unknown_name
from intel.graph.index import Index
from intel.graph.model import Edge, Node

_NAMED_IN_A_CYCLE = 6


def check_node(index: Index, node: Node) -> Iterator[Finding]:
    if node.type not in index.alphabet.node_types:
        yield unknown_name("node type", node.type, index.alphabet.node_types, ("type",), node.id)


def check_edge(index: Index, edge: Edge) -> Iterator[Finding]:
    """Everything but cycles, which belong to no single edge."""
    yield from _check_connection(index, edge)
    if (edge.modality is None) == (edge.via is None):
        has = "both a modality and a via" if edge.via else "neither a modality nor a via"
        yield Finding(Rule.BAD_WEIGHT, f"The edge has {has}.", edge.id)
    elif edge.via:
        if problem := _via_problem(index, edge, edge.via):
            yield Finding(Rule.BROKEN_VIA, problem, edge.id, ("via",))
    elif edge.modality not in index.alphabet.modalities:
        known = index.alphabet.modalities
        yield unknown_name("modality", str(edge.modality), known, ("modality",), edge.id)


def check_cycles(index: Index) -> Iterator[Finding]:
    """One finding for each edge that closes a cycle in an acyclic type."""
    for name, edge_type in index.alphabet.edge_types.items():
        if edge_type.acyclic:
            starts = [edge.to for edge in index.edges.values() if edge.type == name]
            yield from _closing_edges(name, starts, lambda node: index.outgoing[node])


def admit(index: Index, edge: Edge, target: Node) -> list[Finding]:
    """Add an edge, and its target if that is new; or add nothing and say why not."""
    is_new = target.id not in index.nodes
    index.nodes.setdefault(target.id, target)
    findings = [*check_node(index, target), *check_edge(index, edge)]
    if edge.id in index.edges:
        findings.append(duplicate_id(edge.id))
    if not findings and index.alphabet.edge_types[edge.type].acyclic:
        findings += _closing_edges(
            edge.type,
            [edge.to],
            lambda node: [*index.outgoing[node], *([edge] if node in edge.sources else [])],
        )
    if not findings:
        index.add_edge(edge)
    elif is_new:
        del index.nodes[target.id]
    return findings


def duplicate_id(taken: str) -> Finding:
    return Finding(Rule.DUPLICATE_ID, "This id is taken.", taken, ("id",))


def _check_connection(index: Index, edge: Edge) -> Iterator[Finding]:
    edge_types, nodes = index.alphabet.edge_types, index.nodes
    if edge.type not in edge_types:
        yield unknown_name("edge type", edge.type, edge_types, ("type",), edge.id)
    try:
        sources, target = [nodes[source].type for source in edge.sources], nodes[edge.to].type
    except KeyError:
        yield from _dangling(index, edge)
        return
    if edge.sources[0] in edge.sources[1:]:
        yield Finding(Rule.ILLEGAL_EDGE, "Both premises are the same node.", edge.id, ("from",))
    elif edge.type in edge_types and not index.allows(edge.type, target, *sources):
        yield from _illegal(index, edge, sources, target)


def _dangling(index: Index, edge: Edge) -> Iterator[Finding]:
    ends: dict[Pointer, str] = {("from", n): end for n, end in enumerate(edge.sources)}
    for pointer, end in (ends | {("to",): edge.to}).items():
        if end not in index.nodes:
            message = f"No node `{end}`.{index.spelling.nearest(end)}"
            yield Finding(Rule.DANGLING_REFERENCE, message, edge.id, pointer)


def _illegal(index: Index, edge: Edge, sources: list[str], target: str) -> Iterator[Finding]:
    alphabet = index.alphabet
    if {*sources, target} <= alphabet.node_types.keys():  # or else the fault is the node's
        legal = [name for name, kind in alphabet.edge_types.items() if kind.allows(sources, target)]
        message = f"`{edge.type}` cannot lead from {' + '.join(sources)} to {target}"
        offer = f"; `{'`, `'.join(sorted(legal))}` can" if legal else ", and no other type can"
        yield Finding(Rule.ILLEGAL_EDGE, f"{message}{offer}.", edge.id, ("type",))


def _via_problem(index: Index, edge: Edge, via: tuple[str, str]) -> str | None:
    for part in via:
        if part not in index.edges:
            return f"No edge `{part}`.{index.spelling.nearest(part)}"
        if index.edges[part].via:
            return f"`{part}` is itself derived."
    first, second = (index.edges[part] for part in via)
    if edge.type not in index.alphabet.composed(first.type, second.type):
        return f"No rule composes `{first.type}` and `{second.type}` to `{edge.type}`."
    if (first.sources, (first.to,), second.to) != (edge.sources, second.sources, edge.to):
        return "The two edges do not lead from this edge's start to its end."
    member, outcome = (index.nodes.get(end) for end in (edge.sources[0], edge.to))
    if member and outcome and outcome.about and not set(outcome.about) & set(member.about):
        return "The lift comes down on another participant than it went up from."
    return None


def _closing_edges(
    edge_type: str, starts: Iterable[str], outgoing: Callable[[str], Sequence[Edge]]
) -> Iterator[Finding]:
    """Depth-first search without recursion, since chains may be very long."""
    place: dict[str, int | None] = {}  # on the trail; None once the search has left the node
    for start in starts:
        if start in place:
            continue
        place[start] = 0
        trail = [(start, iter(outgoing(start)))]
        while trail:
            node, edges = trail[-1]
            edge = next((edge for edge in edges if edge.type == edge_type), None)
            if edge is None:
                place[node] = None
                trail.pop()
            elif edge.to not in place:
                place[edge.to] = len(trail)
                trail.append((edge.to, iter(outgoing(edge.to))))
            elif (first := place[edge.to]) is not None:
                named = [f"`{name}`" for name, _ in trail[first : first + _NAMED_IN_A_CYCLE]]
                if len(trail) - first > _NAMED_IN_A_CYCLE:
                    named += ["...", f"`{node}`"]
                message = f"`{edge_type}` closes a cycle: {' > '.join(named)} > `{edge.to}`."
                yield Finding(Rule.CYCLE, message, edge.id, ("to",))
