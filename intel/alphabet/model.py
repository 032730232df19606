"""What an alphabet declares. docs/alphabets.md explains each key."""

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
    form: Form = "name"


class Roles(Record, frozen=True):
    """The node types that the scene is read into, and those that can answer a goal."""

    participant: Name
    fact: Name
    conclusions: Names
    prevention: Name | None = None
    """The edge type from a node to what stops it."""
    detection: Name | None = None
    """The edge type from a node to what reveals it."""
    cause: Name | None = None
    """The edge type from a node back to what brings it about."""


class Connection(Record, frozen=True):
    sources: Names = field(name="from")
    to: Names


class EdgeType(Record, frozen=True):
    connects: Annotated[tuple[Connection, ...], Meta(min_length=1)]
    description: str = ""
    premises: Annotated[int, Meta(ge=1, le=2)] = 1
    acyclic: bool = False
    carries_confidence: bool = True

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
    """A link scored in this range gets `modality` if the model names what it depends on."""

    low: Score
    high: Score
    modality: Name


class Grading(Record, frozen=True):
    cutoffs: Cutoffs
    borderline: Borderline
    likeness: Weight = 0.5
    """The part of an answer that another must hold, to get that part of its vote."""
    folding: Weight = 0.6
    """The part of a node that a better one must hold, to have it listed under itself."""


class Example(Record, frozen=True):
    ask: Template
    reply: Template


class Manner(Record, frozen=True, kw_only=True):
    """How one family of questions is put: an instruction, then worked examples."""

    instruction: Template
    examples: tuple[Example, ...] = ()


class ClosedQuestion(Manner, frozen=True, kw_only=True):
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
    completeness: Template
    edge: Name
    answers: Name
    modality: Name | None = None
    grade: Template | None = None
    votes: Annotated[dict[Name, Annotated[int, Meta(ge=0)]], Meta(min_length=1)] | None = None
    """The samples that must propose an answer for each modality."""
    cutoffs: Cutoffs | None = None
    general: bool = False
    examples: bool = True
    samples: Annotated[int, Meta(ge=1, le=64)] = 1
    items: Annotated[int, Meta(ge=1, le=50)] = 3
    """How many a reply is expected to have. Up to twice as many are taken."""
    start: Template | None = None
    """The words that each reply begins with."""
    start_again: Template | None = None
    """Those of the completeness round, if they differ."""
    manner: Manner | None = None
    """In place of that of all lists."""
    verdicts: Manner | None = None
    """For its `grade` question, which is then put without the scene."""
    veto: ClosedQuestion | None = None
    """Put to every answer. Anything but a clear No drops it."""


class Operator(Step, frozen=True, kw_only=True):
    """A step, and when to take it. A lift goes up by its own step and comes back by `down`."""

    kind: Literal["expand", "lift", "interact", "measure"]
    asked_of: Names
    directions: Annotated[tuple[Direction, ...], Meta(min_length=1)]
    priority: Weight = 1.0
    onward: Weight = 1.0
    """What its answers keep of the goal's pull on the asked node."""
    aimed: Literal["victim", "part", "answer", "finding"] | None = None
    angles: tuple[Template, ...] = ()
    only: Literal["given", "start", "subject", "conclusion", "open_goal", "failure"] | None = None
    scope: Literal["scene", "system", "part"] | None = None
    """Ask it only where the frame has no parts, only where it has, or only of those parts."""
    fields: tuple[Field, ...] = ()
    """Read a reply as a form, with one line for each."""
    then: Name | None = None
    """Read a reply as a sequence: each later item is this operator's answer to the last."""
    down: Step | None = None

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
    from_outside: ClosedQuestion
    event: ClosedQuestion
    subject: Template
    actor: Template


class Headings(Record, frozen=True):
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
    verdicts: Manner
    frame: FrameQuestions
    participants: Template
    more_participants: Template | None = None
    condition: Template
    condition_start: Template | UnsetType = UNSET
    """The words that its reply begins with. They are no part of the condition."""
    temperature: Temperature = 0.8
    """For questions with several samples."""


class SystemHeadings(Record, frozen=True):
    part: str
    within: str
    neighbours: str
    listed: str


class Column(Record, frozen=True):
    heading: Template
    holds: Template
    """One of the standard columns, or `property`, or `link`."""


class System(Record, frozen=True, kw_only=True):
    """How a whole of several parts is gone through."""

    is_part: ClosedQuestion
    headings: SystemHeadings
    least_parts: Annotated[int, Meta(ge=0)] = 4
    """With fewer, a scene that gives no `parts` is not taken for a system."""
    budget: Annotated[int, Meta(ge=1, le=1000)] = 60
    """The default, for each part and for the whole."""
    columns: tuple[Column, ...] = ()
    """Of its worksheet, in place of the standard ones."""


class Judgement(Record, frozen=True):
    edge: Name
    questions: Annotated[tuple[Template, ...], Meta(min_length=1)]
    """Wordings of one closed question about a `{finding}` and a `{cause}`."""


class Case(Record, frozen=True):
    finding: Template
    cause: Template
    says: Literal["support", "contradiction", "nothing"]


class Evidence(Record, frozen=True, kw_only=True):
    """How what is known bears on the causes of a symptom."""

    support: Judgement
    contradiction: Judgement
    sign: Name
    """The edge type from a cause to what a check would show."""
    is_setting: ClosedQuestion
    """Whether a statement only tells how things normally are."""
    instruction: Template
    examples: tuple[Case, ...] = ()
    ladder: Names
    """Modalities, weakest first. A contradiction takes a link to the first."""
    rungs: Annotated[int, Meta(ge=0)] = 2
    """How far each finding that supports a cause takes its link up."""
    budget: Annotated[int, Meta(ge=0, le=1000)] = 20
    """What the default budget gains for each finding, and once for the checks."""


class Alphabet(Record, frozen=True, kw_only=True):
    """The closed lists that a graph is made of, and the questions that build it."""

    format: Literal[2]
    name: Name
    version: Annotated[int, Meta(ge=1)]
    description: str = ""
    node_types: dict[Name, NodeType]
    roles: Roles
    edge_types: dict[Name, EdgeType]
    modalities: dict[Name, Weight]
    grading: Grading
    compositions: tuple[Composition, ...] = ()
    operators: dict[Name, Operator]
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
