"""What a command that has written a graph must not leave unsaid."""

from collections.abc import Iterator

from intel.findings import Spelling
from intel.graph.index import Index
from intel.graph.model import Graph, Observation
from intel.graph.observed import Observed, unplaced
from intel.reports.diff.observations import observation_text
from intel.reports.lines import inert


def problem_lines(graph: Graph) -> Iterator[str]:
    for error in graph.errors:
        place = f"{error.node or 'the scene'}, question {error.question}"
        yield f"{place}: {error.message} {error.rule.advice} [{error.rule}]"
    if graph.observations:
        yield from map(inert, _observation_lines(graph, Index.of(graph)))


def unplaced_with_offers(graph: Graph, index: Index) -> Iterator[tuple[Observation, str]]:
    """Each with a sentence to append that offers the nearest node, if one is near."""
    waiting = unplaced(graph)
    labels = Spelling(node.label for node in (graph.nodes if waiting else ()))
    for said in waiting:
        if said.node:
            yield said, labels.nearest(said.node.label)
        else:
            yield said, "" if said.edge else index.spelling.nearest(said.target)


def _observation_lines(graph: Graph, index: Index) -> Iterator[str]:
    for said, offer in unplaced_with_offers(graph, index):
        text = observation_text(said, [index])
        yield f"Kept, but with no place in this graph: {text}.{offer}"
    observed = Observed(graph.observations)
    for node in graph.nodes:
        overruled = observed.refuted if node.given else observed.confirmed
        if node.origin == "scene" and node.id in overruled:
            text = observation_text(observed.about(node.id), [index])
            yield f"An observation overrules the scene: {text}"
