"""Files of observations, as people and agents write them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, BinaryIO, NamedTuple

import msgspec
from msgspec import Meta, field
from msgspec.structs import replace

from intel.errors import InvalidFileError, as_refusal
from intel.files.document import Document, read_text, text_in, wrong_kind
from intel.files.json_file import json_lines, parse_json
from intel.files.schema import Schema, attempt, schema_of
from intel.files.yaml_file import parse_yaml
from intel.findings import Finding, Rule
from intel.graph.model import Id, Remarks
from intel.graph.observed import remarks
from intel.graph.scene import Label

LIMIT_MB = 64
RATINGS = ("severity", "occurrence", "detection", "owner")

Premises = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=2)]

_JSON_LINES = re.compile(r'\s*\{\s*".*\}[ \t]*(?:\n|\Z)')
_JSON = re.compile(r'[\s\[]*\{\s*"')
_SIGNATURE = ("note", "author")
_OF_A_NODE = ("type", "about", "verdict", *RATINGS, *_SIGNATURE)
_GOES_WITH = {
    "same_as": ("target", *_SIGNATURE),
    "distinct_from": ("target", *_SIGNATURE),
    "target": Remarks.__struct_fields__,
    "fact": _OF_A_NODE,
    "node": _OF_A_NODE,
    "to": ("from", "type", "verdict", "modality", "condition", *_SIGNATURE),
}
"""The key that decides what an entry is, and the keys that may stand beside it."""
_NEEDS = {
    "same_as": "target",
    "distinct_from": "target",
    "from": "to",
    "to": "from",
    "condition": "modality",
}


class Entry(Remarks, frozen=True, kw_only=True):
    """One observation. A node is named by its id, or by its whole label or alias in any case."""

    target: Id | None = None
    """The node or link that it is about."""
    same_as: Id | None = None
    """Merges the target into this node, with its links and observations. Of two links that become
    one, the stronger stays. A node of the scene outlives a person's, and that the model's. Two
    nodes of the scene or of different types cannot be merged, nor a confirmed and a refuted one
    unless the file says which verdict holds."""
    distinct_from: Id | None = None
    """Keeps the target apart from this node, or gives this alias a node of its own. Each link goes
    with the wording that found it, or else to both. One that a merge dropped does not come back."""
    fact: Label | None = None
    """A new given node, or one to confirm. With `verdict: refuted` it rules something out."""
    node: Label | None = None
    """A new node that is only suspected. A link must join it to the graph."""
    about: tuple[Label, ...] | None = None
    """The participants of a new node, besides those that its label names. Only a node about one
    that the goal names can answer that goal."""
    sources: Id | Premises | None = field(default=None, name="from")
    """With `to`, it names every link between two nodes. With `type` and `modality` too, it adds
    one. Links point the way the parse went."""
    to: Id | None = None
    type: str | None = None
    """Of a link, or of a new node. That of the scene's statements is the default."""

    @property
    def premises(self) -> tuple[str, ...]:
        return (self.sources,) if isinstance(self.sources, str) else self.sources or ()

    @property
    def adds_a_link(self) -> bool:
        return bool(self.to and self.type and self.modality)


@dataclass(frozen=True)
class Written:
    """An entry, and where it stands."""

    entry: Entry
    document: Document

    def located(self, finding: Finding) -> Finding:
        return self.document.locate([finding])[0]

    def place(self, key: str) -> str:
        return self.located(Finding(Rule.SCHEMA, "", pointer=(key,))).place


def entries_schema() -> Schema:
    """A list of entries. Each line of JSON Lines is a `#/$defs/Entry`."""
    entry = dict(schema_of(Entry))
    return {
        "$schema": entry.pop("$schema"),
        "title": "Observations",
        "description": "What people and agents report back about a graph.",
        "type": "array",
        "items": {"$ref": "#/$defs/Entry"},
        "$defs": entry.pop("$defs")
        | {
            "Entry": entry
            | {
                "anyOf": [{"required": [key]} for key in _GOES_WITH],
                "dependentRequired": {key: [needed] for key, needed in _NEEDS.items()},
            }
        },
    }


class Entries(NamedTuple):
    well_formed: list[Written]
    faults: list[Finding]
    """What is wrong with the others."""


def read_entries(path: Path) -> Entries:
    return _entries_in(read_text(path, LIMIT_MB), path)


def entries_from(stream: BinaryIO, name: Path = Path("<stdin>")) -> Entries:
    with as_refusal():
        return _entries_in(text_in(stream, name), name)


def _entries_in(text: str, path: Path) -> Entries:
    is_named_lines = path.suffix.lower() in (".jsonl", ".ndjson") and text.lstrip()[0] != "["
    if is_named_lines or _JSON_LINES.match(text):
        return _checked(document for _, document in json_lines(text, path))
    try:
        return _checked(_items(path, text))
    except InvalidFileError as error:
        return Entries([], error.findings)


def entry_from(value: object, name: str) -> Entries:
    """One that a program gives: a dict, an `Entry` or a dataclass."""
    try:
        data = msgspec.json.decode(msgspec.json.encode(value))
    except (TypeError, ValueError) as error:
        return Entries([], [Finding(Rule.SCHEMA, f"{error}.", file=name)])
    return _checked([Document(name, data, dict)])


def _checked(documents: Iterable[Document | InvalidFileError]) -> Entries:
    entries = Entries([], [])
    for document in documents:
        if isinstance(document, InvalidFileError):
            entries.faults.extend(document.findings)
            continue
        entry, faults = attempt(document, Entry)
        if faults := faults or list(_misfits(entry, document.data)):
            entries.faults.extend(map(_of_an_entry, document.locate(faults)))
        else:
            entries.well_formed.append(Written(entry, document))
    return entries


def _items(path: Path, text: str) -> Iterator[Document | InvalidFileError]:
    suffix = path.suffix.lower()
    if suffix in (".json", ".jsonl", ".ndjson") or (not suffix and _JSON.match(text)):
        whole = parse_json(text, path)
    else:
        # The schema has the keys of an entry at the top too, for a file that holds only one.
        whole = parse_yaml(text, path, schema_of(Entry) | entries_schema())
    yield InvalidFileError(whole.locate(whole.duplicates))
    if isinstance(whole.data, list):
        yield from (whole.part(position) for position in range(len(whole.data)))
    elif isinstance(whole.data, dict) and not whole.data.keys().isdisjoint(_GOES_WITH):
        yield whole
    else:
        example = "`- {target: ID, verdict: refuted}`"
        raise wrong_kind(path, f"This is not a list of observations, such as {example}.")


def _misfits(entry: Entry, data: dict[str, Any]) -> Iterator[Finding]:
    keys = [key for key, value in data.items() if value is not None]
    kind = next((key for key in _GOES_WITH if key in keys), None)
    if lacking := [key for key in keys if _NEEDS.get(key, key) not in keys]:
        yield from (_misfit(f"`{key}` needs `{_NEEDS[key]}` beside it.", key) for key in lacking)
    elif kind is None:
        yield _misfit("The entry has no `target`, `fact`, `node`, or `from` and `to`.")
    elif strays := [key for key in keys if key not in (kind, *_GOES_WITH[kind])]:
        for key in strays:
            yield _misfit(f"`{key}` does not go with `{kind}`: give it its own entry.", key)
    elif kind in ("target", "to") and not remarks(entry):
        wanted = "a `modality`" if kind == "to" else "a rating"
        yield _misfit(f"The entry says nothing: give a `verdict`, {wanted} or a `note`.")
    elif kind in ("fact", "node") and not re.search(r"\w", data[kind]):
        yield _misfit(f"`{kind}` holds text with no word in it.", kind)


def _misfit(message: str, *key: str) -> Finding:
    return Finding(Rule.SCHEMA, message, pointer=key)


def _of_an_entry(fault: Finding) -> Finding:
    return replace(fault, message=re.sub(r"^The file", "The entry", fault.message))
