"""`intel explain`."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from intel.graph.model import Observation, Stop
from tests.checks.graphs import chain, clique, diamonds, edge, graph_of, node, saved, terse

SCRIPT = {
    "faults tank": ["the tank cracks"],
    "faults tank | more": ["the desk is sticky"],
    "kind the desk is sticky": ["sugary surface"],
    "usually sugary surface": ["ants arrive"],
}
FORK = [
    edge("start", "leak"),
    edge("leak", "wet floor", "conditional", condition="the tray is full"),
    edge("leak", "short circuit", "rare"),
    edge("start", "short circuit", "rare"),
    edge("short circuit+wet floor", "shock"),
]


@pytest.fixture
def explain(intel):
    return lambda graph, *arguments: intel("explain", saved(graph), *arguments)


@pytest.fixture
def report(explain):
    return lambda *arguments: json.loads(explain(*arguments, "--format", "json").out)


def test_the_ranking_is_that_of_the_file(report):
    graph = graph_of(FORK)
    listed = [
        (one["node"], one["confidence"], tuple(link["id"] for link in one["paths"][0]["links"]))
        for one in report(graph)["conclusions"]
    ]
    assert listed == [(one.node, one.confidence, one.path) for one in graph.conclusions]


def test_a_node_shows_its_paths_with_the_arithmetic(explain):
    lines = [line.strip() for line in explain(graph_of(FORK), "shock").out.splitlines()]
    assert [line for line in lines if line.startswith("Path")] == [
        "Path 1  0.0368 = 0.15 x 0.7 x 0.5 x 0.7",
        "Path 2  0.0257 = 0.7^2 x 0.15 x 0.5 x 0.7",
    ]
    assert "short circuit + wet floor" in lines
    assert 'Weakest link: "start" then "short circuit" [rare 0.15]' in lines
    assert "Only if: the tray is full" in lines


def test_a_lift_is_unfolded_and_each_link_names_its_question(intel, parse):
    graph = parse(SCRIPT).path
    out = intel("explain", graph, "ants").out
    assert 'up: "the desk is sticky" of kind "sugary surface" [certain 1]' in out
    assert 'down: "sugary surface" usually "ants arrive (desk)" [likely 0.7]' in out
    (found,) = [line for line in out.splitlines() if "faults, round 2" in line]
    assert found.endswith("faults tank ... more")
    question = found.split(", ")[2].partition(": ")[0]
    told = intel("explain", graph, "--question", question.removeprefix("q:")[:8]).out
    assert "| - the desk is sticky" in told
    assert 'Found "tank" suffers "the desk is sticky"' in told


def test_context_prints_the_block_that_the_model_was_sent(intel, parse, server):
    graph = parse({"faults tank": ["the tank cracks"]}).path
    block = intel("explain", graph, "--context", "tank cracks").out
    sent = [body["messages"][-1]["content"] for body in server.bodies]
    assert "Path: tank\n" in block
    assert f"{block}next the tank cracks" in sent


@pytest.mark.parametrize(
    "wanted", [["x1"], ["Wet  FLOOR"], ["floor", "wet"], ["puddle"], ["flo", "we"]]
)
def test_a_node_is_found_by_id_or_by_words(report, wanted):
    nodes = [
        node("x1", label="wet floor", aliases=("a puddle forms",)),
        node("x2", label="wet wall"),
    ]
    graph = graph_of([edge("start", "x1"), edge("start", "x2")], nodes)
    assert report(graph, *wanted)["node"]["node"] == "x1"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["s"], "matches 3 nodes"),
        (["shokc"], "Did you mean `shock`?"),
        (["--question", "q:none"], "No question"),
        (["--assume", "leak=flase"], "NODE=true or NODE=false"),
        (["leak", "--context", "leak"], "go alone"),
    ],
)
def test_what_cannot_be_found_is_refused(explain, arguments, said):
    result = explain(graph_of(FORK), *arguments)
    assert result.code == 2
    assert said in result.err


def test_assume_changes_the_conclusions_and_not_the_file(intel):
    path = Path(saved(graph_of(FORK)))
    before = path.read_bytes()
    assumed = ["--assume", "leak=false", "--assume", "short circuit"]
    told = json.loads(intel("explain", path, *assumed, "--format", "json").out)
    assert [(one["node"], one["confidence"]) for one in told["conclusions"]] == [
        ("short circuit", 1)
    ]
    assert [move["kind"] for move in told["moves"]] == ["lost", "lost", "lost", "moved"]
    assert "lost   wet floor  0.35 -> none" in intel("explain", path, *assumed).out
    assert path.read_bytes() == before


def test_a_refuted_node_and_what_hung_on_it_have_no_confidence(explain):
    graph = graph_of(FORK, observations=(Observation(target="leak", verdict="refuted"),))
    assert "Reported: refuted" in explain(graph, "leak").out
    assert explain(graph, "wet floor").out.startswith("wet floor  no confidence")


def test_the_link_to_check_first_is_the_unsure_one_that_carries_most(report):
    edges = [
        edge("start", "a", "certain"),
        edge("a", "b", "possible", id="hub"),
        edge("start", "e", id="lone"),
    ]
    edges += [edge("b", "c", "certain"), edge("b", "d", "certain")]
    doubts = report(graph_of(edges))["check_first"]
    assert [(one["link"]["id"], one["stake"], one["conclusions"]) for one in doubts] == [
        ("hub", 0.72, ["b", "c", "d"]),
        ("lone", 0.21, ["e"]),
    ]


def test_measures_ratings_and_owners_are_shown_and_sorted_by(explain, report):
    guard = replace(terse().edge_types["then"], carries_confidence=False)
    alphabet = replace(
        terse(),
        edge_types=terse().edge_types | {"stopped_by": guard},
        roles=replace(terse().roles, prevention="stopped_by"),
    )
    said = (
        Observation(target="shock", severity=10, occurrence=1, detection=2, owner="Ada"),
        Observation(target="wet floor", severity=3, occurrence=5, detection=4),
    )
    edges = [*FORK, edge("leak", "a new seal", type="stopped_by")]
    graph = graph_of(edges, alphabet=alphabet, observations=said)
    for order, first in (("severity", "shock"), ("rpn", "wet floor"), ("confidence", "leak")):
        assert report(graph, "--sort", order)["conclusions"][0]["node"] == first
    out = explain(graph, "--sort", "severity", "--top", "1").out
    assert 'Prevent "leak": a new seal' in out
    assert "severity 10, occurrence 1, detection 2, owner Ada, RPN 20" in out


def test_it_says_why_the_parse_stopped_and_what_is_left(explain):
    out = explain(graph_of(FORK, stop=Stop("budget", 2, 3, ("shock", "leak")))).out
    assert out.splitlines()[-3:] == [
        "Stopped on budget: the budget was spent. 2 nodes have questions left; "
        "depth held back 2, the threshold 3.",
        "  unexplored: leak  0.7",
        "  unexplored: shock  0.0368",
    ]


def test_a_chain_10000_deep_has_a_confidence_that_is_not_0(intel):
    name = saved(chain(10_000))
    assert intel("validate", name).code == 0
    out = intel("explain", name).out
    assert "8.18e-8240 = 0.15^10000" in out
    assert "9,980 more links" in out
    told = json.loads(intel("explain", name, "n9999", "--format", "json").out)["node"]
    assert told["confidence"] > 0
    assert len(told["paths"][0]["links"]) == 10_000


@pytest.mark.parametrize(
    ("build", "size", "wanted", "paths"),
    [(diamonds, 60, "n59", 10), (clique, 40, "n39", 10), (clique, 40, "n0", 1)],
)
def test_countless_paths_are_no_obstacle(intel, build, size, wanted, paths):
    name = saved(build(size))
    told = json.loads(intel("explain", name, wanted, "--format", "json").out)
    assert intel("validate", name).code == 0
    assert (len(told["node"]["paths"]), told["paths_are_best"]) == (paths, True)


def test_interactions_that_square_a_confidence_at_each_step_never_reach_0(explain):
    edges = [edge("start", "n0")]
    for number in range(200):
        here, twin = f"n{number}", f"twin{number}"
        edges += [edge(here, twin), edge(f"{here}+{twin}", f"n{number + 1}")]
    assert explain(graph_of(edges), "n200").out.startswith("n200  1e-999")


def test_a_search_that_loops_would_make_endless_says_so(report):
    edges = list(chain(1000).edges)
    for number in range(1000):
        edges += [edge(f"n{number}", f"side{number}"), edge(f"side{number}", f"n{number}")]
    told = report(graph_of(edges), "n999")
    assert (len(told["node"]["paths"]), told["paths_are_best"]) == (1, False)
