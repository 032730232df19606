"""What an explanation holds."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct, field

from intel.graph.model import Observation, ParseError, StopReason
from intel.graph.scene import Scene
from intel.reports.diff.model import Move


class Named(Struct, frozen=True, omit_defaults=True):
    """A node, where another item refers to it."""

    id: str
    title: str
    observed: Observation | None = None


class Found(Struct, frozen=True):
    """The question whose reply gave a link."""

    id: str
    operator: str
    round: int
    question: str
    after: str | None
    """In round 2, the question of round 1."""


class Link(Struct, frozen=True, kw_only=True):
    id: str
    type: str
    sources: tuple[Named, ...] = field(name="from")
    to: Named
    weight: Decimal
    modality: str | None
    moved_from: str | None
    """The modality that its votes gave it, if evidence has changed that."""
    condition: str | None
    votes: int
    """The samples that proposed it."""
    via: tuple[Link, ...]
    """The way up to a class and the way down, if the link is a lift."""
    found: Found | None
    observed: Observation | None


class Path(Struct, frozen=True, kw_only=True):
    confidence: Decimal
    product: str
    links: tuple[Link, ...]
    links_left_out: int
    """From the middle of a path of over 20 links. A node's best path is whole."""
    weakest: Link | None
    conditions: tuple[str, ...]


class Measure(Struct, frozen=True):
    role: Literal["prevention", "detection"]
    measure: Named
    at: Named


class Weighed(Struct, frozen=True):
    """A finding, or a sign that was looked for, that bears on a cause."""

    says: Literal["support", "contradiction"]
    finding: Named
    link: str


class NextCheck(Struct, frozen=True, kw_only=True):
    """Report it by confirming or refuting the sign."""

    sign: Named
    causes: tuple[Named, ...]
    """It supports these if it is so, and contradicts them if it is not."""
    otherwise: Named | None
    """The best of the other causes."""
    share: Decimal
    """That of its causes, in the weight of all rivals."""


class Explained(Struct, frozen=True, kw_only=True):
    node: str
    title: str
    type: str
    about: tuple[str, ...]
    aliases: tuple[str, ...]
    folded: tuple[Named, ...]
    """The conclusions that say much the same, and are listed under this one."""
    folded_under: Named | None
    rank: int | None
    """Among the nodes that answer the goal, by confidence."""
    confidence: Decimal | None
    given: bool
    quote: str | None
    observed: Observation | None
    rpn: int | None
    has_questions_left: bool
    paths: tuple[Path, ...]
    measures: tuple[Measure, ...]
    evidence: tuple[Weighed, ...]


class Doubt(Struct, frozen=True):
    """A link that is worth checking: an unsure one that carries much."""

    link: Link
    stake: Decimal
    """The confidence of the conclusions that rest on it, summed, times 1 less its weight."""
    conclusions: tuple[str, ...]


class Lead(Struct, frozen=True):
    """A node that has questions left."""

    node: str
    title: str
    confidence: Decimal | None


class Ending(Struct, frozen=True, kw_only=True):
    reason: StopReason
    text: str
    held_by_depth: int
    held_by_threshold: int
    unexplored: int
    best_unexplored: tuple[Lead, ...]


class Report(Struct, frozen=True, kw_only=True):
    """What every explanation says about the graph as a whole."""

    scene: Scene
    assumed: dict[str, bool]
    moves: tuple[Move, ...]
    """What the assumptions do to the conclusions."""
    stop: Ending
    errors: tuple[ParseError, ...]


class Ranking(Report, frozen=True, kw_only=True):
    """The conclusions, each with its best path."""

    next_check: NextCheck | None
    conclusions: tuple[Explained, ...]
    more_conclusions: int
    check_first: tuple[Doubt, ...]
    """Up to five. Certain and confirmed links are left out."""


class Account(Report, frozen=True, kw_only=True):
    """All about one node."""

    node: Explained
    paths_are_best: bool
    """False if loops cut the search for further paths short, after 300,000 edges."""
    other_links: tuple[Link, ...]
    """Into the node, and passing it no confidence."""
    leads_to: tuple[Link, ...]
    more_links: int


class NodeContext(Struct, frozen=True):
    """What the model is told about a node."""

    node: str
    context: str
