"""Finding and reading an alphabet, together with those it extends."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec

from intel.alphabet.check import check_alphabet
from intel.alphabet.model import FORMAT, Alphabet
from intel.errors import IntelError, InvalidFileError
from intel.files.confinement import check_reach
from intel.files.document import Document, wrong_kind
from intel.files.salvage import Salvage
from intel.files.schema import Schema, refuse_newer_format, schema_of
from intel.files.yaml_file import read_yaml
from intel.findings import Finding, Pointer, Rule, nearest
from intel.migration import is_old, released_version, upgrade_alphabet

_IDENTITY = ("format", "name", "version")


def builtin_alphabets() -> dict[str, Path]:
    folder = Path(str(files("intel.alphabets")))
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def find_alphabet(reference: str, base: Path) -> Path:
    """The file behind a built-in name, or behind a path relative to the folder `base`."""
    builtin = builtin_alphabets()
    path = builtin.get(reference, base / reference)
    check_reach(path)
    if not path.is_file():
        raise IntelError(
            f"The alphabet `{reference}` is neither built in ({', '.join(builtin)}) "
            f"nor a file at {path}.{nearest(reference, builtin)}"
        )
    return path


def load_alphabet(path: Path, descendants: tuple[Path, ...] = ()) -> Alphabet:
    document = read_yaml(path, alphabet_schema())
    refuse_newer_format(document, FORMAT)
    for key, kind in (("nodes", "a graph"), ("goal", "a scene")):
        if isinstance(document.data, dict) and key in document.data:
            raise wrong_kind(path, f"This is {kind}, not an alphabet.")
    conflicts = []
    if was_old := is_old(document.data):
        upgrade_alphabet(document.data)
    if isinstance(document.data, dict) and "extends" in document.data:
        parent = _load_parent(document, path, descendants, was_old)
        inherited = msgspec.json.decode(msgspec.json.encode(parent))
        for key in (*_IDENTITY, "description"):
            inherited.pop(key, None)
        conflicts = list(_inherit(document.data, inherited, ()))
    salvage = Salvage(document, Alphabet)
    findings = salvage.faults + salvage.unexplained(conflicts)
    if salvage.value:
        findings += salvage.unexplained(check_alphabet(salvage.value))
    if findings or not salvage.value:
        raise InvalidFileError(document.locate(findings))
    return salvage.value


def alphabet_schema() -> Schema:
    return extensible(schema_of(Alphabet))


def extensible(whole: Schema) -> Schema:
    """The schema of a file, which may leave out whatever it inherits."""
    partial = {f"{name}Addition": _nothing_required(one) for name, one in whole["$defs"].items()}
    extension = _nothing_required(whole)
    return {
        "$schema": whole["$schema"],
        "title": whole["title"],
        "description": whole["description"],
        "type": "object",
        "required": list(_IDENTITY),
        "additionalProperties": False,
        "properties": extension["properties"] | {"extends": {"type": "string"}},
        "if": {"required": ["extends"]},
        "else": {key: whole[key] for key in ("required", "properties")},
        "$defs": whole["$defs"] | partial,
    }


def _nothing_required(schema: Any) -> Any:
    """Lists are added to by whole items, so what is in them keeps its required keys."""
    if isinstance(schema, list):
        return list(map(_nothing_required, schema))
    if not isinstance(schema, dict) or "items" in schema:
        return schema
    if "$ref" in schema:
        return schema | {"$ref": f"{schema['$ref']}Addition"}
    return {key: _nothing_required(value) for key, value in schema.items() if key != "required"}


def _load_parent(
    document: Document, path: Path, descendants: tuple[Path, ...], was_old: bool
) -> Alphabet:
    lineage = (*descendants, path.resolve())
    try:
        parent = find_alphabet(str(document.data.pop("extends")), path.parent)
        if parent.resolve() in lineage:
            raise IntelError("The alphabet extends itself.")
    except IntelError as error:
        finding = Finding(Rule.BAD_EXTENSION, str(error), pointer=("extends",))
        raise InvalidFileError(document.locate([finding])) from error
    if was_old and parent in builtin_alphabets().values():
        parent = released_version(parent)
    return load_alphabet(parent, lineage)


def _inherit(own: Any, inherited: Any, pointer: Pointer) -> Iterator[Finding]:
    """Add to `own` what it inherits, and report where it says something else.

    A role that was left open may be filled, and so may the system and the evidence.
    """
    if isinstance(own, dict) and isinstance(inherited, dict):
        for key, value in inherited.items():
            if key in own:
                yield from _inherit(own[key], value, (*pointer, key))
            else:
                own[key] = value
    elif isinstance(own, list) and isinstance(inherited, list):
        own.extend(item for item in inherited if item not in own)
    elif own != inherited and (
        inherited is not None or pointer[0] not in ("roles", "system", "evidence")
    ):
        message = f"`{'.'.join(map(str, pointer))}` is inherited as `{inherited}`."
        yield Finding(Rule.BAD_EXTENSION, message, pointer=pointer)
