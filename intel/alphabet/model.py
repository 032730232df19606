"""What an alphabet declares. The docstrings of its keys go into the schema."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field
from msgspec.structs import replace

from intel.files.schema import Record

FORMAT = 2

Name = Annotated[str, Meta(pattern=r"^\w[\w-]*$", max_length=64)]
Names = Annotated[tuple[Name, ...], Meta(min_length=1)]
Weight = Annotated[float, Meta(gt=0, le=1)]
Score = Annotated[float, Meta(ge=0, le=1)]
Temperature = Annotated[float, Meta(ge=0, le=2)]
Cutoffs = Annotated[dict[Name, Score], Meta(min_length=1)]
Template = Annotated[str, Meta(min_length=1)]
Direction = Literal["effects", "causes"]
Form = Literal["name", "statement", "action"]

# The questions that the engine itself asks. They stand where an operator's name does.
ENGINE_QUESTIONS = "participants", "scene-frame", "grade", "condition", "same"
PARTICIPANTS, FRAME, GRADE, CONDITION, _ = ENGINE_QUESTIONS  # stored graphs hold the last


class NodeType(Record, frozen=True):
    description: str = ""
    """For people."""
    form: Form = "name"
    """A `name` loses its article, and several may share a line. A `statement` or an `action` is
    kept whole, and must add to the scene."""


class Roles(Record, frozen=True):
    """The types that have a fixed meaning."""

    participant: Name
    """The node type of the scene's participants."""
    fact: Name
    """The node type of its sentences, `facts` and `ruled_out`."""
    conclusions: Names
    """The node types that can answer a goal."""
    prevention: Name | None = None
    """The edge type from a node to what stops it."""
    detection: Name | None = None
    """The edge type from a node to what reveals it."""
    cause: Name | None = None
    """The edge type from a node back to what brings it about."""


class Connection(Record, frozen=True):
    """The node types that an edge may join."""

    sources: Names = field(name="from")
    to: Names


class EdgeType(Record, frozen=True):
    connects: Annotated[tuple[Connection, ...], Meta(min_length=1)]
    """Any other edge of this type is illegal."""
    description: str = ""
    """For people."""
    premises: Annotated[int, Meta(ge=1, le=2)] = 1
    """2 for an edge from two nodes at once."""
    acyclic: bool = False
    """Whether edges of this type must form no cycle."""
    carries_confidence: bool = True
    """Whether confidence passes along it. Turn it off for classes and measures."""

    def allows(self, source_types: Sequence[str], target_type: str) -> bool:
        return len(source_types) == self.premises and any(
            target_type in legal.to and all(kind in legal.sources for kind in source_types)
            for legal in self.connects
        )


class Composition(Record, frozen=True):
    """An edge of type `first`, then one of type `second`, make one of type `gives`."""

    first: Name
    second: Name
    gives: Name


class Borderline(Record, frozen=True):
    """A link scored from `low` up to `high` gets `modality` if the model names its condition."""

    low: Score
    high: Score
    modality: Name


class Grading(Record, frozen=True):
    cutoffs: Cutoffs
    """For each modality, the least odds of Yes to a `grade` question. Below all of them, the link
    is dropped."""
    borderline: Borderline
    likeness: Weight = 0.5
    """The part of an answer that another must hold, to get that part of its vote."""
    folding: Weight = 0.6
    """The part of a node that a better one must hold, to have it listed under itself."""


class Example(Record, frozen=True):
    """A worked example that the model is shown."""

    ask: Template
    reply: Template


class Manner(Record, frozen=True, kw_only=True):
    """How one family of questions is put: an instruction, then worked examples."""

    instruction: Template
    examples: tuple[Example, ...] = ()


class ClosedQuestion(Manner, frozen=True, kw_only=True):
    """A question whose answer is Yes or No."""

    question: Template


class Field(Record, frozen=True, kw_only=True, omit_defaults=True):
    """One line of a form. What it leaves out is as its operator has it."""

    heading: Template
    edge: Name | None = None
    answers: Name | None = None
    of: Template | None = None
    """The heading of the earlier line that it hangs on, in place of the asked node."""
    veto: ClosedQuestion | None = None


class Step(Record, frozen=True, kw_only=True):
    """One question with its completeness round, and the edges that the answers become."""

    question: Template
    """It may hold `{goal}`; `{whole}`, the goal's subject; `{angle}`; `{node}`, the label;
    `{title}`, the label with its participants; `{about}`, those alone; `{partner}`, what it is
    aimed at or the other premise; `{both}`, the participants of node and partner; and
    `{background}`, the scene's first statement and the two that share most words with the partner.
    Write a literal brace twice. In YAML, quote a question that starts with one."""
    completeness: Template
    """The second round, asked with the first reply in view."""
    edge: Name
    """The type of edge that it builds."""
    answers: Name
    """The type of node that an answer becomes."""
    modality: Name | None = None
    """One modality for every answer. Otherwise give `votes`, `grade` or both."""
    grade: Template | None = None
    """A closed question about an `{answer}`. With `votes`, only the best links get it. Without,
    each does, at one request a link."""
    votes: Annotated[dict[Name, Annotated[int, Meta(ge=0)]], Meta(min_length=1)] | None = None
    """The votes that each modality takes, as in `{likely: 4, possible: 2, rare: 1}`."""
    cutoffs: Cutoffs | None = None
    """In place of `grading.cutoffs`. A step that has its own asks for no conditions."""
    general: bool = False
    """Ask without the scene and the path."""
    examples: bool = True
    """Show the worked examples. After short ones, a model will not write a long list."""
    samples: Annotated[int, Meta(ge=1, le=64)] = 1
    """The replies to ask for. A single one is taken at temperature 0."""
    items: Annotated[int, Meta(ge=1, le=50)] = 3
    """How many a reply should have. It sets the token limit. Up to twice as many are taken."""
    start: Template | None = None
    """The words that each reply begins with, such as `- the {node}`. An embedded model is then
    stopped after `items` lines, or in round 2 half as many."""
    start_again: Template | None = None
    """Those of the completeness round, if they differ."""
    manner: Manner | None = None
    """In place of `wording.lists`."""
    verdicts: Manner | None = None
    """In place of `wording.verdicts`. Its `grade` is then asked without the scene."""
    veto: ClosedQuestion | None = None
    """Put to every `{answer}`. Odds of a third for Yes drop it."""


class Operator(Step, frozen=True, kw_only=True):
    """A step, and when to take it."""

    kind: Literal["expand", "lift", "interact", "measure"]
    """`expand` is asked of one node. `lift` asks for its class, and then asks `down` of that.
    `interact` is asked of two independent nodes. `measure` is asked at the end, along the best
    three chains."""
    asked_of: Names
    """The node types that it is asked of."""
    directions: Annotated[tuple[Direction, ...], Meta(min_length=1)]
    """The parses in which it is used."""
    priority: Weight = 1.0
    """Scales its place in the queue."""
    onward: Weight = 1.0
    """Scales the place of whatever is asked of its answers. Lower it for side issues."""
    aimed: Literal["victim", "part", "answer", "finding"] | None = None
    """Ask it once for each `victim` that the goal names, each `part` found for the node, each
    `finding`, or each `answer` about a victim that came in one jump. The last needs `then`."""
    angles: tuple[Template, ...] = ()
    """Ask it once for each of these."""
    only: (
        Literal["given", "start", "subject", "involved", "conclusion", "open_goal", "failure"]
        | None
    ) = None
    """Ask it only of these nodes. A `failure` hangs on a thing. `subject` is the start and
    `open_goal` any node, both only where the goal has no victim. `involved` is each participant,
    where the goal asks what can go wrong and names none."""
    scope: Literal["scene", "system", "part"] | None = None
    """Ask it only in a `system`, only of each `part` of one, or only in any other `scene`."""
    fields: tuple[Field, ...] = ()
    """With a `modality`, read a reply as a form of "heading: text" lines."""
    then: Name | None = None
    """Read a reply as a chain. Each later item is the named operator's answer to the one before,
    and is weighed by this one's `votes`."""
    down: Step | None = None
    """The second step of a lift."""

    def line(self, field: Field) -> Step:
        """The step that a line of its form stands for."""
        return replace(
            self,
            edge=field.edge or self.edge,
            answers=field.answers or self.answers,
            veto=field.veto,
            fields=(),
        )

    @property
    def lines(self) -> list[Step]:
        return [self.line(field) for field in self.fields]


class Cues(Record, frozen=True, kw_only=True):
    """Phrases that settle what a goal asks for. The first kind that has one in it wins."""

    causes: tuple[Template, ...] = ()
    effects: tuple[Template, ...] = ()
    harm: tuple[Template, ...] = ()
    faults: tuple[Template, ...] = ()


class FrameQuestions(Record, frozen=True):
    """What is asked before any expansion, unless the scene file settles it."""

    cues: Cues
    looks_back: ClosedQuestion
    """For a `{goal}` with no cue: whether it asks for causes."""
    from_outside: ClosedQuestion
    """Likewise, whether it asks for harm to a thing and not for its faults."""
    event: ClosedQuestion
    """Whether a `{node}` reports the trouble to start at."""
    subject: Template
    """What the `{goal}` is about."""
    actor: Template
    """Who can harm the `{subject}`."""


class Headings(Record, frozen=True):
    """The labels of the context block's lines."""

    goal: str
    scene: str
    participants: str
    path: str
    known: str
    nearby: str
    ruled_out: str


class Wording(Record, frozen=True, kw_only=True):
    headings: Headings
    lists: Manner
    """How open questions are put."""
    verdicts: Manner
    """How `grade` questions are put."""
    frame: FrameQuestions
    participants: Template
    """The question for a scene that lists none."""
    more_participants: Template | None = None
    """Its completeness round."""
    condition: Template
    """The question for a borderline link. `{link}` is its `grade` question."""
    condition_start: Template | UnsetType = UNSET
    """The words that its reply begins with. They are no part of the condition."""
    temperature: Temperature = 0.8
    """For questions with several samples."""


class SystemHeadings(Record, frozen=True):
    """The labels of the lines that a system adds to the context block."""

    part: str
    within: str
    neighbours: str
    listed: str


class Column(Record, frozen=True):
    heading: Template
    holds: Template
    """A standard column, the `property` between part and failure, or the type of that `link`."""


class System(Record, frozen=True, kw_only=True):
    """How a whole of several parts is gone through."""

    is_part: ClosedQuestion
    """Whether a `{node}` that the text names is a part of the `{whole}`."""
    headings: SystemHeadings
    least_parts: Annotated[int, Meta(ge=0)] = 4
    """With fewer, a scene that gives no `parts` is no system. With 0, every scene is one."""
    budget: Annotated[int, Meta(ge=1, le=1000)] = 60
    """The default, for each part and for the whole."""
    columns: tuple[Column, ...] = ()
    """Of its worksheet, in place of the standard ones."""


class Case(Record, frozen=True):
    """A worked example for the question on support."""

    finding: Template
    cause: Template
    supports: bool


class Supporting(Record, frozen=True, kw_only=True):
    edge: Name
    """The type of edge from a finding to a cause that it speaks for."""
    question: Template
    """Whether a `{finding}` is a typical sign of a `{cause}`."""
    instruction: Template
    examples: tuple[Case, ...] = ()


class Contradicting(Record, frozen=True, kw_only=True):
    edge: Name
    """The type of edge from a finding to a cause that it speaks against."""
    clash: ClosedQuestion
    """Whether a `{finding}` and a `{cause}` say opposite things."""
    opposite: Manner
    """How a finding is turned into its opposite."""
    agree: ClosedQuestion
    """Whether a `{cause}` says what a `{finding}` does. It is asked of the opposite too."""


class Evidence(Record, frozen=True, kw_only=True):
    """How what is known bears on the causes of a symptom."""

    support: Supporting
    contradiction: Contradicting
    sign: Name
    """The edge type from a cause to what a check would show. A `measure` operator builds it."""
    is_setting: ClosedQuestion
    """Whether a `{node}` only tells how things normally are."""
    ladder: Names
    """Modalities, weakest first. A contradiction takes a link to the first."""
    rungs: Annotated[int, Meta(ge=0)] = 2
    """How far each finding that supports a cause takes its link up."""
    budget: Annotated[int, Meta(ge=0, le=1000)] = 20
    """What the default budget gains for each finding, and once for the checks."""

    @property
    def roles(self) -> dict[str, str]:
        """That of each edge type that can move a cause."""
        return {
            self.support.edge: "support",
            self.contradiction.edge: "contradiction",
            self.sign: "sign",
        }


class Alphabet(Record, frozen=True, kw_only=True):
    """The closed lists that a graph is made of, and the questions that build it."""

    format: Literal[2]
    """A file of format 1 is converted as it is read."""
    name: Name
    version: Annotated[int, Meta(ge=1)]
    description: str = ""
    node_types: dict[Name, NodeType]
    roles: Roles
    edge_types: dict[Name, EdgeType]
    modalities: dict[Name, Weight]
    """The weight of each."""
    grading: Grading
    compositions: tuple[Composition, ...] = ()
    """A lift needs one. The derived edge weighs the product of the two."""
    operators: dict[Name, Operator]
    """The names `participants`, `scene-frame`, `grade`, `condition` and `same` are taken. Rewording
    these, `grading` or `wording` makes no graph invalid."""
    wording: Wording
    system: System | None = None
    evidence: Evidence | None = None

    @property
    def class_types(self) -> set[str]:
        """The node types that lifts go up to."""
        return {operator.answers for operator in self.operators.values() if operator.down}

    def weight(self, modality: str) -> Decimal:
        """The weight as it was written: 0.7 is seven tenths, not the nearest binary float."""
        return Decimal(str(self.modalities[modality]))

    def composed(self, first: str, second: str) -> Iterable[str]:
        """The edge types that these two compose to."""
        return [r.gives for r in self.compositions if (r.first, r.second) == (first, second)]
