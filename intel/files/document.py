"""A parsed file that remembers where its values stood."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from io import TextIOWrapper
from pathlib import Path
from typing import Any, BinaryIO, Protocol

from msgspec.structs import replace

from intel.errors import IntelError, InvalidFileError, unreadable
from intel.files.confinement import check_reach
from intel.findings import Finding, Pointer, Rule

MEGABYTE = 1024 * 1024
_CONFLICT_MARKER = re.compile(r"^(?:<{7}|>{7})(?: |$)", re.MULTILINE)


class Lines(Protocol):
    def get(self, pointer: Pointer, /) -> int | None:
        """The line of the value at a pointer, if there is one."""


@dataclass(frozen=True)
class _Within:
    whole: Lines
    key: str | int

    def get(self, pointer: Pointer, /) -> int | None:
        return self.whole.get((self.key, *pointer))


@dataclass
class Document:
    file: str
    data: Any
    find_lines: Callable[[], Lines]
    """Called only when there is a finding to place."""
    duplicates: list[Finding] = field(default_factory=list)
    text: str = ""
    is_upgraded: bool = False
    """The text is of an older format than the data."""

    @classmethod
    def on_line(cls, path: Path, line: int, data: Any) -> Document:
        """A value that takes up one line or row of a file."""
        return cls(str(path), data, lambda: {(): line})

    @cached_property
    def _lines(self) -> Lines:
        return self.find_lines()

    def locate(self, findings: Iterable[Finding]) -> list[Finding]:
        """The findings, each with this file's name, its value's line and its item's id."""
        return [
            replace(
                finding,
                file=self.file,
                line=finding.line or self._line(finding.pointer),
                subject=finding.subject or self._item_id(finding.pointer),
            )
            for finding in findings
        ]

    def refuse(self, findings: Iterable[Finding]) -> None:
        """Raise if there are any findings."""
        if located := self.locate(findings):
            raise InvalidFileError(located)

    def part(self, key: str | int) -> Document:
        """The value under a key or an index, as a document of its own."""
        return Document(self.file, self.data[key], lambda: _Within(self._lines, key))

    def _line(self, pointer: Pointer) -> int | None:
        while (line := self._lines.get(pointer)) is None and pointer:
            pointer = pointer[:-1]
        return line

    def _item_id(self, pointer: Pointer) -> str | None:
        try:
            found = self.data[pointer[0]][pointer[1]]["id"]
        except LookupError, TypeError:
            return None
        return found if isinstance(found, str) else None


def read_text(path: Path, limit_mb: int) -> str:
    check_reach(path)
    try:
        if path.stat().st_size > limit_mb * MEGABYTE:
            raise IntelError(f"{path}: The file is larger than the limit of {limit_mb} MB.")
        with path.open("rb") as file:
            return text_in(file, path)
    except OSError as error:
        raise unreadable(path, error) from error


def text_in(stream: BinaryIO, name: Path) -> str:
    try:
        with TextIOWrapper(stream, encoding="utf-8-sig") as decoded:
            text = decoded.read()
    except UnicodeDecodeError as error:
        raise IntelError(f"{name}: The file is not UTF-8 text. Save it as UTF-8.") from error
    if not text or text.isspace():
        raise syntax_error(name, 1, "The file is empty.")
    return text


def syntax_error(path: Path, line: int, message: str, text: str = "") -> InvalidFileError:
    """The error for text that does not parse; a merge conflict or a fence is the likelier cause."""
    if marker := _CONFLICT_MARKER.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        message = "The file holds merge-conflict markers."
    elif text.lstrip().startswith("```"):
        message = "The file starts with a Markdown code fence. Take out the lines of backticks."
    return InvalidFileError([Finding(Rule.SYNTAX, message, file=str(path), line=line)])


def duplicate_key(pointer: Pointer, line: int, first_line: int) -> Finding:
    message = f"The key `{pointer[-1]}` is already on line {first_line}."
    return Finding(Rule.DUPLICATE_KEY, message, pointer=pointer, line=line)


def wrong_kind(path: Path, message: str) -> InvalidFileError:
    return InvalidFileError([Finding(Rule.WRONG_KIND, message, file=str(path), line=1)])
