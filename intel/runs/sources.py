"""From paths to the scenes that they hold. A scene that cannot be read hides no other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from intel.errors import IntelError
from intel.files.document import Document, read_text
from intel.files.schema import schema_of
from intel.files.yaml_file import LIMIT_MB, read_yaml
from intel.graph.scene import SceneFile, load_scene
from intel.graph.scene_tables import ROW_READERS
from intel.progress import Listener
from intel.reports.validate.sources import kind_of

_SCENE_SUFFIXES = (".yaml", ".yml")
_TEXT_SUFFIXES = (".md", ".txt")


@dataclass(frozen=True)
class Source:
    content: Document | IntelError
    file: Path | None = None
    stem: str | None = None
    """The name of a file that holds one scene."""
    subfolder: Path = Path()
    """Where the file is in the folder that was named; the output folder mirrors it."""
    id: str | None = None
    """The name that a row gives itself."""
    line: int | None = None

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file or "--scene")


def is_batch(paths: list[Path]) -> bool:
    return len(paths) > 1 or any(p.is_dir() or p.suffix.lower() in ROW_READERS for p in paths)


def sources_in(paths: Iterable[Path], progress: Listener) -> Iterator[Source]:
    seen = set()
    for path in paths:
        for source in _sources_at(path, progress):
            # A file may be named twice, once by way of its folder.
            key = (source.file and source.file.absolute(), source.line)
            if key not in seen:
                seen.add(key)
                yield source


def _sources_at(path: Path, progress: Listener) -> Iterator[Source]:
    found = False
    try:
        for source in _read(path, progress):
            found = True
            yield source
        if not found:
            wanted = "scene files (*.yaml)" if path.is_dir() else "rows"
            raise IntelError(f"{path}: There are no {wanted} in it.")
    except IntelError as error:
        yield Source(error, path)


def _read(path: Path, progress: Listener) -> Iterable[Source]:
    if path.is_dir():
        return _folder(path)
    if read_rows := ROW_READERS.get(path.suffix.lower()):
        rows = read_rows(path, progress)
        return (Source(row.content, path, id=row.id, line=row.line) for row in rows)
    if path.suffix.lower() in _TEXT_SUFFIXES and kind_of(path) != "scene":
        text = Document.on_line(path, 1, {"scene": read_text(path, LIMIT_MB)})
        return [Source(text, path, path.stem)]
    return [Source(_scene_document(path), path, path.stem)]


def _folder(folder: Path) -> Iterator[Source]:
    for path in sorted(folder.rglob("*")):
        inside = path.relative_to(folder)
        hidden = any(part.startswith(".") for part in inside.parts)
        if hidden or path.suffix.lower() not in _SCENE_SUFFIXES:
            continue
        try:
            yield Source(_scene_document(path), path, path.stem, inside.parent)
        except IntelError as error:
            if kind_of(path) != "observations" and not _is_alphabet(path):
                yield Source(error, path)


def _scene_document(path: Path) -> Document:
    """The file, unchecked if it has a scene in it, because flags may supply the rest."""
    document = read_yaml(path, schema_of(SceneFile))
    if not (isinstance(document.data, dict) and isinstance(document.data.get("scene"), str)):
        load_scene(path)  # says what the file is instead
    return document


def _is_alphabet(path: Path) -> bool:
    try:
        data = read_yaml(path, {}).data
    except IntelError:
        return False
    return isinstance(data, dict) and not data.keys().isdisjoint(("operators", "extends"))
