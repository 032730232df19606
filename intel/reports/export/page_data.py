"""What the viewer's script is told about each node, link and question.

The figures are worked out here. The script redoes them only once a reviewer has changed something.
"""

from collections.abc import Set

from msgspec import Struct
from msgspec.structs import asdict

from intel.graph.confidence import published
from intel.graph.evidence import evidence_rules
from intel.graph.model import Edge, Node, Question
from intel.graph.rounds import openings
from intel.graph.weighing import regraded_by_hand, suggested_by, voted
from intel.reports.chains import counted, factors, shown, verb
from intel.reports.export.comparison import Comparison
from intel.reports.export.picture import Painter, name_of
from intel.reports.export.subject import Subject
from intel.text import one_line, without_controls

MAX_FACTORS = 40
"""A longer product is shown step by step only."""


class ChangeData(Struct):
    mark: str
    told: list[str]
    former: list[str]
    """The links that were the best path of a conclusion which has moved."""
    former_figures: list[dict[str, str]]
    """The strength and the arithmetic that each of them had then."""


class NodeData(Struct, omit_defaults=True):
    name: str
    title: str
    caption: str
    aliases: list[str]
    observed: dict[str, str]
    prevention: list[str]
    detection: list[str]
    confidence: str = ""
    value: float | None = None
    best: str | None = None
    """The last link of the best path."""
    product: str | None = None
    id: str | None = None
    """Where that is not its name."""
    type: str = ""
    about: list[str] = []
    is_given: bool = False
    is_the_scenes: bool = False
    answers_goal: bool = False
    folded_under: str | None = None
    quote: str | None = None
    change: ChangeData | None = None


class LinkData(Struct, omit_defaults=True):
    name: str
    sources: list[str]
    to: str
    relation: str
    strength: str
    via: list[str]
    questions: list[str]
    observed: dict[str, str]
    weight: float
    id: str | None = None
    carries: bool = True
    votes: float | None = None
    tally: str | None = None
    voted: float | None = None
    """Its weight before any evidence, if evidence can move it."""
    suggested_by: list[str] = []
    unsuggested: float | None = None
    """In place of `voted`, once all those findings are refuted."""
    role: str | None = None
    """As evidence: support, contradiction or sign."""
    refuted: bool = False
    condition: str | None = None
    arithmetic: str | None = None
    value: float | None = None
    change: ChangeData | None = None


class QuestionData(Struct):
    name: str
    caption: str
    question: str
    reply: str


class PageData:
    def __init__(self, subject: Subject, painter: Painter, comparison: Comparison | None) -> None:
        self._subject = subject
        self._painter = painter
        self._comparison = comparison
        self._questions = subject.questions
        self._openings = openings(subject.graph.questions)
        self._participants = {node.label for node in subject.index.participants()}
        rules = evidence_rules(subject.graph)
        self._roles = rules.roles if rules else {}
        self._by_hand = {edge.id for edge in regraded_by_hand(subject.graph)} if rules else set()

    def collect(self) -> dict[str, object]:
        index, rules = self._subject.index, self._subject.index.alphabet.evidence
        asked = {question for edge in index.edges.values() for question in self._behind(edge)}
        return {
            "conclusions": list(map(name_of, self._subject.conclusions)),
            "ladder": [index.alphabet.modalities[name] for name in rules.ladder] if rules else [],
            "rungs": rules.rungs if rules else 0,
            "nodes": [self._node(node) for node in index.nodes.values()],
            "links": [self._link(edge) for edge in index.edges.values()],
            "questions": [_question(self._questions[question]) for question in sorted(asked)],
        }

    def _node(self, node: Node) -> NodeData:
        subject, card = self._subject, self._painter.card(node.id)
        roles = subject.graph.alphabet.roles
        data = NodeData(
            card.name,
            card.title,
            card.caption,
            [one_line(alias) for alias in node.aliases],
            self._observed(node.id),
            subject.measures(node.id, roles.prevention),
            subject.measures(node.id, roles.detection),
            subject.confidence(node.id),
            quote=one_line(node.quote) if node.quote else None,
            change=self._change(node.id),
            id=node.id if node.id != card.name else None,
            type=node.type,
            about=[name for name in node.about if name in self._participants],
            is_given=node.given,
            is_the_scenes=node.origin == "scene",
            answers_goal=node.answers_goal,
            folded_under=name_of(node.folded_under) if node.folded_under else None,
        )
        if support := subject.paths.support.get(node.id):
            data.value = published(support.confidence)
            data.best = name_of(support.edge.id) if support.edge else None
            if 1 < support.length <= MAX_FACTORS:
                path = subject.paths.path(node.id)
                data.product = factors(subject.index, path).replace("x", "\u00d7")
        return data

    def _link(self, edge: Edge) -> LinkData:
        subject = self._subject
        data = LinkData(
            name_of(edge.id),
            [name_of(source) for source in edge.sources],
            name_of(edge.to),
            verb(edge.type),
            subject.strength(edge),
            [name_of(part) for part in edge.via or ()],
            [name_of(question) for question in self._behind(edge)],
            self._observed(edge.id),
            float(subject.index.weight(edge)),
            id=edge.id if edge.id != name_of(edge.id) else None,
            carries=subject.index.carries_confidence(edge) and edge.id not in subject.removed,
            votes=self._votes(edge),
            tally=_tally(edge),
            voted=self._voted(edge),
            role=self._roles.get(edge.type),
            refuted=subject.is_refuted(edge),
            condition=edge.condition and one_line(edge.condition),
            change=self._change(edge.id),
        )
        if data.voted:
            findings = {*suggested_by(edge, subject.index.alphabet, self._questions).values()}
            if findings and findings <= subject.index.nodes.keys():
                data.suggested_by = sorted(map(name_of, findings))
                data.unsuggested = self._voted(edge, findings)
        if support := subject.paths.through(edge):
            data.arithmetic = _arithmetic(subject, edge)
            data.value = published(support.confidence)
        return data

    def _votes(self, edge: Edge) -> float | None:
        named = self._subject.index.parts(edge)[-1]
        return (sum(named.tally.values()) if named.share is None else named.share) or None

    def _voted(self, edge: Edge, refuted: Set[str] = frozenset()) -> float | None:
        alphabet = self._subject.index.alphabet
        if not (self._roles and edge.tally) or self._subject.observed.about(edge.id).modality:
            return None
        modality = voted(edge, alphabet, self._questions, refuted)
        return alphabet.modalities.get(modality or "") if edge.id not in self._by_hand else None

    def _behind(self, edge: Edge) -> list[str]:
        """The questions that found and graded a link. A second round comes with its first."""
        opening = self._openings.get(edge.question or "")
        wanted = () if edge.via else (opening.id if opening else None, edge.question, edge.grade)
        return [question for question in wanted if question and question in self._questions]

    def _change(self, item: str) -> ChangeData | None:
        comparison = self._comparison
        if not comparison or item not in comparison.told:
            return None
        before = comparison.before
        former = comparison.former_path(item) if item in comparison.moves else []
        return ChangeData(
            comparison.marks.get(item, ""),
            [one_line(text) for text in dict.fromkeys(comparison.told[item])],
            [name_of(edge.id) for edge in former],
            [
                {"strength": before.strength(edge), "arithmetic": _arithmetic(before, edge)}
                for edge in (comparison.former_steps(item) if former else ())
            ],
        )

    def _observed(self, target: str) -> dict[str, str]:
        said = asdict(self._subject.observed.about(target))
        return {k: without_controls(str(v)) for k, v in said.items() if v and k != "target"}


def _arithmetic(subject: Subject, edge: Edge) -> str:
    support = subject.paths.through(edge)
    terms = [*map(subject.confidence, edge.sources), shown(subject.index.weight(edge))]
    return " \u00d7 ".join(terms) + f" = {shown(support.confidence)}" if support else ""


def _tally(edge: Edge) -> str | None:
    if not (samples := sum(edge.tally.values())):
        return None
    alike = f", and has {edge.votes} votes with answers like it" if edge.votes > samples else ""
    return f"The model gave this in {counted(samples, 'answer')}{alike}."


def _question(question: Question) -> QuestionData:
    if question.score is not None:
        caption = f"Asked as a check. The model was {question.score:.0%} for Yes."
    else:
        caption = "Asked what else there is." if question.round == 2 else "Asked of the model."
    if question.cut:
        caption += " An answer ran out of room, so its last line is not used."
    return QuestionData(
        name_of(question.id),
        caption,
        without_controls(question.question),
        without_controls("\n\n".join(question.replies)).strip(),
    )
