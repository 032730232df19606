"""Why two versions of a graph need a person to join them."""

from collections.abc import Iterable, Iterator

from intel.graph.index import Index
from intel.graph.model import Graph, Observation
from intel.reports.diff.frame import source_changes
from intel.reports.diff.observations import observation_text
from intel.reports.lines import inert


def contradiction_lines(
    graph: Graph, contradictions: Iterable[tuple[Observation, Observation]]
) -> Iterator[str]:
    index = Index.of(graph)
    for ours, theirs in contradictions:
        yield "Contradiction:"
        yield f"  ours:   {inert(observation_text(ours, [index]))}"
        yield f"  theirs: {inert(observation_text(theirs, [index]))}"
    yield "The graph is joined, and holds both. Say which is right with `intel refine --observe`."


def two_parses_lines(ours: Graph, theirs: Graph) -> Iterator[str]:
    yield "Each side has made a parse of its own. From ours to theirs:"
    changes = [inert(change.text) for change in source_changes(ours, theirs)]
    yield from (f"  {text}" for text in changes or ["the model gave other replies"])
    yield (
        "Nothing was written. Settle the scene, save their graph as THEIRS, and run "
        "`intel parse SCENE --from THEIRS --force`, which keeps the work of both."
    )
