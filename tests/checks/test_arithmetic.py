"""Confidences and paths against brute force in exact fractions."""

from fractions import Fraction
from itertools import product
from random import Random

from hypothesis import given, settings

from intel.graph.confidence import BestPaths
from intel.graph.index import Index
from intel.graph.model import Observation
from intel.graph.routes import Routes
from tests.checks.graphs import edge, graph_of, lift, node, seeds, tangle, terse

many = settings(max_examples=300)


def every_path(edges, target, roots=("start",)):
    """Each loop-free choice of one edge for each node needed: its confidence and its length."""
    into = {one.to: [other for other in edges if other.to == one.to] for one in edges}
    paths = {}
    for chosen in product(*into.values()):
        taken = {}

        def value(name, above, chosen=dict(zip(into, chosen, strict=True)), taken=taken):  # noqa: B006, B008
            if name in roots:
                return Fraction(1), 0
            if name in above or name not in chosen:
                return Fraction(0), 0
            taken[name] = one = chosen[name]
            confidence, length = Fraction(str(terse().modalities[one.modality])), 1
            for source in one.sources:
                factor, more = value(source, {*above, name})
                confidence, length = confidence * factor, length + more
            return confidence, length

        if (found := value(target, set()))[0]:
            paths[frozenset(one.id for one in taken.values())] = found
    return paths


def best_first(found):
    return -found[0], found[1]


@many
@given(seeds)
def test_a_confidence_is_that_of_the_best_of_all_paths(seed):
    edges = tangle(Random(seed))
    graph = graph_of(edges)
    paths = BestPaths.of(graph)
    for name in paths.index.nodes:
        every = every_path(edges, name)
        assert (name in paths.support) == bool(every)
        if every:
            support = paths.support[name]
            best = min(every.values(), key=best_first)
            assert (Fraction(support.confidence), support.length) == best
            assert every[frozenset(one.id for one in paths.path(name))] == best


@many
@given(seeds)
def test_a_tie_goes_to_the_lowest_id(seed):
    paths = BestPaths.of(graph_of(tangle(Random(seed), most_edges=25)))
    for name, support in paths.support.items():
        offers = filter(None, map(paths.through, paths.index.incoming[name]))
        tied = [offer.edge.id for offer in offers if offer.rank == support.rank]
        assert min(tied, default=None) == (support.edge and support.edge.id)


@many
@given(seeds)
def test_verdicts_act_as_given_and_as_absent_nodes(seed):
    random = Random(seed)
    edges = tangle(random)
    confirmed, refuted = random.sample(sorted({one.to for one in edges} | {"n0", "n1"}), 2)
    doubted = random.choice(edges).id
    verdicts = {confirmed: "confirmed", refuted: "refuted", doubted: "refuted"}
    said = tuple(Observation(target=name, verdict=verdict) for name, verdict in verdicts.items())
    paths = BestPaths.of(graph_of(edges, [node("n0"), node("n1")], observations=said))
    left = [one for one in edges if one.to != refuted and one.id != doubted]
    for name in paths.index.nodes:
        every = every_path(left, name, {"start", confirmed} - {refuted})
        best = max((confidence for confidence, _ in every.values()), default=None)
        assert (Fraction(paths.support[name].confidence) if name in paths.support else None) == best


@many
@given(seeds)
def test_edges_may_arrive_in_any_order_and_in_any_batches(seed):
    random = Random(seed)
    edges = tangle(random, size=7, most_edges=30)
    graph = graph_of(edges)
    index = Index(terse(), graph.nodes)
    paths = BestPaths(index)
    random.shuffle(edges)
    while edges:
        batch = [edges.pop() for _ in range(random.randint(1, min(len(edges), 4)))]
        before = dict(paths.support)
        for one in batch:
            index.add_edge(one)
        changed = paths.extend(batch)
        assert paths.support == BestPaths(index).support
        assert set(changed) == {
            name for name, now in paths.support.items() if now != before.get(name)
        }


def test_a_depth_follows_a_premise_that_changes_its_path_in_the_same_batch():
    deep = [
        edge("start", "a", "certain"),
        edge("a", "b", "certain"),
        edge("b", "x", "certain", id="z"),
    ]
    flat = [edge("start", "c", "certain"), edge("start", "d", "certain")]
    late = [edge("c+d", "x", "certain", id="y"), edge("x", "end")]
    index = Index(terse(), graph_of(deep + flat + late).nodes, deep + flat)
    paths = BestPaths(index)
    for one in late:
        index.add_edge(one)
    paths.extend(late)
    assert paths.support["end"].depth == 3


@many
@given(seeds)
def test_the_listed_paths_are_the_best_ten(seed):
    edges = tangle(Random(seed), size=5, most_edges=16)
    paths = BestPaths.of(graph_of(edges))
    for name in paths.index.nodes:
        every, routes = every_path(edges, name), Routes(paths, name)
        listed = [frozenset(one.id for one in route.edges) for route in routes.best]
        assert routes.is_complete
        assert len(set(listed)) == len(listed)
        assert [every[ids] for ids in listed] == sorted(every.values(), key=best_first)[:10]
        assert [Fraction(one.confidence) for one in routes.best] == [
            every[ids][0] for ids in listed
        ]


def test_a_class_passes_confidence_only_through_its_lift():
    edges = [
        edge("start", "wet sofa", "rare"),
        edge("start", "wet wall", "certain"),
        edge("wet wall", "damp", "certain", type="of_kind"),
        *lift("wet sofa", "damp", "mold"),
    ]
    graph = graph_of(edges, [node("damp", type="kind")])
    assert {one.node: one.confidence for one in graph.conclusions}["mold"] == 0.105
    assert "damp" not in BestPaths.of(graph).support
