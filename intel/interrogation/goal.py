"""The goal as a gradient: which nodes answer it, and how strongly it pulls on each branch.

The pull is read off the graph. Asked whether a node bears on the goal, a small model does no
better than chance.
"""

from collections.abc import Sequence

from intel.alphabet.model import Alphabet
from intel.graph.model import Node
from intel.graph.scene import Scene
from intel.interrogation.english import gist, listed, words
from intel.interrogation.merging import Cast

DRIFT = 0.7
"""What a branch keeps of its pull at each step that touches nothing the goal names."""
BACKGROUND = 0.25
"""The pull on what the scene mentions only in passing."""


class Goal:
    def __init__(self, scene: Scene, alphabet: Alphabet, cast: Cast, given: Sequence[Node]) -> None:
        """`given` holds the statements in the scene's order."""
        self._conclusion_types = alphabet.roles.conclusions
        self._looks_back = scene.direction == "causes"
        # Any cause answers a why, whoever it is about.
        self.focus = () if self._looks_back else cast.mentioned(scene.goal)
        facts = [node for node in given if node.type == alphabet.roles.fact]
        stated = [fact for fact in facts if fact.quote not in scene.facts] or facts
        asked = set(gist(scene.goal)) if self._looks_back else set()
        self._event = max(reversed(stated), key=lambda fact: len(asked & set(gist(fact.label))))
        points_at_event = not listed("pointing").isdisjoint(words(scene.goal))
        subjects = {name for fact in stated for name in cast.mentioned(fact.label)[:1]}
        self._starts = {self._event.id}
        if not self._looks_back and not points_at_event:
            self._starts |= {node.id for node in given if node.label in subjects}

    def is_answered_by(self, node: Node) -> bool:
        is_outcome = node.type in self._conclusion_types and not node.given
        return is_outcome and (not self.focus or self._touches(node))

    def pull(self, node: Node, inherited: float) -> float:
        """`inherited` is the pull on the node before this one on its best path."""
        if node.given:
            if node.id in self._starts:
                return 1
            # The causes of the scene's other statements are not what was asked.
            return 0 if self._looks_back else BACKGROUND
        if not self.focus:
            return inherited
        if not self._touches(node):
            return inherited * DRIFT
        return min(1, inherited / DRIFT**2) if node.answers_goal else inherited

    def _touches(self, node: Node) -> bool:
        return any(name in self.focus for name in node.about)
