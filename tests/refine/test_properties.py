"""Random observations on random graphs."""

from collections import Counter
from random import Random

import msgspec
from hypothesis import given
from msgspec.structs import replace

from intel.errors import InvalidFileError
from intel.files.document import Document
from intel.graph.entries import Entry, Written
from intel.graph.file import structural_findings
from intel.graph.index import Index
from intel.refinement.carry import carried, portable
from intel.refinement.intake import take_in
from intel.reports.validate.links import link_findings
from tests.checks.graphs import MODALITIES, grown, seeds
from tests.checks.graphs import given as given_node


def peopled(random):
    graph = grown(random)
    abouts = [(), ("whole",), ("other",)]
    nodes = (
        replace(node, about=random.choice(abouts)) if node.id.startswith("n") else node
        for node in graph.nodes
    )
    return replace(graph, nodes=(*nodes, given_node("other", type="thing")))


def entry(random, graph):
    nodes = [node for node in graph.nodes if node.type == "happening"]
    a, b = (random.choice([node.id, node.label]) for node in random.choices(nodes, k=2))
    edge, modality = random.choice(graph.edges).id, random.choice(MODALITIES)
    verdict = random.choice(["confirmed", "refuted", "inconclusive"])
    aliased = random.choice([node for node in nodes if node.aliases] or nodes)
    return random.choice(
        [
            {"target": random.choice([a, edge]), "verdict": verdict},
            {"target": a, "verdict": verdict, "note": b},
            {"target": a, "severity": random.randint(1, 2), "author": b},
            {"target": edge, "modality": modality},
            {"target": a, "same_as": b},
            {"target": aliased.id, "distinct_from": random.choice(aliased.aliases or [b])},
            {"fact": random.choice([random.choice(nodes).label, "a new fact"])},
            {"from": a, "type": "then", "to": b, "modality": modality},
        ]
    )


def some_entries(random, graph):
    entries = (entry(random, graph) for _ in range(random.randint(1, 4)))
    return [Written(msgspec.convert(one, Entry), Document("", one, dict)) for one in entries]


def errors(graph):
    findings = (*structural_findings(graph), *link_findings(graph, Index.of(graph)))
    return [finding for finding in findings if finding.severity == "error"]


def history(seed):
    """Each accepted file, with the graph before it and after it."""
    random = Random(seed)
    graph = peopled(random)
    for _ in range(6):
        entries = some_entries(random, graph)
        try:
            before, graph = graph, take_in(graph, entries)
        except InvalidFileError:
            continue
        yield before, entries, graph


def test_most_random_files_are_accepted():
    assert Counter(len(list(history(seed))) > 2 for seed in range(20))[True] > 15


@given(seeds)
def test_the_result_is_valid_and_a_second_time_changes_nothing(seed):
    for before, entries, after in history(seed):
        assert errors(after) == []
        assert len(after.observations) >= len(before.observations)
        assert take_in(after, entries) == after


@given(seeds)
def test_all_are_carried_to_any_other_graph_and_it_stays_valid(seed):
    for _, _, refined in history(seed):
        other = carried(peopled(Random(seed + 1)), portable(refined))
        assert errors(other) == []
        assert len(other.observations) == len(refined.observations)
