"""JSON in, with lines and duplicate keys; canonical JSON out."""

import re
from collections.abc import Iterator
from json import JSONDecoder
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import orjson
from msgspec.structs import replace

from intel.errors import InvalidFileError
from intel.files.document import Document, duplicate_key, read_text, syntax_error
from intel.findings import Finding, Pointer

_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_decode_at = JSONDecoder().raw_decode


def canonical_json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value, order="sorted"), indent=2) + b"\n"


def read_json(path: Path, limit_mb: int) -> Document:
    return parse_json(read_text(path, limit_mb), path)


def parse_json(text: str, path: Path) -> Document:
    try:
        data = orjson.loads(text)
        suspect = _may_repeat_a_key(text, data)
    except orjson.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or "end of data" in error.msg
        message = "The file is cut short." if cut else f"This is not JSON: {error.msg}."
        raise syntax_error(path, error.lineno, message, text) from error
    except orjson.JSONEncodeError as error:
        raise syntax_error(path, 1, "The values are nested too deeply.") from error
    lines = _Lines(text)
    duplicates = list(lines.duplicates(lines.root, ())) if suspect else []
    return Document(str(path), data, lambda: lines, duplicates, text)


def json_lines(text: str, path: Path) -> Iterator[tuple[int, Document | InvalidFileError]]:
    """Each line that is not blank, by its number. One that cannot be read hides no other."""
    for line, written in enumerate(text.split("\n"), 1):
        if not written.strip():
            continue
        try:
            document = parse_json(written, path)
            document.refuse(
                replace(twice, message=f"The key `{twice.pointer[-1]}` stands twice.")
                for twice in document.duplicates
            )
        except InvalidFileError as error:
            yield line, InvalidFileError(replace(one, line=line) for one in error.findings)
        else:
            yield line, Document.on_line(path, line, document.data)


def _may_repeat_a_key(text: str, value: Any) -> bool:
    """A key that the parser dropped took its colon with it."""
    colons = sum(map(text.count, (":", r"\u003a", r"\u003A")))
    return colons != orjson.dumps(value).count(b":")


class _Place(NamedTuple):
    line: int
    """Of the key, where there is one."""
    start: int
    start_line: int


class _Lines:
    """Finds lines in valid JSON. It opens only the lists and objects that a pointer leads into."""

    def __init__(self, text: str) -> None:
        self._text = text
        start = self._skip(0)
        line = text.count("\n", 0, start) + 1
        self.root = _Place(line, start, line)
        self._opened: dict[int, dict[str | int, _Place]] = {}

    def get(self, pointer: Pointer, /) -> int | None:
        place = self.root
        for key in pointer:
            if place.start not in self._opened:
                self._opened[place.start] = {name: at for name, at, _ in self._children(place)}
            if key not in self._opened[place.start]:
                return None
            place = self._opened[place.start][key]
        return place.line

    def duplicates(self, parent: _Place, pointer: Pointer) -> Iterator[Finding]:
        first_lines: dict[str | int, int] = {}
        for key, place, end in self._children(parent):
            if key in first_lines:
                yield duplicate_key((*pointer, key), place.line, first_lines[key])
            first_lines.setdefault(key, place.line)
            text = self._text[place.start : end]
            if _may_repeat_a_key(text, orjson.loads(text)):
                yield from self.duplicates(place, (*pointer, key))

    def _children(self, parent: _Place) -> Iterator[tuple[str | int, _Place, int]]:
        """The key or index of each value in a list or an object, its place and its end."""
        text, opener = self._text, self._text[parent.start]
        counted, line = parent.start, parent.start_line
        at, position = self._skip(parent.start + 1), 0
        while opener in "[{" and text[at] not in "]}":
            key, start = _decode_at(text, at) if opener == "{" else (position, at)
            start = self._skip(start)
            line += text.count("\n", counted, at)
            end = _decode_at(text, start)[1]
            yield key, _Place(line, start, line + text.count("\n", at, start)), end
            counted, at, position = at, self._skip(end), position + 1

    def _skip(self, at: int) -> int:
        between = _BETWEEN_VALUES.match(self._text, at)
        return between.end() if between else at
