"""An illegal edge never enters a graph, and a legal one always does."""

from graphlib import CycleError, TopologicalSorter
from random import Random

from hypothesis import given, settings

from intel.graph.file import structural_findings
from intel.graph.gate import admit, check_cycles
from intel.graph.index import Index
from tests.checks.graphs import edge, graph_of, node, seeds, terse

# terse.yaml again, in a form that shares no code with the gate.
LEGAL = {
    "contains": ("thing", "thing"),
    "suffers": ("thing", "happening"),
    "then": ("happening", "happening"),
    "together": ("happening", "happening", "happening"),
    "of_kind": ("happening", "kind"),
    "usually": ("kind", "happening"),
}
NODES = {
    f"{kind}{number}": node(f"{kind}{number}", type=kind)
    for kind, count in {"thing": 4, "happening": 3, "kind": 1, "nonsense": 1}.items()
    for number in range(count)
}


def has_cycle(edges):
    sorter = TopologicalSorter()
    for one in edges:
        if one.type == "contains":
            sorter.add(one.to, *one.sources)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False


def is_legal(new, nodes, edges):
    ends = (*new.sources, new.to)
    if new.id in edges or not {*new.sources} <= {*nodes, new.to}:
        return False
    if len({*new.sources}) < len(new.sources) or has_cycle([*edges.values(), new]):
        return False
    if tuple(NODES[end].type for end in ends) != LEGAL.get(new.type):
        return False
    if not new.via:
        return new.modality in terse().modalities
    if new.modality or not {*new.via} <= edges.keys():
        return False
    up, down = (edges[name] for name in new.via)
    composes = (up.type, down.type, new.type) == ("of_kind", "usually", "then")
    return composes and (*up.sources, up.to, down.to) == (*new.sources, *down.sources, new.to)


def proposal(random, edges):
    """An edge of the right shape, in which any part may then be wrong."""

    def perhaps(right, wrong):
        return random.choice(wrong) if random.random() < 0.08 else right

    def ids(kind):
        return [one.id for one in edges.values() if one.type == kind] or ["absent"]

    kind = random.choice([*LEGAL, "then"])
    *sources, to = (
        perhaps(random.choice([name for name in NODES if name.startswith(end)]), list(NODES))
        for end in LEGAL[kind]
    )
    via = (random.choice(ids("of_kind")), random.choice(ids("usually")))
    is_derived = kind == "then" and random.random() < 0.7
    return edge(
        "+".join(perhaps(sources, [sources[:1], sources[:1] * 2])),
        to,
        perhaps(None if is_derived else "likely", [None, "rare", "surely"]),
        type=perhaps(kind, [*LEGAL, "unheard_of"]),
        via=perhaps(via if is_derived else (), [via, via[::-1]]) or None,
        id=perhaps(f"e{len(edges)}", [*edges, "other"]),
    )


@settings(max_examples=100)
@given(seeds)
def test_an_edge_is_admitted_exactly_when_it_is_legal(seed):
    random = Random(seed)
    index = Index(terse(), [NODES["thing0"], NODES["happening0"]])
    for _ in range(100):
        nodes, edges = dict(index.nodes), dict(index.edges)
        new = proposal(random, edges)
        findings = admit(index, new, NODES[new.to])
        assert (not findings) == is_legal(new, nodes, edges), (new, findings)
        if findings:
            assert (index.nodes, index.edges) == (nodes, edges)
    assert sum(map(len, index.incoming.values())) == len(index.edges) > 0
    assert not list(structural_findings(graph_of(index.edges.values(), index.nodes.values())))


@given(seeds)
def test_removing_the_edges_that_close_cycles_leaves_none(seed):
    random = Random(seed)
    things = [name for name in NODES if name.startswith("thing")]
    edges = [
        edge(random.choice(things), random.choice(things), type="contains", id=f"e{number}")
        for number in range(random.randint(1, 6))
    ]
    blamed = {finding.subject for finding in check_cycles(Index(terse(), NODES.values(), edges))}
    assert bool(blamed) == has_cycle(edges)
    assert not has_cycle([one for one in edges if one.id not in blamed])
