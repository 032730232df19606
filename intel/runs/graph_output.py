"""Where a refined or imported graph goes, without writing over other work or another run."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from intel.errors import IntelError
from intel.files.json_file import canonical_json
from intel.files.outputs import Destinations
from intel.graph.model import Graph
from intel.progress import Listener, Progress
from intel.text import digest


@contextmanager
def turn_at(output: Path, progress: Listener) -> Iterator[None]:
    """Runs that write one file take turns, so each starts from what the last one wrote."""
    own_folder = Path(tempfile.gettempdir(), f"intel-locks-{digest(bytes(Path.home()))}")
    lock = FileLock(own_folder / digest(bytes(output.resolve())))
    try:
        lock.acquire(timeout=2)
    except Timeout:
        progress(Progress("notice", f"Waiting for another `intel refine` that writes {output}."))
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


class GraphOutput:
    """It is made before the graph is read, to tell later whether someone has saved the file."""

    def __init__(
        self, output: Path, graph: Path | None, inputs: Iterable[Path], force: bool
    ) -> None:
        destinations = Destinations(inputs)
        self._output = destinations.output(output)
        destinations.check_writable(output)
        self._is_other_work = self._output.found and not (
            force or (graph and graph.exists() and output.samefile(graph))
        )

    def check(self, graph: Graph | None = None) -> None:
        """Raise unless the file may be replaced, or holds just this graph."""
        if self._is_other_work and not (graph and self._output.holds(canonical_json(graph))):
            path = self._output.path
            raise IntelError(f"{path}: The file holds other work. Replace it with --force.")

    def write(self, graph: Graph) -> bool:
        """Whether there was anything to write."""
        self.check(graph)
        content = canonical_json(graph)
        if is_new := not self._output.holds(content):
            self._output.write_with_folders(content)
        return is_new
