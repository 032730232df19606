"""The FMEA worksheet, read back as CSV."""

import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from intel.text import one_line
from tests.export.graphs import AWKWARD, Draft, awkward, chain, inquest, workshop

RATINGS = ("Severity", "Occurrence", "Detection rating", "RPN")


@pytest.fixture
def sheet(export):
    def read(draft, *options, separator=","):
        text = io.StringIO(export(draft, "csv", *options).removeprefix("\ufeff"), newline="")
        return list(csv.DictReader(text, delimiter=separator, strict=True))

    return read


def chains(rows):
    return {(row["Cause"], row["Failure mode"], row["Effect"]): row for row in rows}


def cells(row, columns):
    return [row[column] for column in columns]


def test_a_row_holds_a_whole_chain(sheet):
    row = chains(sheet(workshop()))["the seal cracks", "the desk is wet", "ink runs"]
    assert list(row.items()) == [
        ("ID", row["ID"]),
        ("Item", "desk"),
        ("Failure mode", "the desk is wet"),
        ("Cause", "the seal cracks"),
        ("Effect", "ink runs"),
        ("Prevention", "renew the seal"),
        ("Detection", "fit a leak sensor"),
        ("Severity", "4"),
        ("Occurrence", "3"),
        ("Detection rating", "2"),
        ("RPN", "24"),
        ("Confidence", "0.245"),
        ("Condition", "papers lie there"),
        ("Path", "tank → seal → the seal cracks → the desk is wet → ink runs"),
        *(
            (name, "")
            for name in ("Function", "End effect", "Owner", "Action", "Status", "Due date")
        ),
    ]


def test_each_cause_meets_each_effect_and_nothing_refuted_is_listed(sheet):
    assert [(*key, row["Confidence"]) for key, row in chains(sheet(workshop())).items()] == [
        ("the lamp is on", "the cable is live", "", "1"),
        ("", "the seal cracks", "the desk is wet", "0.49"),
        ("the seal cracks", "the desk is wet", "mould grows", "0.343"),
        ("the seal cracks", "the desk is wet", "ink runs", "0.245"),
        (
            "the lamp is on + the seal cracks",
            "the cable is live + the desk is wet",
            "a short circuit",
            "0.196",
        ),
        ("", "the tank tips", "", "0.15"),
        ("", "the tank tips", "the desk is wet", "0.105"),
        ("the tank tips", "the desk is wet", "mould grows", "0.0735"),
        ("the tank tips", "the desk is wet", "ink runs", "0.0525"),
    ]


def test_causes_stand_under_cause_when_the_edges_run_backward(sheet):
    rows = chains(sheet(inquest()))
    assert list(rows) == [
        ("the bearing seized", "the pump stopped", ""),
        ("the oil ran out", "the bearing seized", "the pump stopped"),
    ]
    assert [*rows.values()][1]["Path"] == "the pump stopped ← the bearing seized ← the oil ran out"


def test_a_link_that_runs_the_other_way_is_read_by_its_type(sheet):
    draft = inquest()
    draft.link("the bearing seized", "then", "the shaft is scored")
    assert ("", "the bearing seized", "the shaft is scored") in chains(sheet(draft))


def test_ratings_are_empty_unless_a_person_gave_them(sheet):
    assert {cell for row in sheet(inquest()) for cell in cells(row, RATINGS)} == {""}


def test_severity_comes_from_the_effect_and_the_rest_from_the_cause(sheet):
    draft = inquest()
    draft.observe("the pump stopped", severity=8)
    draft.observe("the oil ran out", occurrence=3, detection=5)
    assert [cells(row, RATINGS) for row in sheet(draft)] == [
        ["8", "", "", ""],
        ["8", "3", "5", "120"],
    ]


def test_rows_sort_by_a_rating(sheet):
    assert [row["RPN"] for row in sheet(workshop(), "--sort", "rpn")] == [
        *("54", "24", "24", "24", "24", "", "", "", "")
    ]


def test_the_condition_of_a_lift_is_that_of_its_way_down(sheet):
    draft = workshop()
    draft.link("damp wood", "usually", "mould grows", condition="it is warm")
    assert {r["Condition"] for r in sheet(draft) if r["Effect"] == "mould grows"} == {"it is warm"}


def test_no_rating_is_lost(sheet):
    draft = workshop()
    draft.observe("mould grows", severity=5, occurrence=6, detection=7)
    row = chains(sheet(draft, "--top", 1))["", "mould grows", ""]
    assert cells(row, RATINGS) == ["5", "6", "7", "210"]


def test_a_confirmed_failure_starts_its_chain_and_a_refuted_measure_is_dropped(sheet):
    draft = workshop()
    draft.observe("the desk is wet", verdict="confirmed")
    draft.observe("renew the seal", verdict="refuted")
    row = chains(sheet(draft))["the seal cracks", "the desk is wet", "ink runs"]
    assert cells(row, ("Confidence", "Path", "Prevention")) == [
        "0.5",
        "the desk is wet → ink runs",
        "",
    ]


def test_an_id_survives_other_changes(sheet):
    draft = workshop()
    before = {key: row["ID"] for key, row in chains(sheet(draft)).items()}
    draft.link("tank", "suffers", "the tank rusts", "certain")
    after = {key: row["ID"] for key, row in chains(sheet(draft)).items()}
    assert before.items() < after.items()


@pytest.mark.parametrize(
    ("options", "separator", "confidence"),
    [
        (["--separator", "semicolon"], ";", "0,7"),
        (["--separator", ";", "--decimal", "point"], ";", "0.7"),
        (["--separator", "tab"], "\t", "0.7"),
        (["--decimal", "comma"], ",", "0,7"),
    ],
)
def test_the_separator_and_the_decimal_mark(sheet, options, separator, confidence):
    assert sheet(inquest(), *options, separator=separator)[0]["Confidence"] == confidence


def test_text_stays_text_and_no_cell_is_a_formula(sheet):
    rows = sheet(awkward())
    expected = {"'" * (text[0] in "=@") + one_line(text) for text in AWKWARD}
    assert {row["Failure mode"] for row in rows} == {row["Condition"] for row in rows} == expected


@pytest.mark.parametrize("start", ["+", "-", "\uff1d", "\t=", "\u200b ="])
def test_other_starts_of_a_formula(sheet, start):
    draft = inquest()
    draft.link("the pump stopped", "because", f"{start}1", "certain")
    assert sheet(draft)[0]["Cause"].startswith("'")


def test_conclusions_that_are_left_out_are_counted(intel):
    result = intel("export", workshop().write(), "--format", "csv", "--top", 1)
    assert result.err == "Left out: 5 of 6 conclusions.\n"


def test_a_long_path_keeps_its_end_and_every_condition(sheet):
    draft = chain(100)
    draft.link("step 0", "then", "step 1", condition="it is cold")
    last = sheet(draft)[-1]
    assert last["Path"].startswith("… step 80 → ")
    assert last["Path"].endswith("step 99 → step 100")
    assert last["Condition"] == "it is cold"


LINKS = st.tuples(
    st.sets(st.sampled_from("abcdef"), min_size=1, max_size=2).map(sorted),
    st.sampled_from(["then", "because"]),
    st.sampled_from("abcdef"),
    st.sampled_from(["certain", "likely", "rare"]),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(LINKS, min_size=4, max_size=14), st.sampled_from([None, "confirmed", "refuted"]))
def test_every_conclusion_is_in_a_row_and_no_row_is_there_twice(intel, sheet, links, verdict):
    draft = Draft()
    draft.node("a", given=True)
    draft.node("b")
    for sources, kind, to, modality in links:
        draft.link(sources, "together" if sources[1:] else kind, to, modality)
    draft.observe("b", verdict=verdict)
    rows = sheet(draft)
    report = intel("export", "test.graph.json", "--format", "markdown").out
    conclusions = {line[-1] for line in report.splitlines() if line.startswith("### ")}
    assert conclusions <= {name for key in chains(rows) for name in "".join(key)}
    assert len({row["ID"] for row in rows}) == len(rows)
