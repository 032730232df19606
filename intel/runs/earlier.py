"""What a parse takes from earlier graphs: that of `--from`, and the one that it replaces."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from intel.errors import IntelError, unreadable
from intel.files.document import Document
from intel.files.outputs import is_there
from intel.graph.file import SUFFIX, load_graph, read_graph_document
from intel.graph.model import Graph, Observation
from intel.graph.scene import Limits, Scene
from intel.labels.sameness import wording
from intel.refinement.carry import is_the_scenes, persons_work

_HOLDS_OBSERVATIONS = re.compile(rb'"observations"\s*:\s*\[\s*[^\s\]]')
_HOLDS_A_GRAPH = re.compile(rb'"(?:nodes|edges)"\s*:')
_WORDS_THAT_AN_EDIT_KEEPS = 0.8


class Earlier(NamedTuple):
    """What people put into a graph, and the scene that they meant."""

    path: Path
    scene: Scene
    observations: list[Observation]

    @classmethod
    def load(cls, path: Path) -> Earlier:
        graph = load_graph(path)
        return cls(path, graph.scene, persons_work(graph))


def scene_of(graph: Graph, path: Path) -> Document:
    """The scene and the limits that a graph was parsed with, as a scene file would have them."""
    limits = {key: getattr(graph.settings.parsed, key) for key in Limits.__struct_fields__}
    scene = replace(graph.scene, scene=graph.scene.layout or graph.scene.scene, layout=UNSET)
    return Document(str(path), msgspec.to_builtins(scene) | {"settings": limits}, dict)


class Replaced(NamedTuple):
    """A file that a parse is to write over. It may be a damaged graph, or no graph at all."""

    earlier: Earlier | None
    is_damaged_graph: bool = False

    @classmethod
    def at(cls, output: Path) -> Replaced:
        with suppress(IntelError):
            return cls(Earlier.load(output))
        content = output.read_bytes()
        earlier = _salvaged(output) if _HOLDS_OBSERVATIONS.search(content) else None
        return cls(earlier, bool(_HOLDS_A_GRAPH.search(content)))


def _salvaged(output: Path) -> Earlier:
    try:
        written = read_graph_document(output).data
        scene = msgspec.convert(written["scene"], Scene)
        observations = msgspec.convert(written["observations"], list[Observation])
    except (IntelError, KeyError, msgspec.ValidationError) as error:
        raise IntelError(
            f"{output}: Its observations cannot be read, and would be lost. "
            "Mend what `intel validate` finds in it, or move it away."
        ) from error
    return Earlier(output, scene, [said for said in observations if not is_the_scenes(said)])


class Owners:
    """Which of a run's scenes an earlier graph belongs to. Its file name does not prove that."""

    def __init__(self, scenes: Iterable[Scene], old: Path | None) -> None:
        """`old` is the graph or the folder of `--from`."""
        self._scenes = set(map(_question, scenes))
        self._old = old

    def source_for(self, scene: Scene, namesake: Path) -> Earlier | None:
        """What `--from` gives a scene. In a folder, its own graph comes before its namesake."""
        if not (self._old and self._old.is_dir()):
            return Earlier.load(self._old) if self._old else None
        path = self._old / namesake
        try:
            named = Earlier.load(path) if is_there(path) else None
        except OSError as error:
            raise unreadable(path, error) from error
        if named and _question(named.scene) == _question(scene):
            return named
        is_anothers = named and _question(named.scene) in self._scenes
        return self._in_folder.get(_question(scene)) or (None if is_anothers else named)

    def is_an_edit(self, old: Scene, new: Scene) -> bool:
        """Whether `new` is `old` or a later version of it."""
        if _question(old) in self._scenes:
            return _question(old) == _question(new)
        fewer, more = sorted((set(wording(one.scene)) for one in (old, new)), key=len)
        return len(fewer & more) >= _WORDS_THAT_AN_EDIT_KEEPS * len(fewer)

    @cached_property
    def _in_folder(self) -> dict[tuple[str, str], Earlier]:
        found: dict[tuple[str, str], Earlier] = {}
        for path in sorted(self._old.rglob(f"*{SUFFIX}")) if self._old else ():
            with suppress(IntelError):
                if (earlier := Earlier.load(path)).observations:
                    found.setdefault(_question(earlier.scene), earlier)
        return found


def _question(scene: Scene) -> tuple[str, str]:
    return scene.scene, scene.goal
