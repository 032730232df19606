"""What a parse takes from earlier graphs: that of `--from`, and the one that it replaces."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec

from intel.errors import IntelError
from intel.files.document import Document
from intel.graph.file import load_graph, read_graph_document
from intel.graph.model import Graph, Observation
from intel.graph.scene import Limits
from intel.refinement.carry import is_the_scenes, portable

_HOLDS_OBSERVATIONS = re.compile(rb'"observations"\s*:\s*\[\s*[^\s\]]')


def scene_of(graph: Graph, path: Path) -> Document:
    """The scene and the limits that a graph was parsed with, as a scene file would have them."""
    limits = {key: getattr(graph.settings.parsed, key) for key in Limits.__struct_fields__}
    return Document(str(path), msgspec.to_builtins(graph.scene) | {"settings": limits}, dict)


def observations_at(output: Path) -> list[Observation]:
    """Those in a file that is to be replaced. It may be a damaged graph, or no graph at all."""
    try:
        if not _HOLDS_OBSERVATIONS.search(output.read_bytes()):
            return []
    except FileNotFoundError:
        return []
    except OSError as error:
        raise IntelError(f"{output}: Cannot read it: {error.strerror}.") from error
    with suppress(IntelError):
        return portable(load_graph(output))
    try:
        written = read_graph_document(output).data["observations"]
        observations = msgspec.convert(written, list[Observation])
    except (IntelError, KeyError, msgspec.ValidationError) as error:
        raise IntelError(
            f"{output}: Its observations cannot be read, and would be lost. "
            "Mend what `intel validate` finds in it, or move it away."
        ) from error
    return [said for said in observations if not is_the_scenes(said)]
