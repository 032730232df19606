"""What further questions added to a system's worksheet, part by part."""

from collections.abc import Iterator

from intel.graph.confidence import BestPaths
from intel.graph.model import Graph
from intel.graph.structure import Structure
from intel.reports.chains import counted
from intel.reports.lines import Line


def addition_lines(old: Graph, new: Graph) -> Iterator[Line]:
    before, after = _gone_into(old), _gone_into(new)
    nodes, total = {node.id: node for node in new.nodes}, 0
    for part, failures in after.items():
        if added := [node for node in failures if node not in before.get(part, ())]:
            total += len(added)
            yield Line((nodes[part].label, "bold"))
            yield from (Line(f"  {nodes[node].label}") for node in added)
    yield Line(f"{counted(total, 'more failure')} with rows. `intel export` writes the worksheet.")


def _gone_into(graph: Graph) -> dict[str, list[str]]:
    paths = BestPaths.of(graph)
    structure, onward = Structure(graph, paths), paths.index.outgoing
    return {
        part: [link.to for link in structure.failures(part) if onward[link.to]]
        for part in structure.parts
    }
