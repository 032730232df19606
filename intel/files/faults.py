"""Every fault of a value against its JSON Schema, in plain words."""

from collections.abc import Iterator
from typing import Any, get_args

import msgspec
from jsonschema import Draft202012Validator, ValidationError, validators

from intel.findings import Finding, Pointer, Rule, nearest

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
    "pattern": "must be one word of letters, digits, `_` and `-`",
}
_QUOTE_IT = ": put it in quotes if it has a colon or a brace"


def _one_of(_: object, choices: list[Any], value: Any, __: object) -> Iterator[ValidationError]:
    if value not in choices or isinstance(value, float | bool):
        yield ValidationError("")


# JSON Schema lets 1.0 stand for the choice 1, and msgspec does not.
_Validator = validators.extend(Draft202012Validator, {"enum": _one_of})  # type: ignore[no-untyped-call]


def schema_faults(data: Any, kind: type, schema: dict[str, Any]) -> list[Finding]:
    """Of a long list of records, only those that msgspec refuses take the slow way."""
    validator = _Validator(schema)
    faults: list[Finding] = []
    for key, item_kind in _lists_of_records(data, kind):
        of_item = validator.evolve(schema=schema["properties"][key]["items"])
        for position, item in enumerate(data[key]):
            try:
                msgspec.convert(item, item_kind)
            except msgspec.ValidationError:
                for error in of_item.iter_errors(item):
                    faults += _describe(error, (key, position))
        data = data | {key: []}
    faults += (fault for error in validator.iter_errors(data) for fault in _describe(error, ()))
    return list(dict.fromkeys(faults))


def _lists_of_records(data: Any, kind: type) -> Iterator[tuple[str, type]]:
    for field in msgspec.structs.fields(kind) if isinstance(data, dict) else ():
        match get_args(field.type), data.get(field.encode_name):
            case (type() as item_kind, _), list() if issubclass(item_kind, msgspec.Struct):
                yield field.encode_name, item_kind


def _describe(error: ValidationError, base: Pointer) -> Iterator[Finding]:
    pointer = (*base, *error.absolute_path)
    value: Any = error.instance
    bound: Any = error.validator_value
    schema: Any = error.schema
    name = f"`{'.'.join(map(str, pointer))}`" if pointer else "The file"
    match error.validator:
        case "anyOf":  # report on the form that the value has, or else on the first
            deeper = [one for one in error.context if one.path or one.validator != "type"]
            for cause in deeper or [c for c in error.context if c.validator_value != "null"][:1]:
                yield from _describe(cause, base)
            return
        case "additionalProperties":
            for key in sorted(value.keys() - schema["properties"].keys()):
                message = f"Unknown key `{key}`.{nearest(key, schema['properties'])}"
                yield Finding(Rule.SCHEMA, message, pointer=(*pointer, key))
            return
        case "required":
            missing = ", ".join(f"`{key}`" for key in bound if key not in value)
            # The whole may be a file, or one row of one.
            name, problem = (name, f"lacks {missing}") if pointer else ("Missing:", missing)
        case "type":
            is_unquoted = bound == "string" and isinstance(value, dict)
            problem = f"must hold {_EXPECTED[bound]}{_QUOTE_IT if is_unquoted else ''}"
        case "enum":
            problem = f"must be one of {', '.join(f'`{choice}`' for choice in bound)}"
            offer = nearest(str(value), map(str, bound))
            yield Finding(Rule.SCHEMA, f"{name} {problem}.{offer}", pointer=pointer)
            return
        case keyword:
            problem = _BOUNDS.get(str(keyword), "is not allowed").format(bound)
    if "propertyNames" in error.absolute_schema_path:
        name, pointer = f"The name `{value}`", (*pointer, value)
    yield Finding(Rule.SCHEMA, f"{name} {problem}.", pointer=pointer)
