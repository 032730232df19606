"""The layout of the cache folder."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from intel.errors import IntelError
from intel.text import digest


@dataclass(frozen=True)
class Shelf:
    """A folder in the cache. Its entries are named by digests, which tells them from a user's."""

    name: str
    digits: int

    def entry(self, cache: Path, identity: object) -> Path:
        return cache / self.name / digest(identity, self.digits)

    def entries(self, cache: Path) -> list[Path]:
        return sorted((cache / self.name).glob("[0-9a-f]" * self.digits))

    def sizes(self, cache: Path) -> dict[Path, int]:
        """The bytes in each file below the entries."""
        sizes = {}
        for path in (path for entry in self.entries(cache) for path in entry.rglob("*")):
            with suppress(OSError):  # a run may be at work here
                if path.is_file():
                    sizes[path] = path.stat().st_size
        return sizes

    def clear(self, cache: Path) -> None:
        for entry in self.entries(cache):
            try:
                shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
            except OSError as error:
                raise IntelError(f"{entry}: Cannot remove it: {error.strerror}.") from error


MODELS = Shelf("models", 12)
REPLIES = Shelf("replies", 16)
DIGESTS = Shelf("digests", 32)
EXPORTS = Shelf("exports", 32)


def default_cache_dir() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("INTEL_CACHE_DIR") or user_cache_path("intel", appauthor=False))
