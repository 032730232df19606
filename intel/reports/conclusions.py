"""The ranked conclusions of a graph, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from intel.graph.confidence import BestPaths
from intel.graph.index import Index
from intel.graph.model import Edge, Graph
from intel.reports.chains import factors, premises, shown, strength
from intel.text import one_line

_STOPPED = {
    "budget": "the budget was spent",
    "dry": "the last expansions found nothing new",
    "exhausted": "nothing was left to ask",
}


def conclusion_lines(graph: Graph, most: int) -> Iterator[Text]:
    paths = BestPaths.of(graph)
    index = paths.index
    yield Text(one_line(graph.scene.goal), "bold")
    for rank, conclusion in enumerate(graph.conclusions[:most], 1):
        path = paths.path(conclusion.node)
        confidence = shown(paths.support[conclusion.node].confidence)
        yield Text()
        yield Text.assemble(
            f"{rank:2}. ",
            (one_line(index.nodes[conclusion.node].title), "bold"),
            (f"  {confidence}", "cyan"),
            (f" = {factors(index, path)}" if len(path) > 1 else "", "dim"),
        )
        yield from _chain(index, path)
    yield Text()
    if not graph.conclusions:
        yield Text("Nothing that was found answers the goal.")
    elif len(graph.conclusions) > most:
        yield Text(f"{len(graph.conclusions) - most} more conclusions are in the graph.")


def stop_line(graph: Graph) -> str:
    stop = graph.stop
    return (
        f"Stopped on {stop.reason}: {_STOPPED[stop.reason]}. {len(stop.unexplored)} nodes have "
        f"questions left; depth held back {stop.held_by_depth}, "
        f"the threshold {stop.held_by_threshold}."
    )


def _chain(index: Index, path: Sequence[Edge]) -> Iterator[Text]:
    reached = None
    for edge in path:
        if edge.sources != (reached,):
            yield Text(f"    {one_line(premises(index, edge))}")
        reached = edge.to
        yield Text.assemble(
            (f"      {edge.type.replace('_', ' ')} ", "dim"),
            one_line(index.nodes[edge.to].label),
            (f" [{one_line(strength(edge))}]", "dim"),
        )
