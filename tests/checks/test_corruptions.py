"""Every kind of corruption of a valid graph is caught, and located."""

import copy
import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from intel import validate
from tests.checks.graphs import as_data, edge, grown, node, saved, saved_data, seeds

# Each takes a graph's data, breaks it, and returns the rule that must fire and the item at fault.
CORRUPTIONS = []
corruption = CORRUPTIONS.append


def pick(random, items, **wanted):
    fits = [one for one in items if all(one.get(key) == value for key, value in wanted.items())]
    return random.choice(fits)


def derived(graph):
    return next(one for one in graph["edges"] if "via" in one)


def setting(part, key, value, rule, **wanted):
    def change(graph, random):
        item = pick(random, graph[part], **wanted)
        item[key] = value
        return rule, item

    change.__name__ = f"{part}.{key}={str(value)[:12]}"
    corruption(change)


setting("nodes", "type", "hapening", "unknown-name")
setting("nodes", "label", "", "schema")
setting("nodes", "label", "x" * 201, "schema")
setting("nodes", "given", "yes", "schema")
setting("nodes", "origin", "guess", "schema")
setting("nodes", "about", [1], "schema")
setting("nodes", "lable", "typo", "schema")
setting("edges", "type", "than", "unknown-name")
setting("edges", "type", "contains", "illegal-edge", type="then")
setting("edges", "type", "then", "illegal-edge", type="together")
setting("edges", "from", ["start", "start"], "illegal-edge", type="together")
setting("edges", "from", ["gone"], "dangling-reference")
setting("edges", "from", "start", "schema")
setting("edges", "from", [], "schema")
setting("edges", "to", "gone", "dangling-reference")
setting("edges", "modality", "likley", "unknown-name", via=None)
setting("edges", "modality", 0.7, "schema", via=None)
setting("edges", "modality", "rare", "bad-weight", modality=None)
setting("edges", "via", ["gone", "gone"], "broken-via", modality=None)
setting("edges", "via", ["one"], "schema", modality=None)
setting("edges", "question", "q:gone", "dangling-reference")
setting("edges", "grade", "q:gone", "dangling-reference")
setting("questions", "round", 3, "schema")
setting("questions", "round", 1.0, "schema")
setting("questions", "operator", "nxt", "unknown-name")
setting("questions", "node", "gone", "dangling-reference")
setting("conclusions", "confidence", 0.123, "stale-confidence")
setting("conclusions", "confidence", "high", "schema")
setting("conclusions", "path", [], "stale-confidence")
setting("conclusions", "node", "class", "stale-confidence")


@corruption
def a_key_is_missing(graph, random):
    part, key = random.choice([("nodes", "label"), ("edges", "to"), ("questions", "reply")])
    del (item := pick(random, graph[part]))[key]
    return "schema", item


@corruption
def a_weight_is_missing(graph, random):
    del (item := pick(random, graph["edges"], via=None))["modality"]
    return "bad-weight", item


@corruption
def an_id_stands_twice(graph, random):
    items = graph[random.choice(["nodes", "edges", "questions"])]
    items.append(copy.deepcopy(random.choice(items)))
    return "duplicate-id", items[-1]


@corruption
def a_via_is_reversed(graph, random):
    derived(graph)["via"].reverse()
    return "broken-via", derived(graph)


@corruption
def a_lift_lands_elsewhere(graph, random):
    derived(graph)["to"] = "joint"
    return "broken-via", derived(graph)


@corruption
def a_part_contains_itself(graph, random):
    graph["edges"].append(as_data(edge("part", "part", type="contains")))
    return "cycle", graph["edges"][-1]


@corruption
def a_node_is_joined_to_nothing(graph, random):
    graph["nodes"].append(as_data(node("stray")))
    return "unjoined-node", graph["nodes"][-1]


@corruption
def a_round_is_missing(graph, random):
    graph["questions"].remove(gone := pick(random, graph["questions"]))
    return "missing-round", pick(random, graph["questions"], node=gone["node"])


@corruption
def a_link_is_regraded(graph, random):
    link = pick(random, graph["edges"], type="together")
    link["modality"] = "likely" if link["modality"] == "rare" else "rare"
    return "stale-confidence", pick(random, graph["conclusions"], node="joint")


@corruption
def the_conclusions_are_out_of_order(graph, random):
    graph["conclusions"].reverse()
    return "stale-confidence", graph["conclusions"][0]


@corruption
def a_conclusion_is_missing(graph, random):
    graph["conclusions"].remove(pick(random, graph["conclusions"]))
    return "stale-confidence", graph["conclusions"]


@corruption
def a_verdict_is_about_nothing(graph, random):
    graph["observations"].append({"target": "gone", "verdict": "refuted"})
    return "unplaced-observation", graph["observations"][0]


@corruption
def the_alphabet_has_a_weight_above_1(graph, random):
    graph["alphabet"]["modalities"]["likely"] = 7
    return "schema", graph["alphabet"]["modalities"]


@corruption
def the_alphabet_names_an_unknown_type(graph, random):
    graph["alphabet"]["roles"]["fact"] = "gone"
    return "unknown-name", graph["alphabet"]["roles"]


def lines_of(item, data):
    """The lines that an item takes in the saved file, found by writing a mark in its place."""
    height = json.dumps(item, indent=2).count("\n")
    original = item.copy()
    item.clear()
    item.update({"MARK": 0}) if isinstance(item, dict) else item.append("MARK")
    opening = json.dumps(data, indent=2, sort_keys=True).partition('"MARK"')[0].count("\n")
    item.clear()
    item.update(original) if isinstance(item, dict) else item.extend(original)
    return range(opening, opening + height + 1)


@given(seeds)
def test_a_valid_graph_has_no_findings(seed):
    assert validate(Path(saved(grown(Random(seed))))) == []


@pytest.mark.parametrize("corrupt", CORRUPTIONS, ids=lambda corrupt: corrupt.__name__)
@settings(max_examples=6)
@given(seeds)
def test_a_corruption_is_caught_and_located(corrupt, seed):
    random = Random(seed)
    data = as_data(grown(random))
    rule, item = corrupt(data, random)
    findings, lines = validate(Path(saved_data(data))), lines_of(item, data)
    located = [one for one in findings if one.rule == rule and one.line in lines]
    assert located, findings
    if "id" in item:
        assert located[0].subject == item["id"]


def places(value):
    for key in value.keys() if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@settings(max_examples=150)
@given(seeds)
def test_any_damage_is_located_and_fixing_settles_at_once(seed):
    random = Random(seed)
    data = as_data(grown(random))
    for _ in range(random.randint(1, 3)):
        part = data if random.random() < 0.3 else {key: data.get(key) for key in ("nodes", "edges")}
        parent, key = random.choice(list(places(part)))
        parent[key] = random.choice([None, 0, -1.5, "", "n0", True, [], ["n0"], [[]], {}, {"a": 1}])
        if random.random() < 0.2:
            del parent[key]
    path = Path(saved_data(data))
    findings = validate(path, fix=True)
    assert all(finding.line for finding in findings)
    mended = path.read_bytes()
    assert (validate(path, fix=True), path.read_bytes()) == (findings, mended)
