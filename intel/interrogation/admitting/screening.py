"""Why an item of a reply is no answer. The reasons are shown by `intel explain --question`."""

from collections.abc import Sequence
from itertools import permutations

from intel.graph.evidence import evidence_rules
from intel.graph.index import Index
from intel.graph.model import Graph, Node
from intel.interrogation.asking.replies import ARROW
from intel.labels.sameness import wording
from intel.labels.words import content, is_negated

RETOLD = 3
RULED_OUT = "The scene rules it out."


class Screen:
    def __init__(self, graph: Graph, index: Index) -> None:
        scene = graph.scene
        self._stated = [node.label for node in index.nodes.values() if node.given]
        self._ruled_out = list(map(content, scene.ruled_out))
        self._looks_back = scene.direction == "causes"
        self._has_evidence = bool(evidence_rules(graph))
        self._names = content(" ".join(node.label for node in index.participants()))
        self._told = told = content(" ".join((scene.scene, scene.goal, *scene.facts)))
        manners = (
            graph.alphabet.wording.lists,
            *(one.manner for one in graph.alphabet.operators.values()),
        )
        replies = (one.reply for manner in manners if manner for one in manner.examples)
        lines = (line.rpartition(": ")[2] for reply in replies for line in reply.split("\n"))
        self._examples = {content(line) for line in lines if not content(line) <= told}

    def objection(
        self, label: str, premises: Sequence[Node], *, is_name: bool, is_a_line: bool
    ) -> str | None:
        """A name or a line of a form may be taken from the scene. All else must add to it."""
        if not content(label):
            return "It says nothing."
        if ARROW.search(label):
            return "It is a chain, and one item was asked for."
        if content(label) in self._examples:
            return "It repeats the prompt's example."
        if any(stems <= content(label) for stems in self._ruled_out) and not is_negated(label):
            return RULED_OUT
        if any(wording(label) == wording(node.label) for node in premises):
            return "It repeats what was asked about."
        if is_a_line and any(
            content(label) <= content(node.label) | self._names for node in premises
        ):
            return "It adds nothing to what was asked about."
        if self._has_evidence and not all(
            _tells_apart(label, *two) for two in permutations(premises, 2)
        ):
            return "It does not name both causes."
        may_quote = is_name or is_a_line
        if not may_quote and any(_only_quotes(label, text) for text in self._stated):
            return "It repeats the scene."
        if not may_quote and self._looks_back and self._retells(label):
            return "It retells the scene, and so explains nothing."
        return None

    def _retells(self, label: str) -> bool:
        """Whether one statement has several of its words, and it adds next to nothing."""
        own = content(label) - self._names
        has_most = (
            len(own & content(text)) >= RETOLD
            for text in self._stated
            if is_negated(text) == is_negated(label)
        )
        return len(own - self._told) <= 1 and any(has_most)


def _only_quotes(label: str, statement: str) -> bool:
    return content(label) <= content(statement) and is_negated(label) == is_negated(statement)


def _tells_apart(label: str, cause: Node, other: Node) -> bool:
    """Whether it has a word of the cause that the other lacks."""
    return bool(content(label) & (content(cause.label) - content(other.label)))
