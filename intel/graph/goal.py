"""Which nodes answer the goal."""

from functools import cached_property

from intel.graph.index import Index
from intel.graph.model import Edge, Frame, Node


class Goal:
    def __init__(self, frame: Frame, index: Index) -> None:
        self._index = index
        self._subject = set(frame.subject)
        self._is_system = bool(frame.parts)
        self.starts = [start for start in frame.starts if start in index.nodes]
        self.start_nodes = [index.nodes[start] for start in self.starts]
        self.victims = self._subject - {start.label for start in self.start_nodes}
        """Those that things happen to, where the parse starts from something else."""

    @cached_property
    def involved(self) -> set[str]:
        """Every participant, where the goal asks what can go wrong and does not say with what."""
        things = {node.id for node in self._index.participants()}
        is_open = not (self._subject or self._is_system) and things.issuperset(self.starts)
        return things if is_open else set()

    def is_answered_by(self, node: Node) -> bool:
        if node.given or node.type not in self._index.alphabet.roles.conclusions:
            return False
        if self._is_system:  # the cause and the effects of a failure are its details
            into = self._index.incoming[node.id]
            is_own_kind = node.type != self._index.alphabet.roles.fact
            return is_own_kind or any(one.sources[1:] or self.is_failure(one) for one in into)
        if not self._subject or self.concerns(node):
            return True
        # What goes wrong with a thing includes the failures of its parts, and what follows.
        sources = (source for edge in self._index.incoming[node.id] for source in edge.sources)
        return not self.victims and any(map(self.belongs, sources))

    def is_failure(self, link: Edge) -> bool:
        """Whether it leads from a thing to something that goes wrong with it."""
        index, roles = self._index, self._index.alphabet.roles
        source, target = (index.nodes[end].type for end in (link.sources[0], link.to))
        is_from_thing = source not in (roles.fact, *roles.conclusions)
        return is_from_thing and target in roles.conclusions and index.carries_confidence(link)

    def concerns(self, node: Node) -> bool:
        return not self._subject.isdisjoint(node.about)

    def belongs(self, name: str) -> bool:
        """Whether a node is the subject, a part of it, or something that befalls it."""
        node, into = self._index.nodes[name], self._index.incoming[name]
        is_part = any(edge.sources[0] in self.starts for edge in into)
        return node.answers_goal or self.concerns(node) or is_part
