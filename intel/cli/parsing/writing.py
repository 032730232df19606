"""Whether a graph can be written to a path, and writing it there."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from intel.errors import IntelError
from intel.graph.file import write_graph
from intel.graph.model import Graph


class Destinations:
    def __init__(self, inputs: Iterable[Path]) -> None:
        self._inputs = {_identity(path) for path in inputs if path.exists()}
        self._probe = cache(_probe)

    def is_taken(self, output: Path) -> bool:
        """Whether a file is there. Raises if it is one that no graph may replace."""
        with _explained(output):
            exists = output.exists()
            if exists and not output.is_file():
                raise IntelError(f"{output}: This is not a regular file. Name one with -o.")
            if exists and _identity(output) in self._inputs:
                raise IntelError(f"{output}: The output would replace an input. Use -o.")
        return exists

    def check_writable(self, output: Path) -> None:
        with _explained(output):
            self._probe(output.resolve().parent)


def write_with_folders(output: Path, graph: Graph) -> None:
    with suppress(OSError):  # writing will say what is wrong
        output.parent.mkdir(parents=True, exist_ok=True)
    write_graph(output, graph)


@contextmanager
def _explained(output: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "The locale cannot spell it"
        raise IntelError(f"{output}: Cannot write here: {cause}.") from error


def _identity(path: Path) -> tuple[int, int]:
    stat = path.stat()
    return stat.st_dev, stat.st_ino


def _probe(folder: Path) -> None:
    """Raise unless the folder can be written, or made."""
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    tempfile.TemporaryFile(dir=nearest).close()
