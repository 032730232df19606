"""The goal as a gradient: which nodes answer it, and how strongly it pulls on each branch.

The pull is read off the graph. Asked whether a node bears on the goal, a small model does no
better than chance.
"""

from intel.graph.index import Index
from intel.graph.model import Node
from intel.graph.scene import Scene
from intel.interrogation.english import gist, listed, words
from intel.interrogation.merging import Cast
from intel.interrogation.seeding import sentences

DRIFT = 0.7
"""What a branch keeps of its pull at each step that touches nothing the goal names."""
BACKGROUND = 0.25
"""The pull on what the scene mentions only in passing."""


class Goal:
    def __init__(self, scene: Scene, index: Index, cast: Cast) -> None:
        self._conclusion_types = index.alphabet.roles.conclusions
        self._looks_back = scene.direction == "causes"
        # Any cause answers a why, whoever it is about.
        self.focus = () if self._looks_back else cast.mentioned(scene.goal)
        told = sentences(scene.scene)
        asked = set(gist(scene.goal)) if self._looks_back else set()
        # The event in question is the one that the goal names, or else the last one told.
        event = max(reversed(told), key=lambda sentence: len(asked & set(gist(sentence))))
        points_at_event = not listed("pointing").isdisjoint(words(scene.goal))
        subjects = set()
        if not self._looks_back and not points_at_event:
            subjects = {name for sentence in told for name in cast.mentioned(sentence)[:1]}
        self._starts = {
            node.id
            for node in index.nodes.values()
            if node.label in subjects
            or (node.quote == event and node.type == index.alphabet.roles.fact)
        }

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
