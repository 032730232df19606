"""One question: what was asked, what was answered, and what came of it."""

from collections.abc import Iterator

from msgspec import Struct

from intel.errors import IntelError
from intel.findings import Spelling
from intel.graph.model import Graph, ParseError, Question
from intel.graph.rounds import expansion
from intel.reports.explain.explainer import Explainer
from intel.reports.explain.model import Link
from intel.reports.explain.text import link_text
from intel.reports.lines import Line


class Exchange(Struct, frozen=True):
    question: Question
    found: tuple[Link, ...]
    graded: tuple[Link, ...]
    same_expansion: tuple[Question, ...]
    """The other round, and any second attempt."""
    errors: tuple[ParseError, ...]


def exchange(graph: Graph, wanted: str) -> Exchange:
    asked, explainer = _find(graph, wanted), Explainer(graph)
    others = (
        one
        for one in graph.questions
        if expansion(one) == expansion(asked)
        and one is not asked
        and one.operator in graph.alphabet.operators
    )
    named = set(asked.answers.values())
    found = (
        explainer.link(edge)
        for edge in graph.edges
        if edge.question == asked.id or (edge.to in named and asked.id in edge.tally)
    )
    reply = "\n".join(asked.replies).casefold()

    def place_in_reply(link: Link) -> int:
        """A label that was reworded on its way into the graph comes last."""
        return len(reply.partition(link.to.title.partition(" (")[0].casefold())[0])

    return Exchange(
        asked,
        tuple(sorted(found, key=place_in_reply)),
        tuple(explainer.link(edge) for edge in graph.edges if edge.grade == asked.id),
        tuple(sorted(others, key=lambda one: (one.round, one.attempt))),
        tuple(error for error in graph.errors if error.question == asked.id),
    )


def exchange_lines(told: Exchange) -> Iterator[Line]:
    asked = told.question
    of = " and ".join(filter(None, (asked.node, asked.partner))) or "the scene"
    yield Line((f"Question {asked.id}", "bold"), f": {asked.operator}, {_round(asked)}, of {of}")
    for heading, text in (("Asked", asked.question), *(("Answered", one) for one in asked.replies)):
        yield Line((heading, "bold"))
        yield from (Line(("  | ", "dim"), line) for line in text.splitlines())
    if asked.cut:
        yield Line("The token limit cut a reply short.")
    if asked.score is not None:
        yield Line(f"Score for yes: {asked.score}")
    yield from (Line(("Parse error: ", "red"), error.message) for error in told.errors)
    for verb, links in (("Found", told.found), ("Graded", told.graded)):
        yield from (Line((f"{verb} ", "bold"), link_text(link)) for link in links)
    for label, reason in asked.refused.items():
        yield Line(("Refused ", "bold"), f'"{label}": {reason}')
    if not (told.found or told.graded):
        yield Line("No link in the graph names this question.")
    for other in told.same_expansion:
        yield Line((f"See also {other.id}, {_round(other)}: {other.question}", "dim"))


def _round(question: Question) -> str:
    return f"round {question.round}{', second attempt' if question.attempt == 2 else ''}"


def _find(graph: Graph, wanted: str) -> Question:
    """By its id or the start of it, with or without the `q:`."""
    found = [one for one in graph.questions if one.id == wanted] or [
        one for one in graph.questions if one.id.startswith((wanted, f"q:{wanted}"))
    ]
    if len(found) > 1:
        raise IntelError(f"{len(found):,} questions start with `{wanted}`. Give more of the id.")
    if not found:
        offer = Spelling(one.id for one in graph.questions).nearest(wanted)
        raise IntelError(f"No question `{wanted}`.{offer} `intel explain GRAPH NODE` lists ids.")
    return found[0]
