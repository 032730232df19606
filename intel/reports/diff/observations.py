"""The changes to what was reported back about a graph."""

from collections import Counter
from collections.abc import Iterator, Sequence

from intel.graph.index import Index
from intel.graph.model import Observation
from intel.graph.observed import in_any_graph, remarks
from intel.reports.chains import link_sentence, sentence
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
        if in_any_graph(before) != in_any_graph(entry):
            text = f"reordered: {observation_text(entry, indexes)}"
            yield Change("observed", "observations", entry.target, text, differences({}, entry))


def observation_text(entry: Observation, indexes: Sequence[Index]) -> str:
    said, text = remarks(entry), _name(entry, indexes)
    deed = _deed(entry, said.pop("verdict", None))
    if deed and (author := said.pop("author", None)):
        deed += f" by {author}"
    rest = ", ".join(f"{key} {written(value)}" for key, value in said.items())
    return f"{text}{deed}: {rest}" if rest else text + deed


def _deed(entry: Observation, verdict: str | None) -> str:
    if entry.same_as:
        return f' was found to be the same as "{entry.same_as.title}"'
    if entry.distinct_from:
        return f' was found to be distinct from "{entry.distinct_from.title}"'
    if entry.row and not verdict:
        return f" is in the row {entry.row.key}"
    if verdict:
        return f" was {'found inconclusive' if verdict == 'inconclusive' else verdict}"
    return " was added" if entry.adds else ""


def _split(
    entries: Sequence[Observation], others: Sequence[Observation]
) -> tuple[list[Observation], list[Observation]]:
    """The entries that the others lack, and those that they have too."""
    unmatched = Counter(map(in_any_graph, others))
    own: list[Observation] = []
    shared: list[Observation] = []
    for entry in entries:
        key = in_any_graph(entry)
        (shared if unmatched[key] > 0 else own).append(entry)
        unmatched[key] -= 1
    return own, shared


def _name(entry: Observation, indexes: Sequence[Index]) -> str:
    """As the graph words it. A node that was merged, or is gone, has only the words it had."""
    for index in () if entry.same_as else indexes:
        if entry.target in index.nodes:
            return f'"{index.nodes[entry.target].title}"'
        if entry.target in index.edges:
            return f"the link {sentence(index, index.edges[entry.target])}"
    if edge := entry.edge:
        premises = [source.title for source in edge.sources]
        return f"the link {link_sentence(premises, edge.type, edge.to.title)}"
    return f'"{entry.node.title}"' if entry.node else f"`{entry.target}`"
