"""Where an export goes. Unasked, it replaces only an earlier export that nobody has changed."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from intel.errors import IntelError
from intel.files.outputs import Destinations, fingerprint
from intel.files.storage import EXPORTS, default_cache_dir

_SOURCE_SUFFIXES = (".json", ".jsonl", ".yaml", ".yml")


class ExportFile:
    def __init__(self, path: Path, inputs: Iterable[Path], force: bool) -> None:
        self._output = Destinations(inputs).output(path)
        self._force = force
        if path.resolve().suffix.lower() in _SOURCE_SUFFIXES:
            problem = "A name like this is kept for graphs, scenes and alphabets."
        elif self._output.found and _holds_json(path):
            problem = "The file holds a graph or other JSON, which an export never replaces."
        else:
            return
        raise IntelError(f"{path}: {problem} Name another with -o.")

    def write(self, content: bytes) -> None:
        output = self._output
        is_at_risk = output.found and not (output.holds(content) or _receipt(output.found).exists())
        if is_at_risk and not self._force:
            raise IntelError(
                f"{output.path}: The file is not an unchanged export from this machine, and may "
                "hold someone's work. Replace it with --force, or name another with -o."
            )
        output.write(content)
        with suppress(OSError):  # without a receipt, the next export asks for --force
            receipt = _receipt(fingerprint(content))
            receipt.parent.mkdir(parents=True, exist_ok=True)
            receipt.touch()


def _receipt(found: str) -> Path:
    """An empty file that marks this content as an export. A CSV has no place for such a mark."""
    return EXPORTS.entry(default_cache_dir(), found)


def _holds_json(path: Path) -> bool:
    """Judged by its start, so that a graph which is damaged or of a newer format counts too."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(4096).lstrip().startswith(("{", "<<<<<<<"))
