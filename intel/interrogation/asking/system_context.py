"""The context block in a system: one part and its neighbours, however many parts there are."""

from collections import defaultdict

from intel.alphabet.model import SystemHeadings
from intel.graph.confidence import BestPaths
from intel.graph.model import Graph
from intel.graph.structure import Structure
from intel.interrogation.asking.context import Context, lines
from intel.interrogation.asking.neighbours import Neighbours
from intel.interrogation.scene.statements import statements
from intel.labels.mentions import Participants
from intel.labels.words import shortened

MAX_GENERAL = 4
"""Statements about the whole."""
MAX_OWN = 2
"""Statements about a part."""
MAX_NAMED = 12
MAX_TEXT = 400


def context_of(graph: Graph, paths: BestPaths) -> Context:
    system, structure = graph.alphabet.system, Structure(graph, paths)
    if system and structure.parts:
        return SystemContext(graph, paths, structure, system.headings)
    return Context(graph, paths)


class SystemContext(Context):
    def __init__(
        self, graph: Graph, paths: BestPaths, structure: Structure, headings: SystemHeadings
    ) -> None:
        super().__init__(graph, paths)
        self._own_headings = headings
        self._structure = structure
        self._neighbours = Neighbours(structure, paths.index)
        parts = {self._label(part): part for part in structure.parts if part != structure.whole}
        names, scene = Participants(parts), graph.scene
        self._told: defaultdict[str, list[str]] = defaultdict(list)
        for place, text in enumerate([*statements(scene), *scene.facts]):
            named = [parts[name] for name in names.mentioned(text)]
            for part in named if named and place else [structure.whole, *named]:
                self._told[part].append(shortened(f"{text.rstrip('.')}.", MAX_TEXT))
        general = self._told.pop(structure.whole, [])[:MAX_GENERAL]
        self._setting = lines(
            (self._headings.scene, " ".join(general)),
            (self._headings.ruled_out, "; ".join(scene.ruled_out[:MAX_NAMED])),
        )

    def setting(self, *premises: str) -> str:
        owners = dict.fromkeys(map(self._structure.owner, premises))
        return self._setting + "".join(map(self._about, owners))

    def frame(self, *premises: str) -> str:
        return self.setting(*premises)

    def block(self, node: str, *others: str) -> str:
        """Where a part's failures are asked for, it names those that people have listed."""
        found = (self._index.nodes[link.to] for link in self._structure.failures(node))
        listed = [one.label for one in found if one.origin == "observation"][:MAX_NAMED]
        return self.setting(node, *others) + lines((self._own_headings.listed, "; ".join(listed)))

    def _about(self, part: str) -> str:
        structure, headings = self._structure, self._own_headings
        if part == structure.whole:
            inside = [name for name, one in structure.parts.items() if one.within == part]
            return lines((self._headings.participants, self._names(inside)))
        told = [shortened(structure.function(part), MAX_TEXT), *self._told[part][:MAX_OWN]]
        sentences = dict.fromkeys(f"{text.rstrip('.')}." for text in told if text)
        within = structure.parts[part].within
        return lines(
            (headings.part, " ".join([f"{self._label(part)}.", *sentences])),
            (headings.within, self._label(within) if within in structure.parts else ""),
            (headings.neighbours, self._names(self._neighbours.of(part))),
        )

    def _names(self, parts: list[str]) -> str:
        return ", ".join(map(self._label, parts[:MAX_NAMED]))

    def _label(self, part: str | None) -> str:
        return self._index.nodes[str(part)].label
