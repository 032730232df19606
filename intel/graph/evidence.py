"""What speaks for a cause and against it, and the rule by which that moves its link."""

from collections.abc import Set
from typing import NamedTuple

from intel.alphabet.model import Alphabet, Evidence
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Node


class Bearing(NamedTuple):
    """Each edge joins the cause to a finding, or to a sign that someone has looked for."""

    support: tuple[Edge, ...] = ()
    against: tuple[Edge, ...] = ()

    @property
    def balance(self) -> int:
        return len(self.support) - len(self.against)


NONE = Bearing()


def evidence_rules(graph: Graph) -> Evidence | None:
    """Those of its alphabet, if the graph asks for causes."""
    return graph.alphabet.evidence if graph.scene.direction == "causes" else None


def bearing_on(cause: str, index: Index, confirmed: Set[str], refuted: Set[str]) -> Bearing:
    if not (rules := index.alphabet.evidence):
        return NONE
    support, against = list[Edge](), list[Edge]()
    sides = {rules.support.edge: support, rules.contradiction.edge: against}
    for edge in index.incoming[cause]:
        if edge.type in sides and refuted.isdisjoint((edge.id, *edge.sources)):
            finding = index.nodes[edge.sources[0]]
            sides[edge.type] += [edge] * (finding.given or finding.id in confirmed)
    for edge in index.outgoing[cause]:
        if edge.type == rules.sign and edge.id not in refuted:
            support += [edge] * (edge.to in confirmed)
            against += [edge] * (edge.to in refuted)
    return Bearing(tuple(support), tuple(against))


def moved(modality: str, bearing: Bearing, alphabet: Alphabet) -> str:
    if not (alphabet.evidence and bearing.balance):
        return modality
    ladder, weight = alphabet.evidence.ladder, alphabet.weight
    if bearing.balance < 0:
        return min(modality, ladder[0], key=weight)
    above = [rung for rung in ladder if weight(rung) > weight(modality)]
    return [modality, *above][: alphabet.evidence.rungs * bearing.balance + 1][-1]


def findings_of(graph: Graph, index: Index) -> list[Node]:
    """All that is known besides the symptom, the latest first."""
    if graph.scene.direction != "causes":
        return []
    scene, fact = graph.scene, graph.alphabet.roles.fact
    told = " ".join((scene.scene, *scene.facts))
    reported = {said.target: len(told) + n for n, said in enumerate(graph.observations)}
    known = (node for node in index.nodes.values() if node.given and node.type == fact)
    return sorted(
        (node for node in known if node.id not in graph.frame.starts),
        key=lambda node: (-reported.get(node.id, told.find(node.quote or node.label)), node.id),
    )
