"""Failures that end a call. The command line prints the message and exits with the code."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from intel.findings import Finding


class IntelError(Exception):
    """What was asked for could not be done."""

    exit_code = 2


class InvalidFileError(IntelError):
    """A file was read, and what it holds is wrong."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = sorted(findings, key=lambda finding: finding.line or 0)
        super().__init__("\n".join(map(str, self.findings)))


class RefusedInputError(InvalidFileError):
    """What was to be added to a graph or an alphabet is wrong, so nothing was added."""

    exit_code = 1


class ModelError(IntelError):
    """The model could not be used."""

    exit_code = 3


def unreadable(path: Path, error: OSError) -> IntelError:
    return IntelError(f"{path}: Cannot read it: {error.strerror}.")


@contextmanager
def as_refusal() -> Iterator[None]:
    try:
        yield
    except InvalidFileError as error:
        raise RefusedInputError(error.findings) from error
