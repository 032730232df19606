"""Which files to check, and what kind each is."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

from intel.errors import IntelError
from intel.files.confinement import check_reach
from intel.graph.file import SUFFIX

Kind = Literal["graph", "alphabet", "scene", "observations"]

_YAML = (".yaml", ".yml")
_SNIFFED_BYTES = 64 * 1024
# Read off the text, so that a file which does not parse is still known for what it is.
_SIGNS: dict[Kind, str] = {
    "observations": r'\A(?!.*(?:^|")(?:scene|goal|format|nodes|edges|alphabet|operators)"?\s*:)'
    r'.*\b(?:target|fact|modality|verdict)"?\s*:',
    "graph": r'\A\s*\{\s*"(?!(?:scene|goal)"\s*:\s*")',
    "alphabet": r"^(?:node_types|edge_types|operators):|\A(?=.*^extends:)(?=.*^format:)",
    "scene": r"^(?:scene|goal):",
}


def files_in(paths: Iterable[Path]) -> list[Path]:
    """Each named file, and those in each folder that are graphs, alphabets or scenes."""
    files = []
    for path in paths:
        check_reach(path)
        found = sorted(_search(path)) if path.is_dir() else [path]
        if not found:
            raise IntelError(f"{path}: The folder holds no *{SUFFIX}, alphabet or scene.")
        files += found
    return list(dict.fromkeys(files))


def kind_of(path: Path) -> Kind | None:
    """None for YAML with no sign of being ours."""
    if path.name.lower().endswith(SUFFIX) or not path.is_file():  # a pipe can be read only once
        return "graph"
    try:
        check_reach(path)
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            start = file.read(_SNIFFED_BYTES).replace("\0", "")  # UTF-16 is reported, not skipped
    except OSError, IntelError:
        return "graph"  # whose reader will say why it cannot be read
    flags = re.MULTILINE | re.DOTALL
    kind = next((kind for kind, sign in _SIGNS.items() if re.search(sign, start, flags)), None)
    return "graph" if path.suffix.lower() == ".json" and kind != "observations" else kind


def scene_beside(graph: Path) -> Path | None:
    """The scene file that `intel parse` would have written this graph for."""
    if not graph.name.endswith(SUFFIX):
        return None
    namesakes = (graph.with_name(graph.name.removesuffix(SUFFIX) + ending) for ending in _YAML)
    return next((path for path in namesakes if kind_of(path) == "scene"), None)


def _search(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for path in (Path(parent, name) for name in names):
            # Too many other tools' files have the keys of observations, so those must be named.
            is_ours = path.suffix.lower() in _YAML and kind_of(path) not in (None, "observations")
            if is_ours or path.name.lower().endswith(SUFFIX):
                yield path
