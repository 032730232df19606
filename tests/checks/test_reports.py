"""What `--format json` prints fits its published schema, findings included."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from tests.conftest import ROOT
from tests.running import SCRIPT

GRAPH = "scene.graph.json"


def fits(kind, text):
    schema = json.loads((ROOT / "schemas" / f"{kind}.schema.json").read_bytes())
    validator, report = Draft202012Validator(schema), json.loads(text)
    assert not validator.is_valid({"format": 1})
    validator.validate(report)
    return report


def test_each_report_fits_its_schema(intel, parse):
    result = parse(SCRIPT, "--format", "json")
    for line in result.out.splitlines():
        fits("parse", line)
    question = result.graph["questions"][0]["id"]
    for more in ([], ["ink"], ["--assume", "ink"], ["--question", question], ["--context", "ink"]):
        fits("explain", intel("explain", GRAPH, *more, "--format", "json").out)
    assert fits("diff", intel("diff", "/dev/null", GRAPH, "--format", "json").out)["conclusions"]


@pytest.mark.parametrize("command", [["validate"], ["explain"], ["refine"], ["diff", "/dev/null"]])
def test_findings_are_json_too(intel, parse, command):
    path = parse(SCRIPT).path
    path.write_text(path.read_text().replace('"modality": "likely"', '"modality": "likley"', 1))
    report = fits("validate", intel(*command, GRAPH, "--format", "json").out)
    assert "unknown-name" in [finding["rule"] for finding in report["findings"]]


def test_a_bad_scene_has_its_findings_in_its_line(parse):
    line = parse(SCRIPT, "--format", "json", facts=5).out.splitlines()[0]
    assert fits("parse", line)["findings"][0]["pointer"] == ["facts"]


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ('{"target": "the tank cracks", "verdict": "refuted"}\n', 0),
        (
            json.dumps([{"target": "the tank cracks", "verdict": "refuted", "note": "\U0001f44d"}]),
            0,
        ),
        ("\ufeff- target: the tank cracks\r\n  verdict: refuted\r\n", 0),
        ('{"target": "the tank cracks", "verdict": "wrong"}', 1),
        ("", 1),
    ],
)
def test_observations_come_from_standard_input(parse, written, code):
    before = parse(SCRIPT).path.read_bytes()
    command = [sys.executable, "-m", "intel", "refine", GRAPH, "--observe", "-", "--format", "json"]
    run = subprocess.run(command, input=written.encode(), capture_output=True)
    assert (run.returncode, Path(GRAPH).read_bytes() == before) == (code, bool(code))
    if code:
        assert fits("validate", run.stdout)["findings"][0]["file"] == "<stdin>"
    else:
        assert fits("diff", run.stdout)["conclusions"][0]["kind"] == "lost"
