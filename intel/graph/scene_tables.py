"""Files with a scene a row: JSON Lines, and CSV as spreadsheets save it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from intel.errors import IntelError
from intel.files.document import Document, read_text
from intel.files.json_file import json_lines
from intel.files.tables import csv_records, find_header
from intel.graph.scene import Limits, SceneFile
from intel.progress import Listener, Progress

LIMIT_MB = 512
_LIMITS = Limits.__struct_fields__
# A fact may hold a comma; a participant's name hardly does.
_SEPARATORS = {"participants": r"[;|\n,]", "facts": r"[;|\n]", "ruled_out": r"[;|\n]"}
# Such a column in a user's sheet is likelier to hold a title or a date.
_ONLY_IN_SCENE_FILES = {"settings", "subject", "start", "parts"}
_COLUMNS = {"id", *SceneFile.__struct_fields__, *_LIMITS} - _ONLY_IN_SCENE_FILES


@dataclass(frozen=True)
class Row:
    line: int
    content: Document | IntelError
    id: str | None = None


def json_rows(path: Path, progress: Listener) -> Iterator[Row]:
    whole = read_text(path, LIMIT_MB)
    if re.match(r"\s*(?:\[|\{\s*\n)", whole):
        raise IntelError(
            f"{path}: This is plain JSON, not JSON Lines. Put each scene on one line of its own, "
            "with no list around them."
        )
    for line, document in json_lines(whole, path):
        if isinstance(document, IntelError):
            yield Row(line, document)
        elif isinstance(document.data, dict):
            given = {key: value for key, value in document.data.items() if value is not None}
            yield _row(path, line, given)
        else:
            yield _bad_row(path, line, "Each line must be one object, with `scene` and `goal`.")


def csv_rows(path: Path, progress: Listener) -> Iterator[Row]:
    text = read_text(path, LIMIT_MB)
    known, delimiter, position = find_header(path, text, _count_known)
    if not known:
        raise IntelError(f"{path}: No header names a `scene` column. Start with `id,scene,goal`.")
    records = csv_records(path, text, delimiter)
    line, header = next(islice(records, position, None))
    columns = _columns(f"{path}:{line}", header, progress)
    for line, cells in records:
        if not any(cells) or cells == header:
            continue
        named = dict(zip(columns, cells, strict=False))
        if any(cells[len(columns) :]):
            advice = f"Put quotes around text that holds {delimiter!r}."
            yield _bad_row(path, line, f"The row has more cells than the header. {advice}")
        else:
            yield _row(path, line, _scene_in({k: v for k, v in named.items() if k and v}))


ROW_READERS: dict[str, Callable[[Path, Listener], Iterator[Row]]] = {
    ".csv": csv_rows,
    ".tsv": csv_rows,
    ".jsonl": json_rows,
    ".ndjson": json_rows,
}


def _row(path: Path, line: int, data: dict[str, Any]) -> Row:
    name = data.pop("id", None)
    if type(name) not in (str, int, type(None)):
        return _bad_row(path, line, "`id` must hold text or a whole number.")
    document = Document.on_line(path, line, data)
    return Row(line, document, None if name is None else str(name))


def _bad_row(path: Path, line: int, message: str) -> Row:
    return Row(line, IntelError(f"{path}:{line}: {message}"))


def _count_known(cells: list[str]) -> int:
    known = _COLUMNS.intersection(map(_column_name, cells))
    return len(known) if "scene" in known else 0


def _column_name(cell: str) -> str:
    return re.sub(r"[\s_-]+", "_", cell.casefold())


def _columns(place: str, header: list[str], progress: Listener) -> list[str | None]:
    """The key that each column gives; None for the columns that belong to the user's sheet."""
    names = list(map(_column_name, header))
    for cell, name in zip(header, names, strict=True):
        if name in _COLUMNS:
            if names.count(name) > 1:
                raise IntelError(f"{place}: The column `{name}` stands twice. Keep one of the two.")
        elif close := get_close_matches(name, _COLUMNS - set(names), n=1, cutoff=0.8):
            raise IntelError(f"{place}: Unknown column `{cell}`. Did you mean `{close[0]}`?")
        elif name:
            progress(Progress("notice", f"{place}: The column `{cell}` is not used."))
    return [name if name in _COLUMNS else None for name in names]


def _scene_in(cells: dict[str, str]) -> dict[str, Any]:
    scene: dict[str, Any] = {"settings": {}}
    for key, cell in cells.items():
        if key in _LIMITS:
            scene["settings"][key] = _number(cell)
        elif key in _SEPARATORS:
            scene[key] = list(filter(None, map(str.strip, re.split(_SEPARATORS[key], cell))))
        else:
            scene[key] = cell.casefold() if key == "direction" else cell
    return scene


def _number(cell: str) -> object:
    """Text that is no number stays text, for the schema to report."""
    try:
        number = msgspec.json.decode(re.sub(r"^0?[.,](?=\d+$)", "0.", cell), type=float)
    except ValueError:
        return cell
    return int(number) if number.is_integer() else number
