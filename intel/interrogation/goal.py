"""The goal as a gradient: which nodes answer it, and how strongly it pulls on each branch.

The pull is read off the graph. Asked whether a node bears on the goal, a small model does no
better than chance.
"""

import re
from collections.abc import Sequence

from intel.graph.index import Index
from intel.graph.model import Node
from intel.graph.scene import Scene
from intel.interrogation.english import any_of, gist, listed, stems_of, words
from intel.interrogation.merging import Cast
from intel.interrogation.seeding import sentences

DRIFT = 0.7
"""What a branch keeps of its pull at each step that does not bring it to the goal."""
BACKGROUND = 0.25
"""The pull on what the scene mentions only in passing."""

# "In a shed" and "on the floor" say where things are, not what acts.
_PLACE = re.compile(
    rf"{any_of('places')} {any_of('articles')}(?: (?!{any_of('prepositions')})[\w-]+){{1,2}}",
    re.IGNORECASE,
)
# What befalls "the mast of a boat" befalls the boat.
_PART_OF = re.compile(
    rf"{any_of('articles')} ((?:[\w-]+ ){{1,2}})of {any_of('articles')}((?: [\w-]+){{1,2}})",
    re.IGNORECASE,
)


class Goal:
    def __init__(self, scene: Scene, index: Index, cast: Cast) -> None:
        self._cast = cast
        self._roles = index.alphabet.roles
        self._looks_back = scene.direction == "causes"
        asked = re.sub(any_of("linking_verbs"), ",", scene.goal)  # "lead to" names no lead
        # Any cause answers a why, whoever it is about.
        self.focus = () if self._looks_back else cast.mentioned(asked)
        points = not listed("pointing").isdisjoint(words(scene.goal))
        self._is_about_event = self._looks_back or (points and not self.focus)
        self._parts = {
            stem
            for part, whole in _PART_OF.findall(scene.scene)
            if set(cast.mentioned(whole)) & set(self.focus)
            for stem in gist(part)
        }
        told = sentences(scene.scene)
        others = self._others(told)
        # What can happen to a thing comes from the others; what can go wrong with it, from itself.
        is_victim = others and listed("own_faults").isdisjoint(words(scene.goal))
        self.victims = set(self.focus) if is_victim else set()
        self._actors = (others | {*self.focus}) - self.victims

        def relevance(sentence: str) -> int:
            if self._looks_back:
                return len(set(gist(scene.goal)) & set(gist(sentence)))
            return not self._introduces_victim(sentence)

        # The last sentence, unless the goal names another or it only introduces the victim.
        self._event = max(reversed(told), key=relevance)

    def is_answered_by(self, node: Node) -> bool:
        is_outcome = node.type in self._roles.conclusions and not node.given
        return is_outcome and not self._is_stock(node) and self._concerns(node)

    def is_circumstance(self, fact: Node) -> bool:
        """Whether a statement of the scene could change what another event leads to."""
        return self._concerns(fact) and not self._is_stock(fact)

    def is_setting(self, node: Node) -> bool:
        """Whether the scene states this, and the goal does not ask what comes of it."""
        return node.given and node.type == self._roles.fact and not self._is_about_event

    def pull(self, node: Node, before: Sequence[Node], inherited: float) -> float:
        """`before` holds the premises on its best path, and `inherited` the pull on them."""
        if node.given:
            if self.is_start(node):
                return 1
            if self._looks_back:
                return 0  # the causes of the scene's other statements are not what was asked
            if node.type == self._roles.fact and self._introduces_victim(node.label):
                return 0  # it matters only where another branch meets it
            return BACKGROUND**2 if node.label in self.victims else BACKGROUND
        if self._is_stock(node):
            return inherited * BACKGROUND
        if not self.focus:
            return inherited
        # A branch rises where it reaches the goal; what follows from there is an aftermath.
        arrives = self._concerns(node) and not any(one.answers_goal for one in before)
        return self.on_arrival(inherited) if arrives else inherited * DRIFT

    def on_arrival(self, pull: float) -> float:
        """The pull on a step from a node to the goal's participant."""
        return max(pull, min(1, pull / DRIFT**2)) if self.focus else pull

    def is_start(self, node: Node) -> bool:
        if node.type == self._roles.fact:
            # Asked what the setting does to a victim, a model only guesses.
            return node.quote == self._event and not self.victims
        return node.label in self._actors and not self._is_about_event

    def _others(self, told: Sequence[str]) -> set[str]:
        """Who acts, apart from the goal's participants. A place does only if nothing else does."""
        mentioned = self._cast.mentioned
        named = {name for text in told for name in mentioned(_PLACE.sub(",", text))}
        places = {name for text in _PLACE.findall(" ".join(told)) for name in mentioned(text)}
        named -= places - {name for text in told for name in mentioned(text)[:1]}
        others = {name for name in named - {*self.focus} if not self._parts >= set(gist(name))}
        if others or not self.focus:
            return others
        elsewhere = (names for names in map(mentioned, told) if set(names).isdisjoint(self.focus))
        return {name for names in elsewhere for name in names}

    def _introduces_victim(self, sentence: str) -> bool:
        return not self.victims.isdisjoint(self._cast.mentioned(sentence)[:1])

    def _is_stock(self, node: Node) -> bool:
        """Whether it would follow from anything, and anything from it."""
        is_heading = not listed("stock_endings").isdisjoint(words(node.label)[-1:])
        says = self._cast.meaning(node.label).says
        return is_heading or stems_of("stock", "stock_fillers").issuperset(says)

    def _concerns(self, node: Node) -> bool:
        is_named = any(name in self.focus for name in node.about)
        return is_named or not self.focus or not self._parts.isdisjoint(gist(node.label))
