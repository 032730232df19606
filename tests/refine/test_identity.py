"""Two nodes are the same, or are distinct."""

import pytest

from tests.refine.conftest import CRACKS, INK, PEELS, RUSTS, SCRIPT, edges_into, node_of

SPLITS, FLOODS = "the tank splits", "the desk floods"
TWINS = SCRIPT | {
    "faults tank | more": [SPLITS],
    f"grade {SPLITS}": 0.4,
    f"next {SPLITS}": [FLOODS, INK, CRACKS],
    f"grade {INK}": 0.9,
}
SAME = {"target": SPLITS, "same_as": CRACKS}


def links(result):
    labels = {node["id"]: node["label"] for node in result.graph["nodes"]}
    return {(labels[edge["from"][0]], labels[edge["to"]]) for edge in result.graph["edges"]}


def test_a_merge_keeps_every_link_and_the_stronger_of_twins(parse, refine):
    parse(TWINS)
    result = refine(SAME, {"target": SPLITS, "severity": 5})
    assert node_of(result, CRACKS)["aliases"] == [SPLITS]
    assert [edge["modality"] for edge in edges_into(result, CRACKS)] == ["likely"]
    assert result.conclusions[FLOODS] == 0.49
    assert {one["target"] for one in result.graph["observations"]} == {
        node_of(result, CRACKS)["id"]
    }


def test_ids_that_a_merge_took_away_still_apply(parse, refine):
    before = parse(TWINS)
    entries = [
        {"target": node_of(before, SPLITS)["id"], "same_as": node_of(before, CRACKS)["id"]},
        {"target": edges_into(before, FLOODS)[0]["id"], "verdict": "refuted"},
    ]
    assert FLOODS not in refine(*entries).conclusions
    assert "up to date" in refine(*entries).err


def test_distinct_undoes_a_merge(parse, refine):
    before = parse(TWINS | {f"next {SPLITS}": [FLOODS]})
    was = links(before)
    refine(SAME, {"target": SPLITS, "owner": "plumber"})
    result = refine({"target": CRACKS, "distinct_from": SPLITS})
    assert links(result) == was
    (owned,) = (one for one in result.graph["observations"] if "owner" in one)
    assert owned["target"] == node_of(result, SPLITS)["id"]
    assert SPLITS not in refine(SAME).found


def test_a_wording_that_the_parse_merged_gets_its_own_node_and_link(parse, refine):
    alias = "the cracked tank"
    before = parse(SCRIPT | {f"next {RUSTS}": [alias]})
    assert node_of(before, CRACKS)["aliases"] == [alias]
    entries = [{"target": alias, "verdict": "refuted"}, {"target": CRACKS, "distinct_from": alias}]
    result = refine(*entries)
    assert {one for one in links(result) if {CRACKS, alias} & {one[1]}} == {
        ("tank", CRACKS),
        (RUSTS, alias),
    }
    assert (CRACKS in result.conclusions, alias in result.conclusions) == (True, False)
    assert "up to date" in refine(*entries).err


def test_a_lift_follows_its_member_and_its_class(parse, refine):
    parse(TWINS | {f"kind {FLOODS}": ["wet surface"]})
    result = refine(
        {"target": INK, "same_as": FLOODS}, {"target": "stained surface", "same_as": "wet surface"}
    )
    assert {(FLOODS, "wet surface"), ("wet surface", PEELS), (FLOODS, PEELS)} <= links(result)
    assert result.conclusions[PEELS] == 0.343


def test_merged_premises_become_a_plain_link(parsed, refine):
    joint = {"from": [CRACKS, RUSTS], "type": "together", "to": "a mess", "modality": "certain"}
    refine({"node": "a mess"}, joint)
    result = refine({"target": RUSTS, "same_as": CRACKS})
    assert [edge["type"] for edge in edges_into(result, "a mess")] == ["then"]
    assert result.conclusions["a mess"] == 0.7


def test_what_the_scene_states_survives_either_way_round(parsed, refine):
    result = refine({"target": "a tank stands above a desk", "same_as": CRACKS})
    assert node_of(result, "a tank stands above a desk")["aliases"] == [CRACKS]
    assert result.conclusions[INK] == 0.7


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ([{"target": "stained surface", "same_as": INK}], "different types"),
        ([{"target": "tank", "same_as": "desk"}], "from the scene"),
        ([{"target": INK, "distinct_from": INK}], "They are one node"),
        (
            [
                {"target": CRACKS, "distinct_from": INK},
                {"target": CRACKS, "same_as": RUSTS},
                {"target": RUSTS, "same_as": INK},
            ],
            "makes them one node",
        ),
        (
            [
                {"target": CRACKS, "verdict": "confirmed"},
                {"target": RUSTS, "verdict": "refuted"},
                {"target": RUSTS, "same_as": CRACKS},
            ],
            "[contradiction]",
        ),
    ],
)
def test_what_cannot_be_is_a_finding(parsed, refine, entries, said):
    result = refine(*entries)
    assert (result.code, said in result.err) == (1, True)


def test_a_merge_does_not_pick_between_stored_verdicts(parsed, refine):
    refine({"target": CRACKS, "verdict": "confirmed"}, {"target": RUSTS, "verdict": "refuted"})
    same = {"target": RUSTS, "same_as": CRACKS}
    assert "no entry says which holds" in refine(same).err
    assert refine(same, {"target": RUSTS, "verdict": "confirmed"}).conclusions[CRACKS] == 1


def test_a_merge_that_closes_a_cycle_is_refused(parse, refine):
    parse({"parts tank": ["lid"], "parts lid": ["hinge"]})
    assert "[cycle]" in refine({"target": "hinge", "same_as": "tank"}).err
