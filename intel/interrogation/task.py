"""One expansion: an operator's question, and its completeness round, put to a node."""

from dataclasses import dataclass
from typing import NamedTuple

from intel.alphabet.model import Cutoffs, Operator, Step
from intel.graph.index import Index
from intel.interrogation.merging import Meaning

MAX_ANSWERS = 4
"""How many items of one reply are taken."""
ROUNDS_COST = 4
"""Two rounds, each of which may have to be asked twice."""
EXPANSION_COST = ROUNDS_COST + 2 * MAX_ANSWERS
"""The most that an expansion needs: its rounds, and a grade for each answer."""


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


@dataclass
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
    condition: str | None = None
