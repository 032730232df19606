"""Whether a graph may be written at a path, settled before the first question."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from intel.alphabet.model import Alphabet
from intel.errors import IntelError
from intel.graph.file import load_graph
from intel.graph.model import Graph, Settings
from intel.graph.scene import Scene


def check_writable(output: Path, inputs: Iterable[Path]) -> None:
    try:
        if output.exists() and not output.is_file():
            raise IntelError(f"{output}: This is not a regular file. Name one with -o.")
        if output.exists() and any(output.samefile(source) for source in inputs):
            raise IntelError(f"{output}: The output would replace an input. Name another with -o.")
        tempfile.TemporaryFile(dir=output.resolve().parent).close()
    except OSError as error:
        raise IntelError(f"{output}: Cannot write here: {error.strerror}.") from error


def earlier_graph(output: Path, scene: Scene, alphabet: Alphabet) -> Graph | None:
    """The graph of this scene that is at `output`, if any. Anything else there is refused."""
    if not output.exists():
        return None
    try:
        graph = load_graph(output)
    except IntelError as error:
        raise _other_work(output, "something that is not a valid graph") from error
    if graph.scene != scene:
        raise _other_work(output, "the graph of another scene")
    if graph.alphabet != alphabet:
        raise _other_work(output, "a graph made with another alphabet")
    return graph


def check_same_settings(output: Path, graph: Graph, settings: Settings) -> None:
    if graph.settings != settings:
        same_limits = replace(graph.settings, model="", model_digest=None) == replace(
            settings, model="", model_digest=None
        )
        made_with = "another model" if same_limits else "other limits"
        raise _other_work(output, f"a graph made with {made_with}")


def _other_work(output: Path, what: str) -> IntelError:
    return IntelError(f"{output}: The file holds {what}. Replace it with --force, or use -o.")
