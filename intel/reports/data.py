"""Reports as JSON for programs."""

from decimal import Decimal

import msgspec
import orjson

from intel.graph.confidence import published

REPORT_FORMAT = 1
"""Rises when a key is removed or changes its meaning. Keys may be added at any time."""


def report_json(report: object) -> bytes:
    """A record or a dict, under a `format` key, with each confidence as a number."""
    data = {"format": REPORT_FORMAT} | msgspec.to_builtins(report, builtin_types=[Decimal])
    return orjson.dumps(data, published, orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
