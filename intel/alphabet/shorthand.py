"""Additions to an alphabet that are short enough for an option, such as `event:poses:hazard`."""

from collections.abc import Callable, Iterable
from typing import Any

from intel.errors import IntelError
from intel.files.document import Document

NODE_TYPE = "NAME[:FORM]"
CONNECT = "FROM:EDGE:TO"
RULE = "FIRST:SECOND:GIVES"
MODALITY = "NAME:WEIGHT"

Values = Iterable[str] | None


def additions(
    node_types: Values, connects: Values, rules: Values, weights: Values
) -> list[Document]:
    return [
        *_each("--node-type", NODE_TYPE, node_types, _node_type),
        *_each("--connect", CONNECT, connects, _connection),
        *_each("--rule", RULE, rules, _rule),
        *_each("--modality", MODALITY, weights, _modality),
    ]


def _each(
    flag: str, form: str, values: Values, addition: Callable[..., dict[str, Any]]
) -> list[Document]:
    documents = []
    for value in values or ():
        try:
            data = addition(*map(str.strip, value.split(":")))
        except (TypeError, ValueError) as error:
            raise IntelError(f"{flag} takes {form}, not `{value}`.") from error
        documents.append(Document(f"{flag} {value}", data, dict))
    return documents


def _node_type(name: str, form: str = "name") -> dict[str, Any]:
    return {"node_types": {name: {"form": form}}}


def _connection(source: str, edge: str, target: str) -> dict[str, Any]:
    return {"edge_types": {edge: {"connects": [{"from": [source], "to": [target]}]}}}


def _rule(first: str, second: str, gives: str) -> dict[str, Any]:
    return {"compositions": [{"first": first, "second": second, "gives": gives}]}


def _modality(name: str, weight: str) -> dict[str, Any]:
    return {"modalities": {name: float(weight)}}
