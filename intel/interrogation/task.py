"""One expansion: an operator's question, and its completeness round, put to a node."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from intel.alphabet.model import Cutoffs, Operator, Step
from intel.graph.confidence import Support
from intel.graph.index import Index
from intel.graph.model import Edge
from intel.graph.scene import Limits
from intel.interrogation.merging import Meaning
from intel.interrogation.replies import Verdict

MAX_ANSWERS = 4
"""How many items of one reply are taken."""
MAX_STEPS = 6
"""The same for a sequence, whose end matters most. The second round gets what is left."""
ROUNDS_COST = 4
"""Two rounds, each of which may have to be asked twice."""
EXPANSION_COST = ROUNDS_COST + 2 * MAX_ANSWERS
"""The most that an expansion needs: its rounds, and a grade for each answer."""
SMALL_EXPANSION_COST = ROUNDS_COST + 2
"""With so little left, an expansion runs alone and takes only the answers that it can grade."""
MAX_VOTES = 4

Hold = Literal["depth", "threshold"]


def held_by(limits: Limits, support: Support) -> Hold | None:
    """The limit that keeps a node from being expanded."""
    if support.depth >= limits.depth:
        return "depth"
    return "threshold" if support.confidence < Decimal(str(limits.threshold)) else None


class Task(NamedTuple):
    operator: str
    node: str
    partner: str = ""
    """The participant that the question is aimed at, or the other premise of an interaction."""

    def declared(self, index: Index) -> Operator:
        return index.alphabet.operators[self.operator]

    def comes_down(self, index: Index) -> bool:
        """Whether this is the half of a lift that is put to the class."""
        operator = self.declared(index)
        return operator.down is not None and index.nodes[self.node].type == operator.answers

    def step(self, index: Index) -> Step:
        operator = self.declared(index)
        return operator.down if operator.down and self.comes_down(index) else operator

    def cost(self, index: Index) -> int:
        """The most questions that it needs."""
        is_graded = self.step(index).grade or self.declared(index).then
        return EXPANSION_COST if is_graded else ROUNDS_COST

    def sources(self, index: Index) -> tuple[str, ...]:
        is_pair = self.declared(index).kind == "interact"
        return (self.node, self.partner) if is_pair else (self.node,)

    def fill(self, template: str, index: Index, answer: str = "") -> str:
        node = index.nodes[self.node]
        return template.format(
            node=node.label,
            title=node.title,
            about=", ".join(node.about),
            partner=index.nodes[self.partner].title if self.partner else "",
            answer=answer,
        )


@dataclass(eq=False)
class Link:
    """An answer on its way to becoming an edge."""

    task: Task
    label: str
    meaning: Meaning
    question: str
    votes: int
    cutoffs: Cutoffs | None = None
    """Its own scale, if that is not the alphabet's."""
    modality: str | None = None
    grade: str | None = None
    verdict: Verdict | None = None
    condition: str | None = None

    def vote(self) -> None:
        self.votes = min(self.votes + 1, MAX_VOTES)

    def draft(self, index: Index) -> Edge:
        """Its edge, as yet without an id or a target."""
        return Edge(
            id="",
            type=self.task.step(index).edge,
            sources=self.task.sources(index),
            to="",
            modality=self.modality,
            condition=self.condition,
            question=self.question,
            grade=self.grade,
        )
