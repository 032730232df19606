"""From the evidence for a link to its modality. A parse and `validate` work it out alike."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from intel.alphabet.model import Alphabet, Operator, Step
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
    steps = (operator, operator.down, later)
    return next((step for step in steps if step and step.edge == edge.type), None)


def earned(edge: Edge, alphabet: Alphabet, questions: Mapping[str, Question]) -> str | None:
    step, check = step_of(edge, alphabet, questions), questions.get(edge.grade or "")
    if not (step and edge.tally):
        return edge.modality
    score = check.score if check else None
    return weigh(alphabet, step, edge.votes, score, has_condition=bool(edge.condition))


def regraded_by_hand(graph: Graph) -> Iterator[Edge]:
    """The edges with a modality that neither their evidence nor an observation gives."""
    questions = {question.id: question for question in graph.questions}
    observed = Observed(graph.observations)
    for edge in graph.edges:
        if edge.tally and edge.modality in graph.alphabet.modalities:
            due = observed.about(edge.id).modality or earned(edge, graph.alphabet, questions)
            if edge.modality != due:
                yield edge


def _band(scale: Mapping[str, float], reached: float) -> str | None:
    return max(
        (name for name in sorted(scale) if reached >= scale[name]),
        key=scale.__getitem__,
        default=None,
    )
