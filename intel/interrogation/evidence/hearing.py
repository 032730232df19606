"""Linking findings and signs to the causes that they bear on.

A small model says Yes to most causes that fit the symptom, whatever the finding. It does far better
at naming the fault behind a finding. So a finding supports only what it brought to mind.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from intel.alphabet.model import GRADE, Evidence, Example, Manner
from intel.graph.checks import open_causes, signs_of
from intel.graph.confidence import BestPaths
from intel.graph.evidence import findings_of
from intel.graph.gate import admit
from intel.graph.ids import minted
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Node, Question
from intel.graph.observed import Observed
from intel.interrogation.asking.examiner import Examiner
from intel.interrogation.asking.prompts import Prompts, yes_or_no
from intel.interrogation.evidence.contradictions import MOST_REQUESTS, Contradictions, Pair
from intel.interrogation.evidence.sifting import is_reported, sifting, telling
from intel.interrogation.evidence.suggestions import Suggestion, Suggestions
from intel.interrogation.scene.cues import MOST_FINDINGS
from intel.labels.words import content

LEADERS = 3
WATCHED = 10
"""So many causes are held against each finding that has a word in common with them."""
SURE = 0.98
"""The odds of Yes that count."""
_SUREST = 0.998
"""Differences beyond this are noise."""


class Hearing:
    def __init__(self, graph: Graph, index: Index, examiner: Examiner, rules: Evidence) -> None:
        self._graph = graph
        self._index = index
        self._examiner = examiner
        self._rules = rules
        self._observed = Observed(graph.observations)
        self._contradictions = Contradictions(index, examiner, rules.contradiction)

    @property
    def wanted(self) -> int:
        """The requests for the checks, and for the findings that have not been asked about."""
        asked = {one.node for one in self._examiner.questions.values() if one.operator == GRADE}
        new = sum(node.id not in asked for node in findings_of(self._graph, self._index))
        return self._rules.budget * (min(new, MOST_FINDINGS) + 1)

    def sift(self, spare: int) -> None:
        prompts = sifting(self._graph, self._index, self._rules)[:spare]
        self._examiner.settled(dict(enumerate(prompts)))

    def find_support(self, paths: BestPaths, prompts: Prompts, spare: int) -> set[str]:
        """The causes that it moves, within `spare` requests."""
        agreed, doubtful = dict[Pair, Question](), list[Pair]()
        for finding, one in islice(
            self._unheard(paths, prompts), max(spare, 0) // (1 + MOST_REQUESTS)
        ):
            if one.is_news:
                agreed[finding.id, one.cause] = one.question
            elif is_reported(finding, self._graph):  # any other may be mere setting
                doubtful.append((finding.id, one.cause))
        agreed |= {p: one for p, one in self._put(doubtful, "support").items() if _yes(one) >= SURE}
        # The model takes a finding for a sign of its very opposite, if their words are alike.
        clashing = self._contradictions.among(list(agreed))
        borne_out = {pair: one for pair, one in agreed.items() if pair not in clashing}
        sunk = self._link(self._rules.contradiction.edge, clashing)
        return sunk | self._link(self._rules.support.edge, borne_out)

    def unchecked(self, paths: BestPaths, spare: int) -> list[Pair]:
        """What may hold a contradiction, within `spare` requests. More comes as causes sink."""
        nodes = self._index.nodes
        watched = [cause for cause in paths.answers()[:WATCHED] if paths.support[cause].edge]
        findings = telling(self._graph, self._index, self._examiner.questions)
        pairs = [
            (finding.id, cause)
            for place, cause in enumerate(watched)
            for finding in findings
            if paths.bearing(cause).balance >= 0
            if content(finding.label) & content(nodes[cause].label)
            or (place < LEADERS and is_reported(finding, self._graph))
        ]
        fresh = [pair for pair in pairs if not self._contradictions.was_asked(pair)]
        return fresh[: max(spare, 0) // MOST_REQUESTS]

    def find_contradictions(self, pairs: Sequence[Pair]) -> set[str]:
        """The causes that met one."""
        return self._link(self._rules.contradiction.edge, self._contradictions.among(pairs))

    def share_signs(self, paths: BestPaths, causes: Iterable[str], spare: int) -> None:
        """Link the new signs of these causes to each rival that would show them as surely."""
        leaders = open_causes(paths, self._observed)[:LEADERS]
        owners = {edge.to: cause for cause in causes for edge in signs_of(cause, paths)}
        pairs = [(sign, one) for sign in owners for one in dict.fromkeys([owners[sign], *leaders])]
        answers = self._put(pairs[: max(spare, 0)], "sign")
        for (sign, cause), answer in answers.items():
            if (own := answers.get((sign, owners[sign]))) and _yes(answer) >= max(SURE, _yes(own)):
                self._link(self._rules.sign, {(cause, sign): answer})

    def _unheard(self, paths: BestPaths, prompts: Prompts) -> Iterator[tuple[Node, Suggestion]]:
        """What the findings without support suggest. A link that someone deleted stays out."""
        index, kind, leaders = self._index, self._rules.support.edge, paths.answers()[:LEADERS]
        suggestions = Suggestions(paths, self._examiner, prompts)
        for finding in telling(self._graph, index, self._examiner.questions):
            if all(edge.type != kind for edge in index.outgoing[finding.id]):
                for one in suggestions.of(finding.id, leaders):
                    if not self._contradictions.was_asked((finding.id, one.cause)):
                        yield finding, one

    def _put(self, pairs: Sequence[Pair], angle: str) -> dict[Pair, Question]:
        """Whether each finding or sign is typical of its cause."""
        support, prompts = self._rules.support, {}
        wording = support.question.format
        examples = tuple(
            Example(wording(finding=one.finding, cause=one.cause), "Yes" if one.supports else "No")
            for one in support.examples
        )
        manner = Manner(instruction=support.instruction, examples=examples)
        for pair in pairs:
            finding, cause = (self._index.nodes[name].label for name in pair)
            prompts[pair] = yes_or_no(
                GRADE, manner, wording(finding=finding, cause=cause), *pair, angle
            )
        return self._examiner.scored(prompts)

    def _link(self, edge_type: str, found: Mapping[Pair, Question]) -> set[str]:
        """The ends of the edges. One that is there already stays as it is."""
        modality = self._rules.ladder[-1]
        for (source, to), asked in found.items():
            edge = Edge(
                id="",
                type=edge_type,
                sources=(source,),
                to=to,
                modality=modality,
                question=asked.id,
            )
            admit(self._index, minted(edge), self._index.nodes[to])
        return {to for _, to in found}


def _yes(answer: Question) -> float:
    return min(answer.score or 0, _SUREST)
