"""The findings that keep a command from using a file."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from intel.cli.terminal import emit, say
from intel.errors import InvalidFileError, RefusedInputError
from intel.reports.chains import counted
from intel.reports.data import report_json


@contextmanager
def findings_shown(output_format: str = "text") -> Iterator[None]:
    """In JSON they are the result too, in the form that `intel validate` gives."""
    try:
        yield
    except InvalidFileError as error:
        if output_format == "json":
            from intel.reports.validate.model import ReportedFinding, Validation

            emit(report_json(Validation([], list(map(ReportedFinding.of, error.findings)))))
        if not isinstance(error, RefusedInputError):
            raise
        say(f"{error}\n{counted(len(error.findings), 'finding')}. Nothing was written.")
        raise typer.Exit(error.exit_code) from error
