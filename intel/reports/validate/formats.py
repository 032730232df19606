"""Findings as text, JSON, SARIF and GitHub annotations."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

import orjson

from intel import __version__
from intel.findings import Finding, Rule
from intel.reports.chains import counted
from intel.reports.data import report_json
from intel.reports.lines import Line, inert
from intel.reports.validate.model import CheckedFile, ReportedFinding, Validation, file_name
from intel.reports.validate.run import Checked, findings_in

_COLOURS = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan"}
_SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_SARIF_MOST_RESULTS = 25_000  # GitHub refuses a run with more
_IN_A_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_A_PROPERTY = _IN_A_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def text_lines(checked: list[Checked]) -> Iterator[Line]:
    for finding in findings_in(checked):
        yield Line(
            (f"{finding.place}: ", "bold"),
            (f"{finding.severity}: ", _COLOURS[finding.severity]),
            finding.text,
            (f" [{finding.rule}]", "dim"),
        )
    yield from (Line(f"Fixed {file.path}.") for file in checked if file.fixed)
    yield Line(summary(checked))


def summary(checked: list[Checked]) -> str:
    tally = Counter(finding.severity for finding in findings_in(checked))
    found = ", ".join(counted(number, severity) for severity, number in sorted(tally.items()))
    return f"Checked {counted(len(checked), 'file')}: {found or 'no findings'}."


def as_json(checked: list[Checked]) -> bytes:
    files = [CheckedFile(file_name(one.path), one.kind, one.fixed) for one in checked]
    return report_json(Validation(files, list(map(ReportedFinding.of, findings_in(checked)))))


def as_annotations(checked: list[Checked]) -> bytes:
    return "".join(map(_annotation, findings_in(checked))).encode()


def as_sarif(checked: list[Checked]) -> bytes:
    rules = [
        {
            "id": rule.value,
            "shortDescription": {"text": rule.replace("-", " ").capitalize()},
            "fullDescription": {"text": rule.advice},
            "help": {"text": rule.advice},
        }
        for rule in Rule
    ]
    run = {
        "tool": {"driver": {"name": "intel", "version": __version__, "rules": rules}},
        "results": [_result(finding) for finding in findings_in(checked)[:_SARIF_MOST_RESULTS]],
    }
    log = {"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}
    return orjson.dumps(log, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def _result(finding: Finding) -> dict[str, Any]:
    line, path = finding.line or 1, _from_here(finding)
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    # In a message, brackets would make a link and braces a placeholder.
    text = inert(finding.text).translate(
        str.maketrans({"[": r"\[", "]": r"\]", "{": "{{", "}": "}}"})
    )
    region = {"startLine": line, "startColumn": 1, "endLine": line}
    return {
        "ruleId": finding.rule.value,
        "level": finding.severity,
        "message": {"text": text},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }


def _annotation(finding: Finding) -> str:
    level = "notice" if finding.severity == "note" else finding.severity
    file = file_name(_from_here(finding).as_posix()).translate(_IN_A_PROPERTY)
    message = inert(finding.text).translate(_IN_A_MESSAGE)
    return f"::{level} file={file},line={finding.line or 1},title={finding.rule}::{message}\n"


def _from_here(finding: Finding) -> Path:
    """Code hosts want a path from the repository's root, which is where CI runs."""
    path, here = Path(str(finding.file)), Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path
