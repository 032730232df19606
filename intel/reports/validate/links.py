"""What the gate leaves out: that all is joined, referred to rightly, and asked in both rounds."""

from collections.abc import Container, Iterator
from itertools import chain

from msgspec.structs import replace

from intel.alphabet.model import ENGINE_QUESTIONS
from intel.findings import Finding, Pointer, Rule, Spelling, unknown_name
from intel.graph.index import Index, reach
from intel.graph.model import Graph
from intel.graph.observed import Observed
from intel.graph.rounds import missing_rounds


def link_findings(graph: Graph, index: Index) -> Iterator[Finding]:
    return chain(
        _unjoined(graph, index),
        _dangling_questions(graph),
        _dangling_history(graph, index),
        _unknown_operators(graph),
        missing_rounds(graph),
        _parse_errors(graph),
    )


def _unjoined(graph: Graph, index: Index) -> Iterator[Finding]:
    def neighbours(node: str) -> Iterator[str]:
        for edge in index.outgoing[node]:
            yield edge.to
        for edge in index.incoming[node]:
            yield from edge.sources

    given = [node.id for node in graph.nodes if node.given]
    joined = reach([*given, *Observed(graph.observations).confirmed], neighbours)
    for position, node in enumerate(graph.nodes):
        if node.id not in joined:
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
    """Only warnings: what was asked or reported about a node stays true when it is removed."""

    def references() -> Iterator[tuple[str, str | None, Container[str], Pointer]]:
        for position, question in enumerate(graph.questions):
            yield "node", question.node, index.nodes, ("questions", position, "node")
            yield "node", question.partner, index.nodes, ("questions", position, "partner")
        for position, observation in enumerate(graph.observations):
            known = index.edges if observation.target in index.edges else index.nodes
            yield "node or edge", observation.target, known, ("observations", position, "target")

    for kind, name, known, pointer in references():
        if name and name not in known:
            yield replace(_dangling(kind, name, index.spelling, pointer), severity="warning")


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
