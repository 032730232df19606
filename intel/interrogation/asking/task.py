"""One expansion: an operator's question, and its completeness round, put to a node."""

from decimal import Decimal
from typing import Literal, NamedTuple

from intel.alphabet.model import Operator, Step
from intel.graph.confidence import Support
from intel.graph.index import Index
from intel.graph.model import Question
from intel.graph.scene import Limits

ROUNDS = 2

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
    """What it is aimed at, the other premise of an interaction, or the member of a class."""
    angle: str = ""

    @classmethod
    def of(cls, asked: Question) -> Task:
        return cls(asked.operator, asked.node or "", asked.partner or "", asked.angle or "")

    def declared(self, index: Index) -> Operator:
        return index.alphabet.operators[self.operator]

    def comes_down(self, index: Index) -> bool:
        """Whether this is the half of a lift that is put to the class."""
        operator = self.declared(index)
        return operator.down is not None and index.nodes[self.node].type == operator.answers

    def step(self, index: Index) -> Step:
        operator = self.declared(index)
        return operator.down if operator.down and self.comes_down(index) else operator

    def sources(self, index: Index) -> tuple[str, ...]:
        is_pair = self.declared(index).kind == "interact"
        return (self.node, self.partner) if is_pair else (self.node,)

    def premises(self, index: Index) -> tuple[str, ...]:
        """What its answers follow from: the sources, or the member that a lift comes down to."""
        return (self.partner,) if self.comes_down(index) else self.sources(index)
