"""Choosing a format, and where the result may go."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from intel.reports.export.formats import SUFFIXES
from tests.conftest import ROOT
from tests.export.graphs import Draft, awkward, workshop
from tests.running import finished

FORMATS = sorted(set(SUFFIXES.values()) - {"xlsx"})


@pytest.fixture
def graph():
    return workshop().write()


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.html", "<!doctype html>"),
        ("a.SVG", "<?xml"),
        ("a.gv", "digraph"),
        ("a.mmd", "flowchart"),
        ("a b.csv", '\ufeff"ID","Item"'),
        ("a.tsv", '\ufeff"ID"\t"Item"'),
        ("a.md", "# What can go wrong?"),
    ],
)
def test_the_format_is_read_off_the_name_and_an_earlier_export_is_replaced(
    intel, graph, name, start
):
    assert intel("export", graph, "--format", "dot", "--top", 1, "-o", name).code == 0
    result = intel("export", graph, "-o", name)
    assert (result.code, result.out, result.err) == (0, "", f"Wrote {name}.\n")
    assert Path(name).read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize("is_an_export", [False, True], ids=["a user's file", "typed into"])
@pytest.mark.parametrize("name", ["scenes.csv", "NOTES.md"])
def test_what_a_person_wrote_is_replaced_only_by_force(intel, graph, name, is_an_export):
    if is_an_export:
        intel("export", graph, "-o", name)
    with Path(name).open("a") as file:
        file.write("mine")
    result = intel("export", graph, "-o", name)
    assert (result.code, "--force" in result.err) == (2, True)
    assert Path(name).read_bytes().endswith(b"mine")
    assert intel("export", graph, "-o", name, "--force").code == 0
    assert not Path(name).read_bytes().endswith(b"mine")


def test_the_same_export_from_another_machine_needs_no_force(intel, graph):
    Path("a.dot").write_bytes(intel("export", graph, "--format", "dot").out.encode())
    assert intel("export", graph, "-o", "a.dot").code == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "command", ["export GRAPH --format csv", "explain GRAPH", "validate GRAPH", "schema graph"]
)
def test_a_full_disk_is_named(graph, command):
    with Path("/dev/full").open("w") as full:
        result = finished(*command.replace("GRAPH", str(graph)).split(), stdout=full)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "No space left" in result.stderr


def test_a_named_format_wins_and_a_dash_is_stdout(intel, graph):
    intel("export", graph, "--format", "dot", "-o", "a.svg")
    assert Path("a.svg").read_text("utf-8") == intel("export", graph, "--format=dot", "-o-").out


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ([], "--format"),
        (["-o", "a.png"], ".svg"),
        (["--format", "pdf"], "pdf"),
        (["-o", "a.svg", "--top", "0"], "--top"),
        (["-o", "a.svg", "--since", "test.graph.json"], "--since is for html"),
        (["-o", "a.md", "--separator", ";"], "--separator is for csv"),
        (["-o", "a.csv", "--separator", "x"], "comma, semicolon or tab"),
        (["-o", "a.html", "--since", "absent.json"], "absent.json"),
        (["-o", "absent/a.html"], "Cannot write"),
        (["-o", ".", "--format", "csv"], "not a regular file"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_cause(intel, graph, options, said):
    result = intel("export", graph, *options)
    assert (result.code, result.out) == (2, "")
    assert said in result.err
    assert not list(Path().glob("a.*"))


@pytest.mark.parametrize(
    "output", ["test.graph.json", "hard.csv", "soft.csv", "copy.csv", "cut.bak", "terse.yaml"]
)
def test_no_input_graph_or_alphabet_is_replaced(intel, graph, output):
    content = Path(graph).read_bytes()
    Path("hard.csv").hardlink_to(graph)
    Path("soft.csv").symlink_to("terse.yaml")
    Path("copy.csv").write_bytes(b"\xef\xbb\xbf" + content)
    Path("cut.bak").write_bytes(content[:100])
    before = Path(output).read_bytes()
    assert intel("export", graph, "--format", "csv", "-o", output, "--force").code == 2
    assert Path(output).read_bytes() == before


def test_a_graph_that_fails_the_gate_is_refused(intel):
    draft = workshop()
    path = Path(draft.write())
    path.write_text(path.read_text("utf-8").replace('"modality": "rare"', '"modality": "rear"'))
    result = intel("export", path, "-o", "a.html")
    assert result.code == 2
    assert "Unknown modality `rear`" in result.err


@pytest.mark.parametrize("form", FORMATS)
def test_stale_conclusions_and_a_windows_editor_change_nothing(intel, graph, form):
    edited = json.loads(Path(graph).read_bytes())
    edited["conclusions"] = [{"node": "gone", "confidence": 1, "path": []}]
    Path("edited.json").write_text(json.dumps(edited, indent=1), "utf-8-sig", newline="\r\n")
    assert intel("export", "edited.json", "--format", form) == intel(
        "export", graph, "--format", form
    )


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("options", [[], ["--top", "2"]])
def test_a_graph_with_nothing_in_it_is_exported(export, form, options):
    assert export(Draft(), form, *options)


def test_a_parse_is_exported(intel, parse):
    parsed = parse({"faults tank": ["the tank cracks"], "next the tank cracks": ["ink runs"]})
    page = intel("export", parsed.path, "--format", "html").out
    assert "next the tank cracks" in page


@pytest.mark.parametrize("form", FORMATS)
def test_the_bytes_depend_on_no_locale_or_hash_seed(export, form):
    """Nor does a text format load what only the drawn ones need."""
    expected = export(awkward(), form)
    command = ["-X", "importtime", "-m", "intel", "export", "test.graph.json", "--format", form]
    settings = {"PYTHONHASHSEED": "7", "PYTHONIOENCODING": "ascii", "PYTHONPATH": str(ROOT)}
    run = subprocess.run([sys.executable, *command], env=os.environ | settings, capture_output=True)
    assert run.stdout.decode() == expected
    loaded = {line.split()[-1] for line in run.stderr.decode().splitlines()}
    drawing = {"pygraphviz", "jinja2"}
    assert loaded & {*drawing, "openai"} == (drawing if form in ("html", "svg") else set())
