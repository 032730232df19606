"""Why a parse stopped, in words."""

from intel.graph.model import Graph

_STOPPED = {
    "budget": "the budget was spent",
    "dry": "the last expansions found nothing new",
    "exhausted": "nothing was left to ask",
}


def stop_line(graph: Graph) -> str:
    stop = graph.stop
    return (
        f"Stopped on {stop.reason}: {_STOPPED[stop.reason]}. {len(stop.unexplored)} nodes have "
        f"questions left; depth held back {stop.held_by_depth}, "
        f"the threshold {stop.held_by_threshold}."
    )
