"""Print the reference of the files and reports, from their JSON Schemas."""

import json
from collections.abc import Iterator
from typing import get_args

from intel.api.schemas import Kind, schema
from intel.files.descriptions import docstrings
from intel.findings import Rule
from intel.runs.status import State

INTRODUCTION = """\
# Formats

Every key of the files and of the JSON reports, and the codes of `intel validate`. `make generated`
writes this page from the schemas. `intel schema KIND` prints one, and [`schemas/`](../schemas) has
them for your editor.

Each report also has `format`, which is 1. It rises only if a key is removed or changes its meaning.
"""
FILES = ("scene", "alphabet", "observations", "graph")
CHOICES = {"Rule": "[a code](#codes)", "State": ", ".join(f"`{state}`" for state in State)}
LIMITS = {
    "maxLength": "up to {:,} characters",
    "maxItems": "up to {:,} items",
    "minimum": "from {:,}",
    "exclusiveMinimum": "above {:,}",
    "maximum": "to {:,}",
}


def kind_of(value) -> str:
    if "$ref" in value:
        name = value["$ref"].rpartition("/")[2]
        return CHOICES.get(name, f"[{name}](#{name.lower()}-keys)")
    if "anyOf" in value:
        return " or ".join(kind_of(one) for one in value["anyOf"] if one.get("type") != "null")
    if "enum" in value:
        return ", ".join(f"`{one}`" for one in value["enum"])
    kind = value.get("type", "any")
    if isinstance(value.get("items"), dict):
        kind = f"list of {kind_of(value['items'])}"
    elif isinstance(value.get("additionalProperties"), dict):
        kind = f"table of {kind_of(value['additionalProperties'])}"
    limits = " ".join(text.format(value[key]) for key, text in LIMITS.items() if key in value)
    return f"{kind}, {limits}" if limits else kind


def table(record) -> Iterator[str]:
    yield f"\n### {record['title']} keys\n"
    if "description" in record:
        yield f"{record['description']}\n"
    yield "| Key | Type | Default | Means |\n| --- | --- | --- | --- |"
    for key, value in record["properties"].items():
        default = value.get("default")
        shown = "" if default in (None, "", (), [], {}) else f"`{json.dumps(default)}`"
        shown = "required" if key in record.get("required", ()) else shown
        yield f"| `{key}` | {kind_of(value)} | {shown} | {value.get('description', '')} |"


def sections() -> Iterator[str]:
    shown = set()
    for kind in dict.fromkeys([*FILES, *get_args(Kind)]):
        yield f"\n## The {kind} {'file' if kind in FILES else 'report'}"
        whole = schema(kind)
        whole |= whole.get("else", {})  # an alphabet that extends none
        for record in (whole, *whole["$defs"].values()):
            if "additionalProperties" in record or (record is not whole and "properties" in record):
                yield from () if record["title"] in shown else table(record)
                shown.add(record["title"])
    yield "\n## Codes\n\n| Code | Finds |\n| --- | --- |"
    meanings = docstrings(Rule)
    yield from (f"| `{rule}` | {meanings[rule.name]} |" for rule in Rule)


def reference() -> str:
    return INTRODUCTION + "".join(f"{line}\n" for line in sections())


if __name__ == "__main__":
    print(reference(), end="")
