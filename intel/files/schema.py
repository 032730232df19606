"""JSON Schemas, made from the types they describe, and a document checked against one."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from intel.errors import IntelError, InvalidFileError
from intel.files.document import Document
from intel.findings import Finding, Rule, nearest

if TYPE_CHECKING:
    from jsonschema import ValidationError

Schema = dict[str, Any]
T = TypeVar("T")

_EXPECTED = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "nothing",
    "number": "a number",
    "object": "keys with values",
    "string": "text",
}
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "minLength": "must not be empty",
    "maxLength": "must have at most {:,} characters",
    "minItems": "must list at least {}",
    "maxItems": "must list at most {}",
    "minProperties": "must not be empty",
    "pattern": "must match {}",
}


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base of everything that is stored in a file."""


@cache
def schema_of(kind: type) -> Schema:
    _, definitions = msgspec.json.schema_components([kind], ref_template="#/$defs/{name}")
    root = definitions.pop(kind.__name__)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": definitions}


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


def conform(document: Document, kind: type[T]) -> T:
    """The document as a `kind`, or an error with everything that keeps it from being one."""
    try:
        value = msgspec.convert(document.data, kind)
    except msgspec.ValidationError as error:
        # msgspec is quick but stops at the first fault; the schema finds them all.
        findings = schema_findings(document.data, kind) or [Finding(Rule.SCHEMA, f"{error}.")]
        raise InvalidFileError(document.locate(document.duplicates + findings)) from error
    document.refuse(document.duplicates)
    return value


def schema_findings(data: Any, kind: type) -> list[Finding]:
    from jsonschema import Draft202012Validator  # slow to import, and valid files never need it

    errors = Draft202012Validator(schema_of(kind)).iter_errors(data)
    return list(dict.fromkeys(finding for error in errors for finding in _describe(error)))


def _describe(error: "ValidationError") -> Iterator[Finding]:
    pointer = tuple(error.absolute_path)
    value: Any = error.instance
    bound: Any = error.validator_value
    schema: Any = error.schema
    name = f"`{'.'.join(map(str, pointer))}`" if pointer else "The file"
    match error.validator:
        case "anyOf":  # an optional value: report why it is not the value
            for cause in error.context:
                if cause.validator_value != "null":
                    yield from _describe(cause)
            return
        case "additionalProperties":
            for key in sorted(value.keys() - schema["properties"].keys()):
                message = f"Unknown key `{key}`.{nearest(key, schema['properties'])}"
                yield Finding(Rule.SCHEMA, message, pointer=(*pointer, key))
            return
        case "required":
            problem = "lacks " + ", ".join(f"`{key}`" for key in bound if key not in value)
        case "type":
            problem = f"must hold {_EXPECTED[bound]}"
            if bound == "string" and isinstance(value, dict):
                problem += ": put it in quotes if it has a colon or a brace"
        case "enum":
            problem = f"must be one of {', '.join(f'`{choice}`' for choice in bound)}"
            offer = nearest(str(value), map(str, bound))
            yield Finding(Rule.SCHEMA, f"{name} {problem}.{offer}", pointer=pointer)
            return
        case keyword:
            problem = _BOUNDS.get(str(keyword), "is not allowed").format(bound)
    yield Finding(Rule.SCHEMA, f"{name} {problem}.", pointer=pointer)
