"""The two rounds of an expansion, as the record of questions holds them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from intel.findings import Finding, Rule
from intel.graph.model import Graph, Question

Expansion = tuple[str, str | None, str | None, str | None]


def expansion(question: Question) -> Expansion:
    return question.operator, question.node, question.partner, question.angle


def openings(questions: Sequence[Question]) -> dict[str, Question]:
    """By the id of each completeness question, the last attempt at the one that it follows."""
    firsts = sorted((one for one in questions if one.round == 1), key=lambda one: one.attempt)
    first_of = {expansion(one): one for one in firsts}
    seconds = (one for one in questions if one.round == 2 and expansion(one) in first_of)
    return {one.id: first_of[expansion(one)] for one in seconds}


def missing_rounds(graph: Graph) -> Iterator[Finding]:
    """An expansion has both rounds, unless the reply to its first could not be read."""
    unreadable = {error.question for error in graph.errors if error.rule == Rule.UNREADABLE_REPLY}
    expansions: defaultdict[Expansion, list[tuple[int, Question]]] = defaultdict(list)
    for position, one in enumerate(graph.questions):
        if one.operator in graph.alphabet.operators:
            expansions[expansion(one)].append((position, one))
    for asked in expansions.values():
        position, first = asked[0]
        if all(one.round == first.round for _, one in asked):
            if first.round == 1 and any(one.id in unreadable for _, one in asked):
                continue
            lacking = "completeness round" if first.round == 1 else "first round"
            message = f"`{first.operator}` was asked of `{first.node}` with no {lacking}."
            yield Finding(Rule.MISSING_ROUND, message, pointer=("questions", position, "round"))
