"""Writing the next version of an alphabet: a file that extends the old one, and only adds."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import yaml
from msgspec.structs import replace

from intel.alphabet.load import alphabet_schema, builtin_alphabets, find_alphabet, load_alphabet
from intel.alphabet.model import FORMAT, Alphabet, Name
from intel.errors import IntelError, InvalidFileError
from intel.files.atomic import replacing
from intel.files.document import Document, wrong_kind
from intel.files.yaml_file import read_yaml
from intel.findings import Finding, Pointer, Rule

_HEADING = "# What this version adds. `intel alphabet show FILE` lists the whole alphabet.\n"
_NOT_ADDITIONS = ("format", "name", "version", "extends")


class Extension(NamedTuple):
    path: Path
    old: Alphabet
    new: Alphabet


def read_additions(path: Path) -> Document:
    """A file with some of an alphabet's keys."""
    document = read_yaml(path, alphabet_schema())
    if not isinstance(document.data, dict):
        raise wrong_kind(path, "This is not a part of an alphabet, such as `operators:`.")
    stated = (key for key in _NOT_ADDITIONS if key in document.data)
    message = "`{}` is written by `intel alphabet extend`, and is no addition."
    document.refuse(
        [
            *document.duplicates,
            *(Finding(Rule.SCHEMA, message.format(key), pointer=(key,)) for key in stated),
        ]
    )
    return document


def extend(
    base: str, additions: Sequence[Document], name: str | None, output: Path | None
) -> Extension:
    """Nothing is written unless the new version loads. A finding is placed in its addition."""
    base_file = find_alphabet(base, Path())
    old = load_alphabet(base_file)
    name, version = name or old.name, old.version + 1
    try:
        msgspec.convert(name, Name)
    except msgspec.ValidationError as error:
        raise IntelError("--name must be one word of letters, digits, `_` and `-`.") from error
    output = output or Path(f"{name}-{version}.yaml")
    if os.path.lexists(output):
        raise IntelError(f"{output}: The file is already there. Name another with -o.")
    extends = base if base in builtin_alphabets() else _path_from(output, base_file)
    data = {"format": FORMAT, "name": name, "version": version, "extends": extends}
    sources: dict[Pointer, tuple[Document, Pointer]] = {}
    for addition in additions:
        sources |= {to: (addition, at) for to, at in _add(data, addition.data, (), (), addition)}
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=100)
    with replacing(output) as scratch:
        scratch.write_text(_HEADING + text, encoding="utf-8", newline="\n")
        try:
            new = load_alphabet(scratch)
        except InvalidFileError as error:
            raise InvalidFileError(_at_source(one, sources) for one in error.findings) from error
    return Extension(output, old, new)


def _path_from(output: Path, base_file: Path) -> str:
    path = Path(os.path.relpath(base_file.resolve(), output.resolve().parent)).as_posix()
    return f"./{path}" if path in builtin_alphabets() else path


def _add(
    data: Any, more: Any, to: Pointer, at: Pointer, addition: Document
) -> list[tuple[Pointer, Pointer]]:
    """Merge `more` into `data`. Returns where each new value now stands, and where it stood."""
    if isinstance(data, list) and isinstance(more, list):
        moved = [((*to, len(data) + n), (*at, n)) for n in range(len(more))]
        data.extend(more)
        return moved
    if not (isinstance(data, dict) and isinstance(more, dict)):
        if data != more:
            message = f"`{'.'.join(map(str, at))}` is added twice, with different values."
            addition.refuse([Finding(Rule.DUPLICATE_KEY, message, pointer=at)])
        return []
    moved = []
    for key, value in more.items():
        if key not in data:
            moved.append(((*to, key), (*at, key)))
        place = data.setdefault(key, type(value)() if isinstance(value, dict | list) else value)
        moved += _add(place, value, (*to, key), (*at, key), addition)
    return moved


def _at_source(finding: Finding, sources: dict[Pointer, tuple[Document, Pointer]]) -> Finding:
    unplaced = replace(finding, file=None, line=None)
    for length in range(len(finding.pointer), 0, -1):
        if source := sources.get(finding.pointer[:length]):
            addition, at = source
            return addition.locate([replace(unplaced, pointer=at + finding.pointer[length:])])[0]
    return unplaced
