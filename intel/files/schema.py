"""JSON Schemas, made from the types they describe, and a document checked against one."""

from functools import cache
from typing import Any, cast

import msgspec

from intel.errors import IntelError, InvalidFileError
from intel.files.document import Document
from intel.findings import Finding, Rule

DIALECT = "https://json-schema.org/draft/2020-12/schema"

Schema = dict[str, Any]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """The base of everything that is stored in a file. A file holds no cycle to collect."""


@cache
def schema_of(kind: type) -> Schema:
    _, definitions = msgspec.json.schema_components([kind], ref_template="#/$defs/{name}")
    root = definitions.pop(kind.__name__)
    return {"$schema": DIALECT, **root, "$defs": definitions}


def subschema(root: Schema, schema: Schema, key: str | int) -> Schema:
    """What `schema` expects under a key or an index; empty if it says nothing."""
    if isinstance(key, int):
        child = schema.get("items")
    else:
        child = schema.get("properties", {}).get(key, schema.get("additionalProperties"))
    child = child or {}
    child = next((one for one in child.get("anyOf", ()) if one.get("type") != "null"), child)
    found: Schema = root["$defs"][child["$ref"].rpartition("/")[2]] if "$ref" in child else child
    return found


def refuse_newer_format(document: Document, supported: int) -> None:
    found = document.data.get("format") if isinstance(document.data, dict) else None
    if isinstance(found, int) and found > supported:
        raise IntelError(
            f"{document.file}: This is format {found}, and this intel reads up to {supported}. "
            "Upgrade intel."
        )


def conform[T](document: Document, kind: type[T]) -> T:
    """The document as a `kind`, or an error with everything that keeps it from being one."""
    value, faults = attempt(document, kind)
    if value is None or document.duplicates:
        raise InvalidFileError(document.locate(document.duplicates + faults))
    return cast(T, value)


def attempt(document: Document, kind: type) -> tuple[Any, list[Finding]]:
    """The document as a `kind`, or else None and its faults against the schema."""
    try:
        return msgspec.convert(document.data, kind), []
    except msgspec.ValidationError:
        # msgspec is quick but stops at the first fault. jsonschema finds them all, but is slow
        # to import, and valid files seldom need it.
        from intel.files.faults import schema_faults

    if faults := schema_faults(document.data, kind, schema_of(kind)):
        return None, faults
    try:
        # The schema allows a whole number written as 9.0, as table tools write them.
        return msgspec.convert(document.data, kind, strict=False), []
    except msgspec.ValidationError as error:
        return None, [Finding(Rule.SCHEMA, f"{error}.")]
