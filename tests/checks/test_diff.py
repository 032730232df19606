"""`intel diff`."""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from intel.graph.file import canonical, structural_findings
from intel.graph.model import Graph, Observation, ParseError
from intel.reports.diff import diff_graphs
from tests.checks.graphs import (
    MODALITIES,
    as_data,
    edge,
    graph_of,
    grown,
    lift,
    node,
    saved,
    seeds,
    tangle,
)
from tests.checks.test_corruptions import places


@pytest.fixture
def diff(intel):
    def run(old, new, *flags):
        return intel("diff", saved(old, "old.graph.json"), saved(new, "new.graph.json"), *flags)

    return run


def kinds(old, new):
    return sorted((change.kind, change.part) for change in diff_graphs(old, new).changes)


@given(seeds)
def test_a_graph_does_not_differ_from_itself_in_any_order(seed):
    graph = grown(Random(seed))
    shuffled = replace(graph, nodes=graph.nodes[::-1], edges=graph.edges[::-1])
    assert not diff_graphs(graph, graph)
    assert not diff_graphs(graph, shuffled)


def other_values(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [value + 1, value - 1, value / 2]
    if isinstance(value, list):
        return [[*value, "n0"], value[1:]]
    words = ["n0", "n1", "rare", "likely", "because", "rule", "dry", "causes", "refuted", "cycle"]
    return [f"{value}x", 0.5, *words]


def test_no_single_edit_is_missed():
    """Each value in the file is changed in turn, wherever the result is still a graph."""
    graph = replace(
        grown(Random(3)),
        observations=(Observation(target="n1", verdict="confirmed", severity=3, note="seen"),),
        errors=(ParseError("n0", "q:n0.1", "unreadable-reply", "Unreadable."),),
    )
    data = as_data(graph := canonical(graph))
    graph, edited = msgspec.convert(data, Graph), 0
    for parent, key in list(places(data)):
        before = parent[key]
        for parent[key] in other_values(before):
            try:
                changed = msgspec.convert(data, Graph)
            except msgspec.ValidationError:
                continue
            if changed != graph and not list(structural_findings(changed)):
                assert diff_graphs(graph, changed), (key, before, parent[key])
                edited += 1
                break
        parent[key] = before
    assert edited > 300


@settings(max_examples=200)
@given(seeds)
def test_every_move_is_traced_to_the_edit_that_made_it(seed):
    random = Random(seed)
    edges = tangle(random, most_edges=14)
    old = graph_of(edges)
    chosen = edges.pop(random.randrange(len(edges)))
    regraded = [*edges, replace(chosen, modality=random.choice(MODALITIES))]
    target = random.choice([chosen.id, chosen.to])
    verdict = Observation(target=target, verdict=random.choice(["confirmed", "refuted"]))
    for new, cause in (
        (graph_of(edges, old.nodes), chosen.id),
        (graph_of(regraded), chosen.id),
        (canonical(replace(old, observations=(verdict,))), target),
    ):
        for was, now in ((old, new), (new, old)):
            before, after = ({c.node: c.confidence for c in one.conclusions} for one in (was, now))
            moves = diff_graphs(was, now).conclusions
            assert {move.node for move in moves} == {
                name for name, _ in before.items() ^ after.items()
            }
            assert all([change.id for change in move.because] == [cause] for move in moves)


OLD = graph_of([edge("start", "leak"), edge("leak", "stain"), edge("start", "noise")])
NEW = graph_of([edge("start", "leak", "rare"), edge("leak", "stain"), edge("leak", "rot")])


def test_conclusions_come_first_each_with_its_cause(diff):
    result = diff(OLD, NEW)
    assert result.code == 0
    assert result.out.splitlines()[:8] == [
        "Conclusions: 1 gained, 1 lost, 2 moved.",
        "  gained rot  none -> 0.105",
        '         because: added link "leak" then "rot" [likely]',
        "  lost   noise  0.7 -> none",
        '         because: removed link "start" then "noise" [likely]',
        "  moved  leak  0.7 -> 0.15",
        '         because: regraded "start" then "leak": likely -> rare',
        "  moved  stain  0.49 -> 0.105",
    ]


def test_json_gives_numbers_and_the_old_and_new_values(diff):
    report = json.loads(diff(OLD, NEW, "--format", "json").out)
    moved = report["conclusions"][2]
    assert (report["format"], moved["node"], moved["old"], moved["new"]) == (1, "leak", 0.7, 0.15)
    assert moved["because"][0]["fields"] == {"modality": ["likely", "rare"]}


@pytest.mark.parametrize(
    ("threshold", "code"),
    [("lost", 1), ("any", 1), ("0.7", 1), ("0.71", 0), ("scene,regraded", 1), ("scene,model", 0)],
)
def test_fail_on(diff, threshold, code):
    assert diff(OLD, NEW, "--fail-on", threshold).code == code
    assert diff(OLD, OLD, "--fail-on", threshold).code == 0


@pytest.mark.parametrize("threshold", ["lots", "nan", "-1", "10", ""])
def test_a_threshold_that_could_never_fail_is_refused(diff, threshold):
    assert diff(OLD, OLD, "--fail-on", threshold).code == 2


def test_dev_null_stands_for_no_graph(intel):
    name = saved(OLD)
    assert intel("diff", "/dev/null", name).out.startswith("Conclusions: 3 gained.")
    assert intel("diff", name, "/dev/null").out.startswith("Conclusions: 3 lost.")
    assert intel("diff", "/dev/null", "/dev/null").out == "No changes.\n"


def test_a_refuted_cause_and_a_confirmed_one_tell_the_story(diff):
    edges = [edge("start", "seal"), edge("start", "valve", "rare"), edge("valve", "grit")]
    said = (
        Observation(target="seal", verdict="refuted", author="Ada"),
        Observation(target="valve", verdict="confirmed"),
        Observation(target="grit", severity=8),
    )
    result = diff(graph_of(edges), graph_of(edges, observations=said))
    assert result.out.splitlines()[1:7] == [
        "  lost   seal  0.7 -> none",
        '         because: "seal" was refuted by Ada',
        "  moved  valve  0.15 -> 1",
        '         because: "valve" was confirmed',
        "  moved  grit  0.105 -> 0.7",
        '         because: "valve" was confirmed',
    ]
    assert '"grit": severity 8' in result.out


def test_a_confirmed_premise_is_not_blamed_for_a_loss():
    edges = [edge("start", "a"), edge("start", "b"), edge("a+b", "c")]
    said = (
        Observation(target="a", verdict="confirmed"),
        Observation(target="b", verdict="refuted"),
    )
    moves = diff_graphs(graph_of(edges), graph_of(edges, observations=said)).conclusions
    assert [change.id for move in moves if move.node == "c" for change in move.because] == ["b"]


def test_the_order_of_two_verdicts_matters():
    said = tuple(Observation(target="leak", verdict=word) for word in ("refuted", "confirmed"))
    found = diff_graphs(replace(OLD, observations=said), replace(OLD, observations=said[::-1]))
    assert [(move.kind, bool(move.because)) for move in found.conclusions] == [("lost", True)] * 2


def test_a_move_is_traced_through_a_lift_and_to_a_changed_weight():
    old, new = (
        graph_of(lift("start", "class", "mold", modality), [node("class", type="kind")])
        for modality in ("likely", "rare")
    )
    assert 'regraded "class" usually "mold"' in diff_graphs(old, new).conclusions[0].because[0].text
    weights = old.alphabet.modalities | {"likely": 0.6, "rare": 0.1}
    (move,) = diff_graphs(
        old, replace(old, alphabet=replace(old.alphabet, modalities=weights))
    ).conclusions
    assert [change.text for change in move.because] == ["alphabet.modalities.likely: 0.7 -> 0.6"]


def test_what_a_graph_was_made_from_is_compared():
    new = replace(
        OLD,
        scene=replace(OLD.scene, goal="Why?"),
        alphabet=replace(OLD.alphabet, version=2),
        settings=replace(OLD.settings, model="larger", budget=9),
    )
    assert [kind for kind, _ in kinds(OLD, new)] == ["alphabet", "model", "scene", "settings"]


def test_a_label_edited_by_hand_is_one_change():
    new = graph_of(OLD.edges, [node("leak", label="water gets out")])
    assert kinds(OLD, new) == [("relabelled", "nodes")]


@pytest.mark.parametrize(
    ("old", "new", "is_the_same"),
    [
        ("the drain clogs", "the drain gets clogged", True),
        ("water drips on the sofa", "water is dripping onto a sofa", True),
        ("mold grows", "mould grows", True),
        ("the valve opens", "the valve closes", False),
        ("the pressure increases", "the pressure decreases", False),
        ("the fan turns", "the fan does not turn", False),
        ("the fan turns", "the fan stops turning", False),
        ("the pipe is blocked", "the pipe is unblocked", False),
        ("the fan fails", "the motor fails", False),
        ("pump 11 fails", "pump 12 fails", False),
    ],
)
def test_a_new_id_is_a_rewording_only_if_the_words_agree(old, new, is_the_same):
    found = diff_graphs(graph_of([edge("start", old)]), graph_of([edge("start", new)]))
    assert found.kinds == (
        {"relabelled"} if is_the_same else {"added", "removed", "gained", "lost"}
    )


def test_a_rewording_is_known_by_an_alias_or_by_its_place():
    alias = graph_of([edge("start", "rust")], [node("rust", aliases=("corrosion",))])
    assert kinds(graph_of([edge("start", "corrosion")]), alias) == [("relabelled", "nodes")]
    old, new = (graph_of([edge("start", name), edge(name, "end")]) for name in ("clog", "blockage"))
    assert kinds(old, new) == [("relabelled", "nodes")]


def test_a_parse_that_words_a_chain_otherwise_has_only_relabelled_it(intel, parse):
    def script(first, second):
        lifting = {f"kind {second}": ["mess"], "usually mess": ["ants arrive"]}
        return {"faults tank": [first], f"next {first}": [second]} | lifting

    parse(script("the tank cracks", "ink stains the desk")).path.rename("old.graph.json")
    new = parse(
        script("the tank is cracked", "ink is staining the desk"), "--cache-dir", "other"
    ).path
    report = json.loads(intel("diff", "old.graph.json", new, "--format", "json").out)
    assert report["conclusions"] == []
    assert [one["kind"] for one in report["changes"] if one["kind"] != "record"] == [
        "relabelled"
    ] * 2


def test_markdown_fits_in_a_comment(diff):
    names = [f"{number:03} {'*' * 190}" for number in range(150)]
    edges = [edge("start", names[0]), *(edge(names[0], name) for name in names[1:])]
    result = diff(graph_of([]), graph_of(edges), "--format", "markdown")
    assert result.out.startswith("### Conclusions: 100 gained.")
    assert "more conclusions" in result.out
    assert len(result.out) < 65_536


def test_textconv_passes_a_broken_file_on(intel):
    Path("broken.graph.json").write_text("{ <<< é", encoding="utf-8")
    result = intel("diff", "--textconv", "broken.graph.json")
    assert (result.code, result.out) == (0, "{ <<< é")
