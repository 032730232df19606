"""Putting the docstring under each field of a record into its JSON Schema, for editors to show."""

import ast
import inspect
from collections.abc import Iterator
from copy import deepcopy
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.inspect import DataclassType, StructType, Type

from intel.files.schema import Schema


def described(schema: Schema, *kinds: type) -> Schema:
    """`kinds` are the records that the schema was made from."""
    records: dict[str, StructType | DataclassType] = {}
    pending = list(msgspec.inspect.multi_type_info(kinds))
    for info in pending:
        if isinstance(info, StructType | DataclassType):
            if info.cls.__name__ in records:
                continue
            records[info.cls.__name__] = info
        pending += _inner_types(info)

    schema = deepcopy(schema)
    for definition in (schema, *schema["$defs"].values()):
        if record := records.get(definition.get("title", "")):
            texts = docstrings(record.cls)
            for field in (field for field in record.fields if field.name in texts):
                definition["properties"][field.encode_name]["description"] = texts[field.name]
    return schema


def docstrings(kind: type) -> dict[str, str]:
    """By attribute. Python itself keeps none of these, so they are read from the source."""
    texts = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("intel."):
            (source,) = ast.parse(inspect.getsource(base)).body
            for statement, below in pairwise(getattr(source, "body", ())):
                match statement, below:
                    case (
                        ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]),
                        ast.Expr(ast.Constant(str(text))),
                    ):
                        texts[name] = " ".join(text.split())
    return texts


def _inner_types(part: Any) -> Iterator[Type]:
    for value in part if isinstance(part, tuple) else msgspec.structs.astuple(part):
        if isinstance(value, Type):
            yield value
        elif isinstance(value, tuple | msgspec.inspect.Field):
            yield from _inner_types(value)
