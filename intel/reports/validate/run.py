"""Checking each file by its kind."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from intel.errors import IntelError, InvalidFileError
from intel.files.document import Document
from intel.findings import Finding, Rule
from intel.reports.validate.graphs import ExtraCheck, GraphCheck
from intel.reports.validate.sources import Kind, kind_of


@dataclass(frozen=True)
class Checked:
    path: Path
    kind: Kind | None
    findings: list[Finding]
    fixed: bool = False


def check_file(path: Path, extra: ExtraCheck | None = None, *, fix: bool = False) -> Checked:
    kind, fixed = kind_of(path), False
    try:
        if kind == "graph":
            check = GraphCheck(path, extra, fixing=fix)
            fixed = check.fix()
            findings = (GraphCheck(path, extra) if fixed else check).findings
        else:
            from intel.reports.validate.yaml_files import check_yaml  # graphs never need YAML

            findings = check_yaml(path, kind)
    except IntelError as error:
        findings = _findings_of(error, path)
    return Checked(path, kind, sorted(findings, key=lambda one: (one.file, one.line or 0)), fixed)


def check_table(path: Path, rows: Iterable[tuple[int, Document | IntelError]]) -> Checked:
    """A file with a scene a row. Each comes with its line."""
    from intel.reports.validate.yaml_files import SceneCheck

    check, findings = SceneCheck(path.parent), []
    try:
        for line, row in rows:
            if isinstance(row, Document):
                findings += check(row)
            else:
                findings += _findings_of(row, path, Rule.SYNTAX, line)
    except IntelError as error:
        findings += _findings_of(error, path)
    return Checked(path, "scene", findings)


def _findings_of(
    error: IntelError, path: Path, rule: Rule = Rule.UNUSABLE_FILE, line: int | None = None
) -> list[Finding]:
    """What keeps a file from being read is a finding too, so that the others get their turn."""
    if isinstance(error, InvalidFileError):
        return error.findings
    message = str(error).removeprefix(f"{path}:{line}: " if line else f"{path}: ")
    return [Finding(rule, message, file=str(path), line=line)]


def findings_in(checked: list[Checked]) -> list[Finding]:
    """Each once, though several scenes may lead to the same alphabet."""
    return list(dict.fromkeys(finding for file in checked for finding in file.findings))


def exit_code(checked: list[Checked], *, strict: bool) -> int:
    findings = findings_in(checked)
    if any(finding.rule == Rule.UNUSABLE_FILE for finding in findings):
        return 2
    failing = ("error", "warning") if strict else ("error",)
    return int(any(finding.severity in failing for finding in findings))
