"""The guard on every file that is written: nothing is replaced that it has not looked at."""

import hashlib
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from intel.errors import IntelError
from intel.files.atomic import write_atomically
from intel.files.confinement import check_reach


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@dataclass(frozen=True)
class Output:
    """A path, and what it held when it was decided that it may be replaced."""

    path: Path
    found: str | None
    """The fingerprint of the file that was there, if any."""

    @classmethod
    def at(cls, path: Path) -> Output:
        """Call it before the file is read."""
        return cls(path, _found_at(path))

    def holds(self, content: bytes) -> bool:
        return self.found == fingerprint(content)

    def write(self, content: bytes) -> None:
        if _found_at(self.path) not in (self.found, fingerprint(content)):
            raise IntelError(
                f"{self.path}: The file was changed during this run, and is left as it is. "
                "Run the same command again; any replies are in the cache."
            )
        write_atomically(self.path, content)

    def write_with_folders(self, content: bytes) -> None:
        with suppress(OSError):  # writing will say what is wrong
            self.path.parent.mkdir(parents=True, exist_ok=True)
        self.write(content)


class Destinations:
    def __init__(self, inputs: Iterable[Path]) -> None:
        self._inputs = {_identity(path) for path in inputs if path.exists()}
        self._probe = cache(_probe)

    def output(self, path: Path) -> Output:
        """Call it before the file is read. Raises if it is one that nothing may replace."""
        check_reach(path, reading=False)
        with _explained(path):
            if is_there(path) and not path.is_file():
                raise IntelError(f"{path}: This is not a regular file. Name one with -o.")
            if path.exists() and _identity(path) in self._inputs:
                raise IntelError(f"{path}: The output would replace an input. Use -o.")
        return Output.at(path)

    def check_writable(self, path: Path) -> None:
        with _explained(path):
            self._probe(path.resolve().parent)


def is_there(path: Path) -> bool:
    """`Path.exists` also says No where it may not look, or the name is too long. This raises."""
    try:
        path.stat()
    except FileNotFoundError, NotADirectoryError:
        return False
    return True


def _found_at(path: Path) -> str | None:
    check_reach(path, reading=False)
    with _explained(path):
        return fingerprint(path.read_bytes()) if is_there(path) and path.is_file() else None


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "The locale cannot spell it"
        raise IntelError(f"{path}: Cannot write here: {cause}.") from error


def _identity(path: Path) -> tuple[int, int]:
    stat = path.stat()
    return stat.st_dev, stat.st_ino


def _probe(folder: Path) -> None:
    """Raise unless the folder can be written, or made."""
    nearest = next(path for path in (folder, *folder.parents) if is_there(path))
    tempfile.TemporaryFile(dir=nearest).close()
