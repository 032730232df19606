"""Findings as programs get them."""

import os
from pathlib import Path
from typing import Literal, Self

from msgspec import Struct

from intel.findings import Finding, Pointer, Rule
from intel.reports.lines import inert
from intel.reports.validate.sources import Kind


class CheckedFile(Struct, frozen=True):
    file: str
    kind: Kind | None
    fixed: bool


class ReportedFinding(Struct, frozen=True, kw_only=True):
    rule: Rule
    severity: Literal["error", "warning", "note"]
    file: str
    line: int | None
    id: str | None
    pointer: Pointer
    message: str
    advice: str

    @classmethod
    def of(cls, finding: Finding) -> Self:
        return cls(
            rule=finding.rule,
            severity=finding.severity,
            file=file_name(str(finding.file)),
            line=finding.line,
            id=finding.subject,
            pointer=finding.pointer,
            message=inert(finding.message),
            advice=finding.rule.advice,
        )


class Validation(Struct, frozen=True):
    """What `intel validate` found, or what kept another command from using a file."""

    files: list[CheckedFile]
    findings: list[ReportedFinding]


def file_name(path: Path | str) -> str:
    """As Unicode, whatever the locale made of its bytes."""
    return os.fsencode(path).decode(errors="replace")
