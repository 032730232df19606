"""The changes to what was reported back about a graph."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from intel.graph.index import Index
from intel.graph.model import Observation
from intel.reports.chains import sentence
from intel.reports.diff.fields import differences, written
from intel.reports.diff.model import Change


def observation_changes(
    old: Sequence[Observation], new: Sequence[Observation], indexes: Sequence[Index]
) -> Iterator[Change]:
    """`indexes` are where to look up the targets."""
    added, kept_in_new = _split(new, old)
    withdrawn, kept_in_old = _split(old, new)
    for entry in added:
        text = observation_text(entry, indexes)
        yield Change("observed", "observations", entry.target, text, differences({}, entry))
    for entry in withdrawn:
        text = f"withdrawn: {observation_text(entry, indexes)}"
        yield Change("observed", "observations", entry.target, text, differences(entry, {}))
    # The latest word on a target holds, so the order counts too.
    for before, entry in zip(kept_in_old, kept_in_new, strict=True):
        if before != entry:
            text = f"reordered: {observation_text(entry, indexes)}"
            yield Change("observed", "observations", entry.target, text, differences({}, entry))


def observation_text(entry: Observation, indexes: Sequence[Index]) -> str:
    said: dict[str, Any] = msgspec.to_builtins(entry)
    text = _name(said.pop("target"), indexes)
    if verdict := said.pop("verdict", None):
        text += f" was {'found inconclusive' if verdict == 'inconclusive' else verdict}"
        if author := said.pop("author", None):
            text += f" by {author}"
    rest = ", ".join(f"{key} {written(value)}" for key, value in said.items())
    return f"{text}: {rest}" if rest else text


def _split(
    entries: Sequence[Observation], others: Sequence[Observation]
) -> tuple[list[Observation], list[Observation]]:
    """The entries that the others lack, and those that they have too."""
    unmatched = Counter(map(msgspec.json.encode, others))
    own: list[Observation] = []
    shared: list[Observation] = []
    for entry in entries:
        key = msgspec.json.encode(entry)
        (shared if unmatched[key] > 0 else own).append(entry)
        unmatched[key] -= 1
    return own, shared


def _name(target: str, indexes: Sequence[Index]) -> str:
    for index in indexes:
        if target in index.nodes:
            return f'"{index.nodes[target].title}"'
        if target in index.edges:
            return f"the link {sentence(index, index.edges[target])}"
    return f"`{target}`"
