"""Joining two versions of a graph file."""

from pathlib import Path

from intel.files.json_file import canonical_json
from intel.files.outputs import Output
from intel.graph.file import load_graph
from intel.refinement.joining.join import join
from intel.reports.merging import contradiction_lines, two_parses_lines


def merge_into(ours: Path, theirs: Path, base: Path) -> list[str]:
    """Returns what a person has to settle, if anything."""
    output = Output.at(ours)
    is_empty = base.is_char_device() or (base.is_file() and not base.stat().st_size)
    sides = load_graph(ours), load_graph(theirs)
    joined = join(None if is_empty else load_graph(base), *sides)
    if joined is None:
        return list(two_parses_lines(*sides))
    output.write(canonical_json(joined.graph))
    if not joined.contradictions:
        return []
    return list(contradiction_lines(joined.graph, joined.contradictions))
