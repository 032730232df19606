"""Why an item of a reply is no answer. The reasons are shown by `intel explain --question`."""

import re
from collections.abc import Iterable

from intel.graph.index import Index
from intel.graph.model import Graph, Node
from intel.labels.sameness import wording
from intel.labels.words import content, is_negated

ARROW = re.compile(r" (?:-+>|=>|\u2192) ")
RULED_OUT = "The scene rules it out."


class Screen:
    def __init__(self, graph: Graph, index: Index) -> None:
        scene = graph.scene
        self._stated = [node.label for node in index.nodes.values() if node.given]
        self._ruled_out = list(map(content, scene.ruled_out))
        told = content(" ".join((scene.scene, scene.goal, *scene.facts)))
        lines = (
            line for one in graph.alphabet.wording.lists.examples for line in one.reply.split("\n")
        )
        self._examples = {content(line) for line in lines if not content(line) <= told}

    def objection(self, label: str, premises: Iterable[Node], *, is_name: bool) -> str | None:
        """A name may be taken from the scene. A statement must add to it."""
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
        if not is_name and any(_only_quotes(label, text) for text in self._stated):
            return "It repeats the scene."
        return None


def _only_quotes(label: str, statement: str) -> bool:
    return content(label) <= content(statement) and is_negated(label) == is_negated(statement)
