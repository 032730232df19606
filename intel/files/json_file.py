"""JSON in, with lines and duplicate keys; canonical JSON out."""

import re
from functools import cache
from pathlib import Path

import msgspec
import orjson

from intel.files.document import Document, duplicate_key, read_text, syntax_error
from intel.findings import Finding, Pointer

_CANONICAL = orjson.OPT_SORT_KEYS | orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"\s*:?|[\[\]{},\n]|[^\s\[\]{},"]+')


def canonical_json(value: object) -> bytes:
    return orjson.dumps(msgspec.to_builtins(value), option=_CANONICAL)


def read_json(path: Path, limit_mb: int) -> Document:
    return parse_json(read_text(path, limit_mb), path)


def parse_json(text: str, path: Path) -> Document:
    try:
        data = orjson.loads(text)
        # Canonical text cannot hold a key twice, which spares most files the scan.
        canonical = orjson.dumps(data, option=_CANONICAL) == text.encode()
    except orjson.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or "end of data" in error.msg
        message = "The file is cut short." if cut else f"This is not JSON: {error.msg}."
        raise syntax_error(path, error.lineno, message, text) from error
    except orjson.JSONEncodeError as error:
        raise syntax_error(path, 1, "The values are nested too deeply.") from error
    scan = cache(lambda: _scan(text))
    return Document(str(path), data, lambda: scan()[0], [] if canonical else scan()[1])


def _scan(text: str) -> tuple[dict[Pointer, int], list[Finding]]:
    """The line of every value in valid JSON, and the keys that stand twice."""
    lines: dict[Pointer, int] = {}
    duplicates = []
    trail: list[str | int] = []
    keys_seen: list[dict[str, int]] = []
    line = 1
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token in "]}":
            del trail[-1], keys_seen[-1]
        elif token == ",":
            if isinstance(trail[-1], int):
                trail[-1] += 1
        elif token.endswith(":"):
            key = trail[-1] = orjson.loads(token[:-1])
            if key in keys_seen[-1]:
                duplicates.append(duplicate_key(tuple(trail), line, keys_seen[-1][key]))
            keys_seen[-1][key] = lines[tuple(trail)] = line
        elif token != "\n":
            lines.setdefault(tuple(trail), line)
            if token in "[{":
                trail.append(0 if token == "[" else "")
                keys_seen.append({})
        line += token.count("\n")
    return lines, duplicates
