"""A system's failures, part by part, each with a cause and with its effects up to the whole."""

from collections.abc import Iterator
from itertools import product

from intel.graph.confidence import EXACT
from intel.graph.model import Edge
from intel.reports.export.failures import Chain, backward_types
from intel.reports.export.subject import Subject


class WholeRows:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._structure = subject.structure
        self._index, self._paths = subject.index, subject.paths
        self._backward = backward_types(subject.graph)
        self._remarked = {said.target for said in subject.graph.observations}

    def chains(self, top: int | None) -> list[Chain]:
        """Those of the `top` conclusions, or else of the failures that have been gone into."""
        wanted = set(self._subject.conclusions[:top] if top else self._subject.conclusions)
        wanted -= set() if top else set(self.bare())
        whole, *parts = self._structure.parts
        chains = [
            chain
            for part in (*parts, whole)
            for link in self._structure.failures(part)
            if link.to in wanted
            for chain in self._of_failure(part, link)
        ]
        joint = (self._paths.support[node].edge for node in self._subject.conclusions)
        return chains + [self._joint(e) for e in joint if e and e.sources[1:] and e.to in wanted]

    def bare(self) -> Iterator[str]:
        """The failures with neither cause nor effect, of the parts that have better ones."""
        for part in self._structure.parts:
            failures = [link.to for link in self._structure.failures(part)]
            bare = [
                node
                for node in failures
                if not any(map(self._is_detail, self._index.outgoing[node]))
            ]
            if len(bare) < len(failures):
                yield from (node for node in bare if node not in self._remarked)

    def _of_failure(self, part: str, link: Edge) -> Iterator[Chain]:
        failure, causes = link.to, self._onward(link.to, backward=True)
        if not causes and any(e.type in self._backward for e in self._index.outgoing[failure]):
            return  # each of its rows was marked wrong
        effects = self._onward(failure, backward=False)
        lacking: list[Edge | None] = [None]
        for cause, effect in product(causes or lacking, effects or lacking):
            links = tuple(filter(None, (link, effect, cause)))
            confidence = self._paths.support[failure].confidence
            if links[1:]:
                confidence = EXACT.multiply(confidence, self._index.weight(links[-1]))
            yield Chain(
                things=(part,),
                causes=(cause.to,) if cause else (),
                failures=(failure,),
                effects=(effect.to,) if effect else (),
                links=links,
                confidence=confidence,
                ends=(self._end_of(effect),) if effect else (),
            )

    def _joint(self, link: Edge) -> Chain:
        causes = (e.to for node in link.sources for e in self._onward(node, backward=True)[:1])
        return Chain(
            things=tuple(map(self._structure.owner, link.sources)),
            causes=tuple(causes),
            failures=link.sources,
            effects=(link.to,),
            links=(link,),
            confidence=self._paths.support[link.to].confidence,
            ends=(link.to,),
        )

    def _end_of(self, effect: Edge) -> str:
        """Rows may share an effect, so the way on is the one that the same reply gave."""
        steps = [effect]
        for step in steps:
            onward = self._onward(step.to, backward=False)
            same = (e for e in onward if e.tally.keys() & effect.tally.keys() or not e.tally)
            steps += [edge for edge in same if edge not in steps][:1]
        return steps[-1].to

    def _onward(self, node: str, *, backward: bool) -> list[Edge]:
        """Best first, and of equals that of the first round."""
        links = (
            edge
            for edge in self._index.outgoing[node]
            if self._is_detail(edge) and self._paths.is_open(edge)
            if (edge.type in self._backward) == backward
        )
        return sorted(links, key=lambda e: (-self._index.weight(e), self._round(e), e.id))

    def _is_detail(self, edge: Edge) -> bool:
        return not edge.sources[1:] and self._index.carries_confidence(edge)

    def _round(self, edge: Edge) -> int:
        asked = self._subject.questions.get(edge.question or "")
        return asked.round if asked else 0
