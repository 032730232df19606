"""YAML in which a word is text as typed, unless the schema asks for a number or a flag there."""

import math
import re
from pathlib import Path
from typing import Any

import msgspec
import yaml

from intel.errors import IntelError
from intel.files.document import Document, duplicate_key, read_text, syntax_error
from intel.files.schema import Schema, subschema
from intel.findings import Finding, Pointer

LIMIT_MB = 1
MAX_VALUES = 100_000
MAX_NESTING = 64

_SCALAR_TYPES: dict[str, type] = {"integer": int, "number": float, "boolean": bool}
_COMMENT_OR_TEXT = re.compile(r"[ \t]+#[^\s#]")
# Pasted from a page or a chat, a file has no-break spaces where YAML needs plain ones.
_STRUCTURE = re.compile(r"^[ \u00a0-]*(?:\w+:[ \u00a0]+)?", re.MULTILINE)
_QUOTING_HINT = "Put text in quotes if it holds `: ` or starts with a sign, and indent with spaces."


def read_yaml(path: Path, schema: Schema) -> Document:
    return parse_yaml(read_text(path, LIMIT_MB), path, schema)


def parse_yaml(text: str, path: Path, schema: Schema) -> Document:
    text = _STRUCTURE.sub(lambda start: start[0].replace("\u00a0", " "), text)
    try:
        root = yaml.compose(text, Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = ", ".join(filter(None, (error.context, error.problem)))
        message = f"This is not valid YAML: {problem}. {_QUOTING_HINT}"
        raise syntax_error(path, mark.line + 1 if mark else 1, message, text) from error
    except yaml.YAMLError as error:
        raise syntax_error(path, 1, "The file holds control characters.") from error
    except RecursionError as error:
        raise _too_deep(path) from error
    if root is None:
        raise syntax_error(path, 1, "The file is empty but for comments.")
    reader = _Reader(path, text, schema)
    data = reader.read(root, (), schema)
    return Document(str(path), data, lambda: reader.lines, reader.duplicates)


def _too_deep(path: Path) -> IntelError:
    return IntelError(f"{path}: Values nest more than {MAX_NESTING} deep, or an alias loops.")


def _whole_characters(text: str) -> str:
    """PyYAML leaves escaped surrogates as they are. Join the pairs, and drop a lone half."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")


class _Reader:
    def __init__(self, path: Path, text: str, schema: Schema) -> None:
        self._path = path
        self._text = text
        self._schema = schema
        self._values = 0
        self.lines: dict[Pointer, int] = {}
        self.duplicates: list[Finding] = []

    def read(self, node: yaml.Node, pointer: Pointer, schema: Schema) -> Any:
        self._values += 1
        if self._values > MAX_VALUES:
            raise IntelError(f"{self._path}: The file expands to more than {MAX_VALUES:,} values.")
        if len(pointer) > MAX_NESTING:
            raise _too_deep(self._path)
        self.lines.setdefault(pointer, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            node.value = _whole_characters(node.value)
            return self._scalar(node, schema)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, pointer, schema)
        return [
            self.read(item, (*pointer, index), subschema(self._schema, schema, index))
            for index, item in enumerate(node.value)
        ]

    def _mapping(self, node: yaml.MappingNode, pointer: Pointer, schema: Schema) -> dict[str, Any]:
        mapping = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise syntax_error(self._path, line, f"A key must be a word. {_QUOTING_HINT}")
            name = _whole_characters(key.value)
            place = (*pointer, name)
            if place in self.lines:
                self.duplicates.append(duplicate_key(place, line, self.lines[place]))
                continue
            self.lines[place] = line
            left_blank = value.value == "" and value.style is None
            if left_blank and ":" not in self._text[key.end_mark.index : value.end_mark.index]:
                message = f"`{name}` has no value. Within braces, put text with a comma in quotes."
                raise syntax_error(self._path, line, message)
            if not (left_blank or (value.value in ("null", "~") and value.style is None)):
                expected = subschema(self._schema, schema, name)
                mapping[name] = self.read(value, place, expected)
        return mapping

    def _scalar(self, node: yaml.ScalarNode, schema: Schema) -> Any:
        numbered = all(isinstance(choice, int) for choice in schema.get("enum", [None]))
        if node.value.casefold() in schema.get("enum", ()):
            return node.value.casefold()
        if wanted := int if numbered else _SCALAR_TYPES.get(schema.get("type", "")):
            try:
                value: float = msgspec.convert(
                    re.sub(r"^\.", "0.", node.value), wanted, strict=False
                )
            except msgspec.ValidationError:
                return node.value
            return value if math.isfinite(value) else node.value
        if node.style is None and _COMMENT_OR_TEXT.match(self._text, node.end_mark.index):
            message = (
                "YAML reads the rest of this line, from `#`, as a comment. "
                "Put the text in quotes, or a space after the `#` of a comment."
            )
            raise syntax_error(self._path, node.end_mark.line + 1, message)
        return node.value
