"""A team's sheet comes in and goes out whole, and what is typed into an export comes back."""

import csv
import io
import json
import random
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import intel
from tests.alphabet import change_section
from tests.conftest import SCENE
from tests.loop import run
from tests.running import SCRIPT

HEADER = ["No.", "Part", "Potential Failure Mode", "Cause(s)", "Effect", "S", "O", "D", "Cost"]
ROWS = [
    ["1", "Valve", "Stuck", "Limescale", "Tank overflows", "8", "3", "2", "40"],
    ["2", "Valve", "Stuck", "Bent stem", "Tank overflows", "8", "2", "2", "=1+1"],
    ["3", "Float", "Stuck", "Punctured", "Tank runs dry", "4", "1", "5", ""],
]
MEANT = ["ID", "Item", "Failure mode", "Cause", "Effect", "Severity", "Occurrence"]
MEANT += ["Detection rating", "Cost"]


def write_csv(rows, name="sheet.csv", **dialect):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, **dialect).writerows(rows)
    return name


def write_workbook(rows, *merged, name="sheet.xlsx"):
    book = openpyxl.Workbook()
    book.active["A1"] = "Cover"
    sheet = book.create_sheet("FMEA")
    for row in rows:
        sheet.append([int(c) if str(c).isdigit() else c or None for c in row])
    for cell in (cell for row in sheet for cell in row if cell.data_type == "f"):
        cell.data_type = "s"
    for span in merged:
        sheet.merge_cells(span)
    book.save(name)
    return name


def write_markdown(rows):
    lines = [f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:])]
    Path("sheet.md").write_text("# Cistern\n\n" + "\n".join(lines) + "\n\nSigned off.\n")
    return "sheet.md"


def exported(graph):
    text = intel.export(graph, format="csv").removeprefix("\ufeff")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def cells(graph, columns=MEANT):
    return [[row[name].removeprefix("'") for name in columns] for row in exported(graph)]


def typed(graph, rows):
    """The graph once these rows are taken back. To take them back again must change nothing."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    sheet = write_csv([columns, *([row.get(name, "") for name in columns] for row in rows)])
    new = intel.refine(graph, sheet)
    assert (intel.validate(new), intel.refine(new, sheet)) == ([], new)
    return new


SPARSE = [ROWS[0], ["2", "", "", "Bent stem", "", "", "2", "2", "=1+1"], ROWS[2]]
FORMS = {
    "plain": lambda: write_csv([HEADER, *ROWS]),
    "capitals": lambda: write_csv(
        [[one.upper().replace(" ", "") for one in HEADER[:-1]] + ["Cost"], *ROWS]
    ),
    "semicolons": lambda: write_csv([HEADER, *ROWS], delimiter=";"),
    "titles": lambda: write_csv([["FMEA, cistern"], ["Owner", "Lab"], [], HEADER, *ROWS, [""] * 9]),
    "header again": lambda: write_csv([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "left blank": lambda: write_csv([HEADER, *SPARSE]),
    "markdown": lambda: write_markdown([HEADER, *ROWS]),
    "merged": lambda: write_workbook([["FMEA"], HEADER, *ROWS], "A1:I1", "B3:B4", "C3:C4", "E3:E4"),
    "two header rows": lambda: write_workbook(
        [[*HEADER[:5], "Ratings", "", "", "Cost"], [""] * 5 + ["S", "O", "D"], *ROWS],
        "F1:H1",
        "A1:A2",
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_rows(form):
    graph = intel.import_sheet(FORMS[form]())
    assert (cells(graph), intel.validate(graph)) == (ROWS, [])
    assert [row["RPN"] for row in exported(graph)] == ["48", "32", "20"]


@pytest.fixture
def graph():
    return intel.import_sheet(FORMS["plain"]())


def test_rows_become_chains_and_a_failure_belongs_to_its_item(graph):
    assert {"Stuck (Valve)", "Stuck (Float)"} <= {node.title for node in graph.nodes}
    (path,) = intel.explain(graph, "overflows").node.paths
    assert [link.to.title for link in path.links] == ["Valve", "Stuck (Valve)", "Tank overflows"]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
@pytest.mark.parametrize("source", ["imported", "parsed"])
def test_an_untouched_export_changes_nothing_and_imports_as_it_is(graph, name, source):
    graph = graph if source == "imported" else run(SCRIPT).graph
    intel.export(graph, name)
    assert intel.refine(graph, name) == graph
    assert exported(intel.import_sheet(name)) == exported(graph)


TEXT = st.text(
    st.characters(categories=["L", "N", "P", "S", "Zs"], max_codepoint=0x3FF), max_size=9
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.lists(TEXT.map(lambda t: f"x{t}x"), min_size=5, max_size=5), min_size=1, max_size=4)
)
def test_any_text_comes_back(rows):
    graph = intel.import_sheet(write_csv([HEADER[:5], *rows]))
    assert (cells(graph, MEANT[:5]), intel.validate(graph)) == (rows, [])
    intel.export(graph, "out.xlsx", force=True)
    assert intel.refine(graph, "out.xlsx") == graph


def test_a_continuation_row_and_another_scale_lose_nothing():
    rows = [["Deviation", "Cause", "Safeguards", "S"], ["No flow", "Ice", "Heater", "S2"]]
    graph = intel.import_sheet(write_markdown([*rows, ["", "", "Alarm", ""]]))
    assert cells(graph, ["Prevention", "S", "Severity"]) == [["Heater\nAlarm", "S2", ""]]


def test_the_workbook_is_ready_for_a_review(graph):
    sheet = openpyxl.load_workbook(io.BytesIO(intel.export(graph, format="xlsx"))).active
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:U4")
    assert [cell.coordinate for row in sheet for cell in row if cell.data_type == "f"] == [
        *("K2", "K3", "K4")
    ]
    assert {(one.formula1, one.formula2) for one in sheet.data_validations.dataValidation} == {
        ("1", "10")
    }
    assert (sheet["H2"].value, sheet["U3"].value) == (8, "=1+1")


def test_a_date_typed_into_the_workbook_comes_back_as_a_date(graph):
    intel.export(graph, "out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    book.active["T2"], book.active["H2"] = date(2031, 3, 4), 9
    book.save("out.xlsx")
    assert cells(intel.refine(graph, "out.xlsx"), ["Due date", "RPN"])[0] == ["2031-03-04", "54"]


def test_ones_own_rows_can_be_rated_reworded_added_and_marked_wrong(graph):
    rows = exported(graph)
    rows[0] |= {"Severity": "9", "Cause": "Chalk"}
    rows[2] |= {"Status": "Wrong"}
    new = typed(graph, [*rows, {"Item": "Lid", "Failure mode": "Cracked"}])
    assert cells(new, ["Cause", "RPN", "Status"]) == [
        ["Chalk", "54", ""],
        ["Bent stem", "32", ""],
        ["Punctured", "20", "Wrong"],
        ["", "", ""],
    ]
    assert intel.explain(new, "Limescale").node.title == "Chalk (Valve)"
    moves = {move.title: move.kind for move in intel.diff(graph, new).conclusions}
    assert (moves["Stuck (Float)"], moves["Cracked (Lid)"]) == ("lost", "gained")


class TestDraftedRows:
    @pytest.fixture
    def graph(self):
        return run(SCRIPT).graph

    def edited(self, graph, failure, effect, **changes):
        rows = exported(graph)
        row = next(r for r in rows if (r["Failure mode"], r["Effect"]) == (failure, effect))
        row |= {name.replace("_", " "): text for name, text in changes.items()}
        return typed(graph, rows), row

    def test_ratings_reach_their_nodes_and_the_row_keeps_the_rest(self, graph):
        new, row = self.edited(
            graph, "the tank cracks", "ink runs over the desk", Severity="7", Owner="Lab", Mine="x"
        )
        assert intel.explain(new, "ink runs").node.observed.severity == 7
        (now,) = (one for one in exported(new) if one["ID"] == row["ID"])
        assert (now["Owner"], now["Mine"], len(exported(new))) == ("Lab", "x", len(exported(graph)))

    def test_a_rewording_renames_the_node_in_every_row(self, graph):
        new, _ = self.edited(graph, "the tank cracks", "", Failure_mode="the tank wall splits")
        assert intel.explain(new, "cracks").node.title == "the tank wall splits"
        assert len(exported(new)) == len(exported(graph))
        assert "cracks" not in str(cells(new, MEANT[:5]))

    def test_a_row_that_is_marked_wrong_loses_its_last_link(self, graph):
        new, _ = self.edited(graph, "the tank cracks", "ink runs over the desk", Status="wrong")
        lost = {move.title for move in intel.diff(graph, new).conclusions}
        assert ("ink runs over the desk" in lost, "the tank cracks" in lost) == (True, False)

    def test_a_wrong_rating_is_a_finding_with_its_line(self, graph):
        with pytest.raises(intel.InvalidFileError, match=r"sheet\.csv:\d.*1 to 10"):
            self.edited(graph, "the tank cracks", "", Severity="11")

    @pytest.mark.parametrize("seed", range(8))
    def test_whatever_is_typed_is_in_the_next_export_and_survives_a_new_parse(self, graph, seed):
        dice, rows, wanted = random.Random(seed), exported(graph), []
        for number, row in enumerate(dice.sample(rows, 3)):
            column = dice.choice(["Severity", "Occurrence", "Action", "Cause", "Effect", "Mine"])
            row[column] = str(number + 1) if column in MEANT[5:7] else f"typed {number}"
            wanted.append((row["ID"], column, row[column]))
        intel.save(typed(graph, rows), "old.json")
        anew = intel.parse(**SCENE, from_="old.json", model=intel.ScriptedModel())
        for version in ("old.json", anew):
            kept = {(r["ID"], *cell) for r in exported(version) for cell in r.items()}
            assert kept >= set(wanted)


def test_further_questions_add_only_what_the_sheet_lacks(under_terse):
    script = {"faults Valve": ["the valve is stuck", "the valve drips"]}
    model = intel.ScriptedModel(script)
    new = intel.refine(under_terse, budget=40, dry_rounds=40, model=model)
    assert [row[2] for row in cells(new)[len(ROWS) :]] == ["the valve drips"]


@pytest.fixture
def under_terse():
    change_section("grading", folding=0.6)
    return intel.import_sheet(FORMS["plain"](), alphabet="terse.yaml")


def write_bomb():
    with zipfile.ZipFile("sheet.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 110_000_000)
    return "sheet.xlsx"


def write_cut_workbook():
    path = Path(write_workbook([HEADER, *ROWS]))
    path.write_bytes(path.read_bytes()[:-200])
    return path


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda: write_csv([["Part", "Trouble"], ["Lid", "Bent"]]), "--column"),
        (lambda: write_csv([["Failure", "Cause", "Root cause"], ["a", "b", "c"]]), None),
        (lambda: write_csv([["Failure", "Main cause", "Root cause"], ["a", "b", "c"]]), "Both"),
        (lambda: write_csv([HEADER, [*ROWS[0], "stray"]]), "sheet.csv:2"),
        (lambda: write_csv([HEADER]), "No rows"),
        (lambda: write_csv([HEADER, *ROWS], "sheet.xls"), "Save it as xlsx"),
        (write_cut_workbook, "damaged"),
        (write_bomb, "over the limit"),
    ],
)
def test_a_sheet_is_read_or_refused_with_its_cause(intel, write, cause):
    result = intel("import", write(), "-o", "g.json")
    assert (result.code, Path("g.json").exists()) == ((2, False) if cause else (0, True))
    assert (cause or "Kept as they are: Root cause.") in result.err


def test_the_command_maps_a_heading_and_replaces_no_other_work(intel):
    write_csv([["Part", "Trouble"], ["Lid", "Bent"]])
    assert intel("import", "sheet.csv", "--column", "trouble=failure mode").code == 0
    assert "Bent" in [
        node["label"] for node in json.loads(Path("sheet.graph.json").read_text())["nodes"]
    ]
    assert intel("import", FORMS["plain"]()).code == 2


def test_refine_takes_the_same_column_names_as_import(intel):
    sheet = write_csv([["Part", "What breaks", "Cause"], ["Valve", "Stuck", "Ice"]])
    named = ["--column", "What breaks=Failure mode"]
    assert intel("import", sheet, *named).code == 0
    assert intel("refine", "sheet.graph.json", "--observe", sheet, *named).out == "No changes.\n"
