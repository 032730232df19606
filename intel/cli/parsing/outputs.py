"""Where graphs go, and whether they may. All of it is settled before the first question."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec.structs import asdict, replace

from intel.cli.parsing.job import Job
from intel.errors import IntelError
from intel.graph.file import canonical, load_graph, write_graph
from intel.graph.model import Graph

_FILE_NAME = re.compile(r'[^./\\<>:"|?*\x00-\x1f][^/\\<>:"|?*\x00-\x1f]*')
_LONGEST_NAME = 200


def id_problem(name: str) -> str | None:
    """An id becomes a file name, on any system that the graphs are copied to."""
    if _FILE_NAME.fullmatch(name) and len(name.encode()) <= _LONGEST_NAME:
        return None
    return (
        f"The id {name!r} cannot name a file. Give 1 to {_LONGEST_NAME} bytes, "
        'with none of /\\<>:"|?* and no dot at the start.'
    )


class Outputs:
    """Hands out each output path once."""

    def __init__(self, inputs: Iterable[Path], model: tuple[str, str | None], force: bool) -> None:
        self._inputs = {_identity(path) for path in inputs if path.exists()}
        self._model = model
        self._force = force
        self._claimed: dict[str, str] = {}
        self._probe = cache(_probe)

    def claim(self, job: Job) -> bool:
        """Whether the job is still to be done. Raises if it may not write its output."""
        output = job.output
        try:
            self._check_unclaimed(job)
            exists = output.exists()
            if exists and not output.is_file():
                raise IntelError(f"{output}: This is not a regular file. Name one with -o.")
            if exists and _identity(output) in self._inputs:
                raise IntelError(f"{output}: The output would replace an input. Use -o.")
            if exists and not self._force and not self._earlier_graph(job).errors:
                return False
            self._probe(output.resolve().parent)
        except (OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "The locale cannot spell it"
            raise IntelError(f"{output}: Cannot write here: {cause}.") from error
        return True

    def _check_unclaimed(self, job: Job) -> None:
        # Names that differ only in case are one file on macOS and Windows.
        key = unicodedata.normalize("NFC", os.path.realpath(job.output)).casefold()
        if key in self._claimed:
            raise IntelError(
                f"{job.place}: It would be written to {job.output}, as {self._claimed[key]} is. "
                "Give one of them another file name or id."
            )
        self._claimed[key] = job.place

    def _earlier_graph(self, job: Job) -> Graph:
        """The graph of this very job. Anything else at its output is other work."""
        try:
            graph = load_graph(job.output)
        except IntelError as error:
            raise _other_work(job, "something that is not a valid graph") from error
        name, digest = self._model
        if graph.scene != job.scene:
            raise _other_work(job, "the graph of another scene")
        if graph.alphabet != job.alphabet:
            raise _other_work(job, "a graph made with another alphabet")
        if graph.settings.model != name or digest not in (None, graph.settings.model_digest):
            raise _other_work(job, "a graph made with another model")
        if not asdict(job.limits).items() <= asdict(graph.settings).items():
            raise _other_work(job, "a graph made with other limits")
        return graph


def save(output: Path, graph: Graph) -> Graph:
    """Write the graph, with the observations of the one that it replaces."""
    with suppress(IntelError):
        if observations := load_graph(output).observations:
            graph = canonical(replace(graph, observations=observations))
    with suppress(OSError):  # writing will say what is wrong
        output.parent.mkdir(parents=True, exist_ok=True)
    write_graph(output, graph)
    return graph


def _identity(path: Path) -> tuple[int, int]:
    stat = path.stat()
    return stat.st_dev, stat.st_ino


def _probe(folder: Path) -> None:
    """Raise unless the folder can be written, or made."""
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    tempfile.TemporaryFile(dir=nearest).close()


def _other_work(job: Job, what: str) -> IntelError:
    return IntelError(f"{job.output}: The file holds {what}. Replace it with --force, or use -o.")
