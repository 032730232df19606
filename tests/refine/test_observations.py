"""Each kind of observation, taken in with no model."""

import json
from pathlib import Path

import pytest

from tests.refine.conftest import CRACKS, GRAPH, INK, PEELS, RUSTS, edges_into, node_of

pytestmark = pytest.mark.usefixtures("parsed")


def test_verdicts_move_the_conclusions_and_the_diff_says_why(refine, parsed, server):
    result = refine(
        {"target": node_of(parsed, CRACKS)["id"], "verdict": "refuted", "note": "no crack"},
        {"target": RUSTS, "verdict": "confirmed", "author": "inspection"},
    )
    assert (result.code, result.conclusions, server.bodies) == (0, {RUSTS: 1}, [])
    assert {CRACKS, INK, PEELS} <= result.found
    assert f'because: "{CRACKS}" was refuted: note "no crack"' in result.out
    assert f'because: "{RUSTS}" was confirmed by inspection' in result.out


def test_a_link_is_refuted_by_its_id_or_by_its_ends(refine, parsed):
    (edge,) = edges_into(parsed, INK)
    assert set(refine({"target": edge["id"], "verdict": "refuted"}).conclusions) == {CRACKS, RUSTS}
    assert "up to date" in refine({"from": CRACKS, "to": INK, "verdict": "refuted"}).err


def test_a_later_verdict_overrules_and_leaves_the_old_note_behind(refine, intel):
    refuted = {"target": CRACKS, "verdict": "refuted", "note": "looked fine", "author": "first"}
    refine(refuted)
    assert refine({"target": CRACKS, "verdict": "inconclusive"}).conclusions[CRACKS] == 0.7
    assert "looked fine" not in intel("explain", GRAPH, CRACKS).out
    assert CRACKS not in refine(refuted).conclusions


def test_in_one_file_inconclusive_gives_way(refine):
    log = [{"target": RUSTS, "verdict": one} for one in ("confirmed", "inconclusive")]
    assert refine(*log).conclusions[RUSTS] == 1
    assert "up to date" in refine(*log).err


def test_a_modality_replaces_the_weight_and_its_condition(refine):
    link = {"from": CRACKS, "to": INK}
    result = refine(link | {"modality": "conditional", "condition": "the tank is full"})
    assert result.conclusions[INK] == 0.35
    assert edges_into(result, INK)[0]["condition"] == "the tank is full"
    result = refine(link | {"modality": "certain"})
    assert result.conclusions[INK] == 0.7
    assert "condition" not in edges_into(result, INK)[0]


def test_a_lift_is_regraded_by_its_parts(refine):
    derived = refine({"from": INK, "to": PEELS, "modality": "rare"})
    assert (derived.code, "derived" in derived.err) == (1, True)
    result = refine({"from": "stained surface", "to": PEELS, "modality": "rare"})
    assert result.conclusions[PEELS] == 0.0735


def test_facts_nodes_and_links_may_come_in_any_order(refine):
    result = refine(
        {"from": ["The cat climbs the tank", RUSTS], "type": "together", "to": "it topples"}
        | {"modality": "conditional"},
        {"node": "it topples", "about": ["The Tank"]},
        {"fact": "the cat climbs the tank."},
    )
    fact = node_of(result, "the cat climbs the tank")
    assert (fact["given"], fact["origin"], fact["about"]) == (True, "observation", ["tank"])
    assert node_of(result, "it topples")["about"] == ["tank"]
    assert result.conclusions["it topples"] == 0.2
    assert fact["label"] not in result.conclusions


def test_a_fact_that_the_model_found_confirms_that_node(refine, parsed):
    nodes = len(parsed.graph["nodes"])
    result = refine({"fact": "tank cracked"}, {"target": "tank cracked", "severity": 3})
    assert (len(result.graph["nodes"]), result.conclusions[INK]) == (nodes, 0.7)


def test_a_fact_can_be_taken_back(refine):
    link = {"from": "the lid is off", "type": "then", "to": INK, "modality": "certain"}
    assert refine({"fact": "the lid is off"}, link).conclusions[INK] == 1
    assert refine({"target": "the lid is off", "verdict": "inconclusive"}).conclusions[INK] == 0.49


def test_reports_sort_by_ratings(refine, intel):
    ratings = {"severity": 9, "occurrence": 2, "detection": 5, "owner": "facilities"}
    refine({"target": PEELS} | ratings)
    first = json.loads(intel("explain", GRAPH, "--sort", "rpn", "--format", "json").out)
    assert (first["conclusions"][0]["title"], first["conclusions"][0]["rpn"]) == (PEELS, 90)
    assert "facilities" in intel("export", GRAPH, "--format", "markdown").out


LINK = {"from": CRACKS, "type": "then", "to": RUSTS, "modality": "rare"}


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ([{"target": "happening:the-tank-craks", "verdict": "refuted"}], "tank-cracks`?"),
        ([{"target": "the tank", "verdict": "refuted"}], "[dangling-reference]"),
        ([{"target": CRACKS, "verdict": "Confirm"}], "Did you mean `confirmed`?"),
        ([{"target": CRACKS, "verdikt": "refuted"}], "Did you mean `verdict`?"),
        ([{"target": CRACKS, "severity": 11}], "at most 10"),
        ([{"target": CRACKS}], "says nothing"),
        ([{"verdict": "refuted"}], "has no `target`"),
        (["the tank cracks"], "The entry must hold keys"),
        ([{"target": CRACKS, "fact": "it hums"}], "does not go with"),
        ([{"from": CRACKS, "verdict": "refuted"}], "`from` needs `to`"),
        ([{"target": CRACKS, "modality": "rare"}], "needs a link"),
        ([{"fact": "..."}], "no word"),
        ([{"fact": "it hums", "type": "hapening"}], "Did you mean `happening`?"),
        ([{"fact": "it hums", "about": ["tonk"]}], "Did you mean `tank`?"),
        ([{"node": "it hums"}], "[unjoined-node]"),
        ([{"from": INK, "to": CRACKS, "verdict": "refuted"}], "the other way"),
        ([{"from": CRACKS, "to": RUSTS, "modality": "rare"}], "give its `type`"),
        ([LINK | {"type": "contains"}], "[illegal-edge]"),
        ([LINK | {"type": "than"}], "Did you mean `then`?"),
        ([LINK | {"modality": "likley"}], "Did you mean `likely`?"),
        ([LINK | {"to": CRACKS}], "to itself"),
        ([LINK, LINK | {"modality": "likely"}], "[contradiction]"),
        (
            [{"fact": CRACKS}, {"target": CRACKS, "verdict": "refuted"}],
            "`confirmed` at seen.yaml:1",
        ),
        ([{"target": INK, "owner": "a"}, {"target": INK, "owner": "b"}], "[contradiction]"),
        (
            [
                {"from": a, "type": "contains", "to": b, "modality": "certain"}
                for a, b in (("tank", "desk"), ("desk", "tank"))
            ],
            "[cycle]",
        ),
    ],
)
def test_a_bad_entry_is_a_finding_and_nothing_is_written(refine, entries, said):
    result = refine(*entries, {"target": RUSTS, "verdict": "confirmed"})
    assert (result.code, result.out) == (1, "")
    assert said in result.err
    assert result.err.endswith("1 finding. Nothing was written.\n")


def test_every_finding_comes_in_one_pass_with_its_line(intel):
    lines = [
        {"target": "nothing", "verdict": "refuted"},
        {"target": CRACKS, "verdict": "wrong"},
        {"target": RUSTS, "verdict": "refuted"},
    ]
    text = "".join(f"{json.dumps(line)}\n" for line in lines)
    Path("a.jsonl").write_text(f'{text}\n{{"target": \n{{"target": "a", "target": "b"}}\n')
    Path("b.yaml").write_text(f"# checked\n- target: {RUSTS}\n  verdict: confirmed\n")
    result = intel("refine", GRAPH, "--observe", "a.jsonl", "--observe", "b.yaml")
    places = [line.partition(": ")[0] for line in result.err.splitlines()[:-1]]
    assert sorted(places) == ["a.jsonl:1", "a.jsonl:2", "a.jsonl:5", "a.jsonl:6", "b.yaml:3"]


ENTRY = {"target": CRACKS, "verdict": "refuted", "note": "no", "owner": "010", "severity": 4}
AS_YAML = f"target: {CRACKS}\nverdict: refuted\nnote: no\nowner: 010\nseverity: 4\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", f"\ufeff{json.dumps(ENTRY | {'author': None})}\r\n\r\n"),
        ("a log.txt", f"{json.dumps(ENTRY)}\n{json.dumps(ENTRY)}"),
        ("a.json", json.dumps([ENTRY], indent="\t")),
        ("a.jsonl", json.dumps([ENTRY], indent=2)),
        ("a.json", json.dumps(ENTRY, indent=2)),
        ("a.jsonl", json.dumps(ENTRY | {"severity": 4.0})),
        ("a.yml", AS_YAML),
        ("a.yml", AS_YAML.replace("4", "4.0")),
        ("a.YAML", "\ufeff---\r\n- " + AS_YAML.replace("\n", "\r\n  ")),
    ],
)
def test_files_as_they_are_really_saved_give_the_same_graph(intel, refine, name, text):
    Path(name).write_bytes(text.encode())
    assert intel("refine", GRAPH, "--observe", name, "-o", "other.graph.json").code == 0
    refine(ENTRY)
    assert Path("other.graph.json").read_bytes() == GRAPH.read_bytes()


def test_a_comma_within_braces_does_not_cut_text_short(intel):
    Path("a.yaml").write_text("- {fact: the lid is off, and lost, note: }\n")
    result = intel("refine", GRAPH, "--observe", "a.yaml")
    assert (result.code, "`and lost` has no value" in result.err) == (1, True)
    Path("a.yaml").write_text('- {fact: "the lid is off, and lost", note: }\n')
    assert "the lid is off, and lost" in intel("refine", GRAPH, "--observe", "a.yaml").out


def test_a_scene_is_not_taken_for_observations(intel):
    result = intel("refine", GRAPH, "--observe", "scene.yaml")
    assert (result.code, "not a list of observations" in result.err) == (1, True)


def test_a_label_that_fits_two_nodes_is_not_guessed(parse, refine):
    parse(
        {"faults tank": ["rust"], "faults desk": ["rust"]}, "--force", scene="A tank is by a desk."
    )
    assert "fits 2 nodes" in refine({"target": "rust", "verdict": "refuted"}).err
    assert "fits 2 nodes" in refine({"fact": "rust"}).err
    result = refine({"target": "rust (desk)", "verdict": "refuted"})
    assert [one["node"] for one in result.graph["conclusions"]] == ["happening:rust@tank"]


def test_peoples_text_stays_text(refine):
    text = "[bold]\x1b[31m::error {x}"
    result = refine({"fact": f"a {text}", "note": text, "author": f"\n{text}"})
    assert result.code == 0
    assert "[bold]" in result.out
    assert "\x1b" not in result.out + result.err
