"""The parts of a system, and which of them each node belongs to."""

from collections import defaultdict
from functools import cached_property

from intel.alphabet import columns
from intel.graph.confidence import BestPaths
from intel.graph.goal import Goal
from intel.graph.model import Edge, FramePart, Graph
from intel.graph.rows import latest_rows


class Structure:
    """It has no parts unless the frame is that of a system."""

    def __init__(self, graph: Graph, paths: BestPaths) -> None:
        self._graph = graph
        self._paths = paths
        self._index = index = paths.index
        self._goal = Goal(graph.frame, index)
        self.parts = {part.node: part for part in graph.frame.parts if part.node in paths.support}
        """The whole comes first."""
        self.whole = next(iter(self.parts), "")
        thing = index.alphabet.roles.participant
        for node in (index.nodes[edge.to] for edge in index.outgoing.get(self.whole, ())):
            if node.type == thing and node.origin == "observation" and node.id in paths.support:
                self.parts.setdefault(node.id, FramePart(node.id, self.whole))

    def owner(self, node: str) -> str:
        """The part that a node's best path starts at, or else the one that it is about."""
        return (self._owners.get(node) or self._named_by(node)) if self.parts else ""

    def failures(self, part: str) -> list[Edge]:
        """The links to its failures that are not folded, best first."""
        return self._failures.get(part, [])

    def function(self, part: str) -> str:
        return self.parts[part].function or self._written_functions.get(part, "")

    @cached_property
    def _owners(self) -> dict[str, str]:
        owners = {part: part for part in self.parts}
        for node, support in sorted(self._paths.support.items(), key=lambda item: item[1].length):
            if node not in owners:
                source = support.edge.sources[0] if support.edge else self.whole
                owners[node], named = owners[source], self._named_by(node)
                # Asked about one part, a model may name the failure of another.
                is_elsewhere = self._index.nodes[source].label not in self._index.nodes[node].about
                if source == self.whole or (
                    source in self.parts and is_elsewhere and named != self.whole
                ):
                    owners[node] = named
        return owners

    def _named_by(self, node: str) -> str:
        named = (self._by_name.get(name) for name in self._index.nodes[node].about)
        return next((part for part in named if part and part != self.whole), self.whole)

    @cached_property
    def _by_name(self) -> dict[str, str]:
        return {self._index.nodes[part].label: part for part in self.parts}

    @cached_property
    def _failures(self) -> dict[str, list[Edge]]:
        failures, paths = defaultdict[str, list[Edge]](list), self._paths
        for node in paths.answers() if self.parts else ():
            into = [one for one in self._index.incoming[node] if paths.through(one)]
            into.sort(key=lambda one: (one != paths.support[node].edge, one.id))
            failures[self.owner(node)] += [one for one in into if self._goal.is_failure(one)][:1]
        return failures

    @cached_property
    def _written_functions(self) -> dict[str, str]:
        return {
            self.owner(said.target): function
            for said in reversed(latest_rows(self._graph.observations).values())
            if said.row and said.target in self._index.nodes
            if (function := dict(said.row.cells).get(columns.FUNCTION))
        }
