"""From the evidence for a link to its modality. A parse and `validate` work it out alike."""

from collections.abc import Iterator, Mapping, Set
from functools import partial

from msgspec.structs import replace

from intel.alphabet.model import Alphabet, Operator, Step
from intel.graph.evidence import bearing_on, evidence_rules, moved
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Question
from intel.graph.observed import Observed


def weigh(
    alphabet: Alphabet, step: Step, votes: int, score: float | None, *, has_condition: bool = False
) -> str | None:
    """None drops the link. `score` is that of its closed question, if one was asked."""
    if step.modality:
        return step.modality
    by_votes = _band(step.votes or {}, votes)
    if score is None:
        return by_votes
    by_score = _band(step.cutoffs or alphabet.grading.cutoffs, score)
    if has_condition and is_borderline(alphabet, step, score):
        by_score = alphabet.grading.borderline.modality
    if not step.votes:
        return by_score
    if by_score and by_votes:
        return min(by_score, by_votes, key=alphabet.weight)
    # One No does not outweigh the many samples that earned the highest of several bands.
    lowest, *higher = sorted(step.votes, key=alphabet.weight)
    return lowest if [by_votes] == higher[-1:] else None


def is_borderline(alphabet: Alphabet, step: Step, score: float) -> bool:
    """The range is on the alphabet's own scale, and on no other."""
    borderline = alphabet.grading.borderline
    return step.cutoffs is None and borderline.low <= score < borderline.high


def operator_of(
    edge: Edge, alphabet: Alphabet, questions: Mapping[str, Question]
) -> Operator | None:
    """That of the question that first found the edge."""
    asked = questions.get(edge.question or "")
    return alphabet.operators.get(asked.operator) if asked else None


def step_of(edge: Edge, alphabet: Alphabet, questions: Mapping[str, Question]) -> Step | None:
    """The step of the question that first found the edge. Its cut-offs apply."""
    operator = operator_of(edge, alphabet, questions)
    if operator is None or edge.via:
        return None
    later = alphabet.operators.get(operator.then or "")
    # The steps of a chain have one share, and so one scale.
    if later and later.votes and operator.votes and edge.share is not None:
        later = replace(later, votes=operator.votes)
    steps = (operator, operator.down, later, *operator.lines)
    return next((step for step in steps if step and step.edge == edge.type), None)


def suggested_by(
    edge: Edge, alphabet: Alphabet, questions: Mapping[str, Question]
) -> dict[str, str]:
    """The findings that won votes for a link, by the question about each."""
    asked = (questions[name] for name in edge.tally if name in questions)
    return {
        one.id: str(one.partner)
        for one in asked
        if (operator := alphabet.operators.get(one.operator)) and operator.aimed == "finding"
    }


def voted(
    edge: Edge,
    alphabet: Alphabet,
    questions: Mapping[str, Question],
    refuted: Set[str] = frozenset(),
) -> str | None:
    """The modality that its votes and its closed question give a link.

    Once all the findings that suggested it are refuted, their part of the votes is void.
    """
    step, check = step_of(edge, alphabet, questions), questions.get(edge.grade or "")
    if not (step and edge.tally):
        return edge.modality
    score = check.score if check else None
    by_votes = partial(weigh, alphabet, step, score=score, has_condition=bool(edge.condition))
    suggested = suggested_by(edge, alphabet, questions) if refuted else {}
    if not (alphabet.evidence and suggested and {*suggested.values()} <= refuted):
        return by_votes(edge.votes)
    others = sum(n for name, n in edge.tally.items() if name not in suggested)
    left = edge.votes * others // sum(edge.tally.values())
    return by_votes(left) or alphabet.evidence.ladder[0]


def earned(
    edge: Edge, index: Index, questions: Mapping[str, Question], observed: Observed
) -> str | None:
    """The voted modality, as the evidence on the link's end moves it."""
    modality = voted(edge, index.alphabet, questions, observed.refuted)
    if not (modality and edge.tally and edge.to in index.nodes):
        return modality
    bearing = bearing_on(edge.to, index, observed.confirmed, observed.refuted)
    return moved(modality, bearing, index.alphabet)


def regraded_by_hand(graph: Graph, index: Index | None = None) -> Iterator[Edge]:
    """The edges with a modality that neither their evidence nor an observation gives."""
    questions = {question.id: question for question in graph.questions}
    observed, index = Observed(graph.observations), index or Index.of(graph)
    for edge in graph.edges:
        if edge.tally and edge.modality in graph.alphabet.modalities:
            due = observed.about(edge.id).modality or earned(edge, index, questions, observed)
            if edge.modality != due:
                yield edge


def reweighed(graph: Graph, before: Graph) -> Graph:
    """With the links moved by the evidence as it now stands. What a person set stays."""
    roles = graph.alphabet.evidence.roles if graph.alphabet.evidence else {}
    if not (evidence_rules(graph) or any(edge.type in roles for edge in graph.edges)):
        return graph
    questions = {question.id: question for question in graph.questions}
    observed, index = Observed(graph.observations), Index.of(graph)
    by_hand = {edge.id for edge in regraded_by_hand(before)}
    edges = (
        edge
        if edge.id in by_hand or observed.about(edge.id).modality
        else replace(edge, modality=earned(edge, index, questions, observed) or edge.modality)
        for edge in graph.edges
    )
    return replace(graph, edges=tuple(edges))


def _band(scale: Mapping[str, float], reached: float) -> str | None:
    return max(
        (name for name in sorted(scale) if reached >= scale[name]),
        key=scale.__getitem__,
        default=None,
    )
