"""What a graph file holds. The docstrings of its keys go into the schema."""

from typing import Annotated, Final, Literal

from msgspec import UNSET, Meta, UnsetType, field

from intel.alphabet.model import Alphabet, Score
from intel.files.schema import Record
from intel.findings import Rule
from intel.graph.scene import Count, Label, Limits, Scene

FORMAT: Final = 2
NO_MODEL = "none"
"""The model of a graph that was imported."""

Id = Annotated[str, Meta(min_length=1)]
Rating = Annotated[int, Meta(ge=1, le=10)]
Origin = Literal["scene", "model", "rule", "observation"]
StopReason = Literal["budget", "dry", "exhausted"]


class ParseSettings(Limits, frozen=True, kw_only=True):
    model: str
    model_digest: str | None = None
    """The SHA-256 of a GGUF."""


class Settings(ParseSettings, frozen=True, kw_only=True):
    """The model and the limits of the last run. The budget is that of all runs together."""

    first_parse: ParseSettings | UnsetType = UNSET
    """Those of `intel parse`, once `intel refine` has asked more."""

    @property
    def parsed(self) -> ParseSettings:
        """What `intel parse` ran with."""
        return self.first_parse or ParseSettings(
            **{key: getattr(self, key) for key in ParseSettings.__struct_fields__}
        )


class FramePart(Record, frozen=True, omit_defaults=True):
    node: Id
    within: Id | None = None
    """The node of its assembly."""
    function: str = ""


class Frame(Record, frozen=True, kw_only=True):
    """How the goal was understood. The direction is in the scene."""

    subject: tuple[Label, ...] = ()
    """The participants that it asks about."""
    starts: tuple[Id, ...] = ()
    """The nodes that the parse starts from."""
    parts: tuple[FramePart, ...] = ()
    """Of a system: the whole, and then each part."""


class Node(Record, frozen=True, kw_only=True):
    id: Id
    """Made from the type, the label and any participant that the label leaves out, as in
    `event:dents@desk`. So it survives a new parse. Treat it as opaque."""
    type: str
    label: Label
    given: bool = False
    """Whether it is known to be so, at confidence 1."""
    origin: Origin = "observation"
    """Only graphs from format 1 have `rule`, for what a lift brought down."""
    about: tuple[str, ...] = ()
    """The names of the participants that it concerns."""
    aliases: tuple[Label, ...] = ()
    """Other labels that were merged into it."""
    answers_goal: bool = False
    """Whether it can be a conclusion."""
    quote: str | UnsetType = UNSET
    """For a node from the scene, the words that it was taken from."""
    folded_under: Id | UnsetType = UNSET
    """A better node that says much the same."""

    @property
    def title(self) -> str:
        return titled(self.label, self.about)


class Edge(Record, frozen=True, kw_only=True, omit_defaults=True):
    """Confidence flows from `from` to `to`: in a "why" graph, from the effect to its cause."""

    id: Id
    """A digest, so that a new edge moves no other line in git."""
    type: str
    sources: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=2)] = field(name="from")
    """One node, or the two premises of an interaction."""
    to: Id
    modality: str | None = None
    """An edge has either this or `via`."""
    via: tuple[Id, Id] | None = None
    """The two edges that a derived edge is composed of, in order."""
    condition: Label | None = None
    """What a `conditional` link depends on."""
    question: Id | None = None
    """The one that found it."""
    grade: Id | None = None
    """The closed question that graded it."""
    tally: dict[str, Count] = field(default_factory=dict)
    """For each question, how many of its samples proposed the link. It may be empty."""
    share: Annotated[float, Meta(ge=0)] | None = None
    """The votes for answers to the same thing that it holds, and no better answer does."""

    @property
    def votes(self) -> int:
        return max(sum(self.tally.values()), int(self.share or 0))

    def __hash__(self) -> int:
        return hash(self.id)


class Question(Record, frozen=True, kw_only=True, omit_defaults=True):
    id: Id
    operator: str
    """One of the alphabet's, or of the engine's own."""
    node: Id | None
    """What it was asked of."""
    partner: Id | None = None
    """What it was aimed at, the other premise, or the member of a class."""
    angle: str | None = None
    round: Literal[1, 2]
    """2 for the completeness round."""
    attempt: Literal[1, 2] = 1
    """2 if the first reply was unreadable."""
    question: str
    context: str
    """The digest of its context block."""
    reply: str
    """The first sample, as received."""
    other_replies: tuple[str, ...] = ()
    requests: Count = 1
    """What it counts against the budget."""
    cut: bool = False
    """Whether the token limit ended a reply."""
    cut_replies: tuple[int, ...] = ()
    """Which of the samples, counted from 0."""
    score: Score | None = None
    """For a closed question, the odds of Yes."""
    answers: dict[str, Id] = field(default_factory=dict)
    """The node that each item became."""
    refused: dict[str, str] = field(default_factory=dict)
    """Why each other item became none."""

    @property
    def replies(self) -> tuple[str, ...]:
        return self.reply, *self.other_replies


class Conclusion(Record, frozen=True):
    node: Id
    confidence: float
    path: tuple[Id, ...]
    """The edges of its best path, each once and premises first."""


class ParseError(Record, frozen=True):
    """A reply that could not be read, or an answer that the alphabet forbids."""

    node: Id | None
    question: Id
    rule: Rule
    message: str


class Stop(Record, frozen=True):
    """Why the parse ended, and how many nodes its limits held back."""

    reason: StopReason
    held_by_depth: int = 0
    held_by_threshold: int = 0
    unexplored: tuple[Id, ...] = ()
    """The nodes that have questions left."""


class Remarks(Record, frozen=True, kw_only=True, omit_defaults=True):
    """What can be said of a node or an edge. On each point the latest word holds."""

    verdict: Literal["confirmed", "refuted", "inconclusive"] | None = None
    """A confirmed node counts as given, and a confirmed link keeps its weight. What is refuted
    carries no confidence, and is not proposed again. `inconclusive` withdraws a verdict."""
    modality: str | None = None
    """Another weight for a link. Of a lifted link, regrade one of its two parts."""
    condition: Label | None = None
    """What that `modality` depends on."""
    severity: Rating | None = None
    occurrence: Rating | None = None
    detection: Rating | None = None
    owner: Label | None = None
    note: str | None = None
    author: str | None = None


class NodeSketch(Record, frozen=True, omit_defaults=True):
    """A node as it was when it was observed: enough to find it in another parse, or to make it."""

    id: Id
    type: str
    label: Label
    about: tuple[str, ...] = ()

    @classmethod
    def of(cls, node: Node) -> NodeSketch:
        return cls(node.id, node.type, node.label, node.about)

    @property
    def title(self) -> str:
        return titled(self.label, self.about)


class EdgeSketch(Record, frozen=True, kw_only=True):
    """An edge as it was when it was observed."""

    id: Id
    type: str
    sources: Annotated[tuple[NodeSketch, ...], Meta(min_length=1, max_length=2)] = field(
        name="from"
    )
    to: NodeSketch


class Row(Record, frozen=True):
    """A row of a worksheet, as a person wrote it. Of those with one key, the latest holds."""

    key: Id
    cells: tuple[tuple[str, str], ...]
    """Pairs of column and text. The row's links have `author: worksheet`."""


class Observation(Remarks, frozen=True, kw_only=True):
    """What a person or an agent reports back about a node or an edge."""

    target: Id
    """Its id in this graph; in the last one that had it, if this one does not."""
    node: NodeSketch | None = None
    """The sketch of its target. Those from `ruled_out` have none, and `author: scene`."""
    edge: EdgeSketch | None = None
    adds: bool = False
    """Whether the target is made where a graph lacks it."""
    same_as: NodeSketch | None = None
    distinct_from: NodeSketch | None = None
    row: Row | None = None


class Graph(Record, frozen=True, kw_only=True):
    """A parse: what it was made from, what was asked, and what follows."""

    format: Literal[2]
    """It covers the arithmetic too. Format 1 is converted as it is read, with the same confidences.
    A newer one is refused."""
    scene: Scene
    frame: Frame = Frame()
    alphabet: Alphabet
    settings: Settings
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    questions: tuple[Question, ...] = ()
    conclusions: tuple[Conclusion, ...] = ()
    """The best 100 nodes that answer the goal and are not folded."""
    errors: tuple[ParseError, ...] = ()
    observations: tuple[Observation, ...] = ()
    """In the order in which they were taken in."""
    stop: Stop

    @property
    def requests(self) -> int:
        """What its questions count against the budget."""
        return sum(question.requests for question in self.questions)


def titled(label: str, about: tuple[str, ...]) -> str:
    """The label, followed by its participants if it names none of them."""
    last_words = (w.removesuffix("s") for name in about for w in name.casefold().split()[-1:])
    if not about or any(word in label.casefold() for word in last_words):
        return label
    return f"{label} ({', '.join(about)})"
