"""The JSON Schemas of the files, and of the reports that `--format json` prints."""

from decimal import Decimal
from typing import Any, Literal, get_args

import msgspec

from intel.alphabet.load import extensible
from intel.alphabet.model import Alphabet
from intel.files.descriptions import described
from intel.files.schema import DIALECT, Schema, schema_of
from intel.graph.entries import Entry, entries_schema
from intel.graph.model import Graph
from intel.graph.scene import SceneFile
from intel.reports.data import REPORT_FORMAT

Kind = Literal["graph", "alphabet", "scene", "observations", "parse", "explain", "diff", "validate"]

_DECIMAL = msgspec.json.schema(Decimal)


def schema(kind: Kind) -> Schema:
    match kind:
        case "graph":
            return described(schema_of(Graph), Graph)
        case "alphabet":
            return extensible(described(schema_of(Alphabet), Alphabet))
        case "scene":
            return described(schema_of(SceneFile), SceneFile)
        case "observations":
            return described(entries_schema(), Entry)
    reports = _reports(kind)
    forms, definitions = msgspec.json.schema_components(reports)
    whole = {
        "$schema": DIALECT,
        "title": f"intel {kind} --format json",
        "type": "object",
        "properties": {"format": {"const": REPORT_FORMAT}},
        "required": ["format"],
        "anyOf": list(forms),
        "$defs": _with_numbers(definitions),
    }
    return described(whole, *reports)


def _reports(command: str) -> tuple[type, ...]:
    from intel.api.explaining import Explanation
    from intel.reports.diff import Diff
    from intel.reports.validate.model import Validation
    from intel.runs.json_lines import SceneLine, SummaryLine

    reports: dict[str, tuple[type, ...]] = {
        "parse": (SceneLine, SummaryLine),
        "explain": get_args(Explanation),
        "diff": (Diff,),
        "validate": (Validation,),
    }
    return reports[command]


def _with_numbers(part: Any) -> Any:
    """msgspec would write a decimal as text."""
    if part == _DECIMAL:
        return {"type": "number"}
    if isinstance(part, dict):
        return {key: _with_numbers(value) for key, value in part.items()}
    return list(map(_with_numbers, part)) if isinstance(part, list) else part
