"""The rows of a worksheet that no person wrote."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from intel.alphabet import columns
from intel.graph import rows
from intel.graph.model import Graph, titled
from intel.graph.rows import Cells
from intel.reports.chains import measures, shown, verb
from intel.reports.export.failures import Chain, Chains, Nodes
from intel.reports.export.ratings import Ratings
from intel.reports.export.subject import Subject
from intel.reports.export.trails import Trails
from intel.reports.export.whole_rows import WholeRows
from intel.text import digest, one_line

DEFAULT_TOP = 1000


class Shown(NamedTuple):
    key: str
    cells: Cells
    chain: Chain | None = None
    """If the model drafted it."""
    stored: tuple[tuple[str, str], ...] = ()
    """If a person wrote it."""


def cell_text(graph: Graph, label: str, about: tuple[str, ...]) -> str:
    """In a system, the row's item already says what a label is about."""
    return label if graph.frame.parts else titled(label, about)


def row_id(of: object) -> str:
    return f"FM-{digest(of, 8)}"


class Drafted:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._chains = Chains(subject.graph, subject.paths)
        self._ratings = Ratings(subject)
        self._title = cache(subject.title)
        self._trails = Trails(subject.paths, self._title, self._chains.backward)
        self._measures = cache(self._measures_of)
        self._cell = cache(self._cell_of)
        observations = subject.graph.observations
        self._owned = {said.target for said in observations if said.owner}
        self._in_rows = {
            said.target for said in observations if said.row or said.author == rows.AUTHOR
        }

    def rows(self, top: int | None) -> Iterator[Shown]:
        is_system, rated = bool(self._subject.structure.parts), self._ratings.nodes
        if is_system:
            chains = WholeRows(self._subject).chains(top)
        else:
            chains = self._chains.to([*self._subject.conclusions[: top or DEFAULT_TOP], *rated])
        chains += map(self._chains.alone, self._ratings.without_place(chains))
        chains = [chain for chain in chains if not self._is_written(chain)]
        if not is_system:
            chains.sort(key=lambda c: (c.confidence.copy_negate(), c.failures, c.effects, c.causes))
        return map(self._row, chains)

    def _is_written(self, chain: Chain) -> bool:
        links = chain.links[-1:] if chain.things else chain.links
        return self._in_rows.issuperset([link.id for link in links] or chain.failures)

    def _row(self, chain: Chain) -> Shown:
        roles = self._subject.graph.alphabet.roles
        name = row_id([chain.failures, [link.id for link in chain.links]])
        texts = [
            name,
            _listed(self._items(chain)),
            *map(self._together, (chain.failures, chain.causes, chain.effects)),
            _listed(self._measures_on(chain, roles.prevention)),
            _listed(self._measures_on(chain, roles.detection)),
            *(str(number or "") for number in self._ratings.of(chain)),
            shown(chain.confidence),
            _listed(self._trails.conditions(chain)),
            self._trails.path(chain),
        ]
        owners = (
            self._subject.observed.about(node).owner for node in chain.nodes if node in self._owned
        )
        cells = dict(zip(columns.STANDARD, texts, strict=False))
        cells |= self._of_a_system(chain) if self._subject.structure.parts else {}
        return Shown(
            name, cells | {columns.OWNER: _listed([one_line(o) for o in owners if o])}, chain
        )

    def _of_a_system(self, chain: Chain) -> Cells:
        index, structure = self._subject.index, self._subject.structure
        functions = [one_line(structure.function(part)) for part in chain.things]
        cells = {
            columns.FUNCTION: _listed(list(filter(None, functions))),
            columns.END_EFFECT: self._together(chain.ends),
        }
        system = index.alphabet.system
        for link in chain.links[:1] if len(chain.failures) == 1 else ():
            between = [node for node in link.sources if node not in structure.parts]
            texts = {
                columns.PROPERTY: self._together(tuple(between)),
                columns.LINK: verb(link.type),
            }
            own = system.columns if system else ()
            cells |= {one.heading: texts[one.holds] for one in own if one.holds in texts}
        return cells

    def _together(self, nodes: Nodes) -> str:
        return " + ".join(map(self._cell, nodes))

    def _cell_of(self, name: str) -> str:
        node = self._subject.index.nodes[name]
        return one_line(cell_text(self._subject.graph, node.label, node.about))

    def _measures_on(self, chain: Chain, role: str | None) -> list[str]:
        return [text for node in chain.nodes for text in self._measures(node, role)]

    def _measures_of(self, node: str, role: str | None) -> list[str]:
        links = measures(self._subject.index, self._subject.observed, node, role)
        return [self._together((link.to,)) for link in links]

    def _items(self, chain: Chain) -> list[str]:
        if chain.things:
            return list(map(self._title, chain.things))
        nodes = self._subject.index.nodes
        for column in (chain.failures, chain.causes, chain.effects):
            if names := [one_line(name) for node in column for name in nodes[node].about]:
                return names
        return []


def _listed(texts: list[str]) -> str:
    return "; ".join(dict.fromkeys(texts))
