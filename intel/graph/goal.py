"""Which nodes answer the goal."""

from intel.graph.index import Index
from intel.graph.model import Frame, Node


class Goal:
    def __init__(self, frame: Frame, index: Index) -> None:
        self._index = index
        self._subject = set(frame.subject)
        self.starts = [start for start in frame.starts if start in index.nodes]
        self.start_nodes = [index.nodes[start] for start in self.starts]
        self.victims = self._subject - {start.label for start in self.start_nodes}
        """Those that things happen to, where the parse starts from something else."""

    def is_answered_by(self, node: Node) -> bool:
        if node.given or node.type not in self._index.alphabet.roles.conclusions:
            return False
        if not self._subject or self.concerns(node):
            return True
        # What goes wrong with a thing includes the failures of its parts, and what follows.
        sources = (source for edge in self._index.incoming[node.id] for source in edge.sources)
        return not self.victims and any(map(self.belongs, sources))

    def concerns(self, node: Node) -> bool:
        return not self._subject.isdisjoint(node.about)

    def belongs(self, name: str) -> bool:
        """Whether a node is the subject, a part of it, or something that befalls it."""
        node, into = self._index.nodes[name], self._index.incoming[name]
        is_part = any(edge.sources[0] in self.starts for edge in into)
        return node.answers_goal or self.concerns(node) or is_part
