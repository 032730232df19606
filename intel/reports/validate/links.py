"""What the gate leaves out: that all is joined, referred to rightly, and asked in both rounds."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from intel.alphabet.model import ENGINE_QUESTIONS
from intel.findings import Finding, Pointer, Rule, Spelling, unknown_name
from intel.graph.index import Index
from intel.graph.joined import unjoined
from intel.graph.model import Graph
from intel.graph.rounds import missing_rounds
from intel.reports.diff.observations import observation_text
from intel.reports.problems import unplaced_with_offers


def link_findings(graph: Graph, index: Index) -> Iterator[Finding]:
    return chain(
        _unjoined(graph, index),
        _dangling_questions(graph),
        _dangling_history(graph, index),
        _unplaced(graph, index),
        _unknown_operators(graph),
        missing_rounds(graph),
        _parse_errors(graph),
    )


def _unjoined(graph: Graph, index: Index) -> Iterator[Finding]:
    loose = unjoined(index, graph.observations)
    for position, node in enumerate(graph.nodes):
        if node.id in loose:
            message = "No edges join this node to a given one."
            yield Finding(Rule.UNJOINED_NODE, message, node.id, ("nodes", position, "id"))


def _dangling_questions(graph: Graph) -> Iterator[Finding]:
    known = {None, *(question.id for question in graph.questions)}
    spelling = None
    for position, edge in enumerate(graph.edges):
        for key, name in (("question", edge.question), ("grade", edge.grade)):
            if name not in known:
                spelling = spelling or Spelling(filter(None, known))
                yield _dangling("question", str(name), spelling, ("edges", position, key))


def _dangling_history(graph: Graph, index: Index) -> Iterator[Finding]:
    """Only warnings: what was asked about a node stays true when it is removed."""
    for position, question in enumerate(graph.questions):
        for key, name in (("node", question.node), ("partner", question.partner)):
            if name and name not in index.nodes:
                finding = _dangling("node", name, index.spelling, ("questions", position, key))
                yield replace(finding, severity="warning")


def _unplaced(graph: Graph, index: Index) -> Iterator[Finding]:
    offers = dict(unplaced_with_offers(graph, index))
    for position, said in enumerate(graph.observations):
        if (offer := offers.get(said)) is not None:
            message = f"This has no place in the graph: {observation_text(said, [index])}.{offer}"
            pointer = ("observations", position, "target")
            yield Finding(Rule.UNPLACED_OBSERVATION, message, pointer=pointer, severity="warning")


def _dangling(kind: str, name: str, spelling: Spelling, pointer: Pointer) -> Finding:
    message = f"No {kind} `{name}`.{spelling.nearest(name)}"
    return Finding(Rule.DANGLING_REFERENCE, message, pointer=pointer)


def _unknown_operators(graph: Graph) -> Iterator[Finding]:
    known = {*graph.alphabet.operators, *ENGINE_QUESTIONS}
    for position, question in enumerate(graph.questions):
        if question.operator not in known:
            pointer = ("questions", position, "operator")
            yield unknown_name("operator", question.operator, known, pointer)


def _parse_errors(graph: Graph) -> Iterator[Finding]:
    for position, error in enumerate(graph.errors):
        message = f"The parse recorded an error at question {error.question}: {error.message}"
        yield Finding(error.rule, message, error.node, ("errors", position), severity="warning")
