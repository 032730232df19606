"""Failures that end a command with a message and an exit code."""

from collections.abc import Iterable

from intel.findings import Finding


class IntelError(Exception):
    """The command could not run."""

    exit_code = 2


class InvalidFileError(IntelError):
    """A file was read, and what it holds is wrong."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = sorted(findings, key=lambda finding: finding.line or 0)
        super().__init__("\n".join(map(str, self.findings)))


class ModelError(IntelError):
    """The model could not be used."""

    exit_code = 3
