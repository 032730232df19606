"""Putting findings and signs to the leading causes, by closed questions.

A small model says Yes to about half of all such questions. So a finding supports a cause only if
it does so clearly more than the rivals: by the Yes, and by how often it brought that cause to mind.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, median

from intel.alphabet.model import GRADE, Evidence, Example, Manner
from intel.graph.checks import open_causes, signs_of
from intel.graph.confidence import BestPaths
from intel.graph.evidence import findings_of
from intel.graph.gate import admit
from intel.graph.ids import minted
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Question
from intel.graph.observed import Observed
from intel.interrogation.contradictions import MOST_REQUESTS, Contradictions, Pair
from intel.interrogation.cues import MOST_FINDINGS
from intel.interrogation.examiner import Examiner
from intel.interrogation.prompts import Prompt
from intel.interrogation.replies import log_odds
from intel.interrogation.sifting import is_reported, sifting, telling
from intel.labels.likeness import shared_out
from intel.labels.words import content

LEADERS = 3
SUGGESTED = 2
"""The causes that a finding itself brought up, which are heard beside the leaders."""
WATCHED = 10
"""So many causes are held against each finding that has a word in common with them."""
MARGIN = 2
"""Over the middle rival, in log-odds. A suggestion counts as one."""
NEAR = 1
DOUBTFUL = -1
"""Below this, the first wording settles it."""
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
        self._examiner.settled(sifting(self._graph, self._index, self._rules)[:spare])

    def find_support(self, paths: BestPaths, spare: int) -> set[str]:
        """The causes that it moves. Each finding is heard once, within `spare` requests."""
        judgement, leaders = self._rules.support, paths.answers()[:LEADERS]
        affordable = max(spare, 0) // ((LEADERS + SUGGESTED) * len(judgement.questions))
        rivals = {one: self._rivals(one, paths, leaders) for one in self._unheard()[:affordable]}
        pairs = [(finding, cause) for finding in rivals for cause in rivals[finding]]
        odds, supported = self._log_odds(pairs, "support", judgement.questions), {}
        for finding, votes in rivals.items():
            said = {cause: odds[finding, cause] for cause in votes if (finding, cause) in odds}
            scores = {cause: said[cause][0] + votes[cause] for cause in said}
            for cause, (yes, question) in said.items():
                others = [scores[other] for other in scores if other != cause] or [-math.inf]
                if yes >= 0 and scores[cause] >= max(max(others) - NEAR, median(others) + MARGIN):
                    supported[finding, cause] = question
        # The model takes a finding for a sign of its very opposite, if their words are alike.
        clashing = self._contradictions.among(list(supported))
        for pair, question in (supported | clashing).items():
            kind = self._rules.contradiction if pair in clashing else judgement
            self._add(kind.edge, *pair, question)
        return {cause for _, cause in supported}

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
        found = self._contradictions.among(pairs)
        for pair, question in found.items():
            self._add(self._rules.contradiction.edge, *pair, question)
        return {cause for _, cause in found}

    def share_signs(self, paths: BestPaths, causes: Iterable[str], spare: int) -> None:
        """Link the new signs of these causes to each rival that would show them as surely."""
        leaders = open_causes(paths, self._observed)[:LEADERS]
        owners = {edge.to: cause for cause in causes for edge in signs_of(cause, paths)}
        pairs = [(sign, one) for sign in owners for one in dict.fromkeys([owners[sign], *leaders])]
        odds = self._log_odds(pairs[: max(spare, 0)], "sign", self._rules.support.questions[:1])
        for (sign, cause), (score, question) in odds.items():
            if score >= max(2 * MARGIN, odds.get((sign, owners[sign]), (math.inf,))[0]):
                self._add(self._rules.sign, cause, sign, question)

    def _unheard(self) -> list[str]:
        questions = self._examiner.questions
        heard = {one.node for one in questions.values() if one.angle == "support"}
        findings = telling(self._graph, self._index, questions)
        return [node.id for node in findings if node.id not in heard]

    def _rivals(self, finding: str, paths: BestPaths, leaders: list[str]) -> dict[str, float]:
        """What it suggested most, and the leaders. Each has its share of the suggestions."""
        nodes, questions = self._index.nodes, self._examiner.questions.values()
        asked = {one.id for one in questions if one.partner == finding and one.round == 1}
        votes, causes = Counter[str](), {nodes[cause].label: cause for cause in leaders}
        for edge in self._index.edges.values():
            if edge.to in paths.support and (its := asked & edge.tally.keys()):
                votes[nodes[edge.to].label] += sum(edge.tally[name] for name in its)
                causes.setdefault(nodes[edge.to].label, edge.to)
        by_label = shared_out(votes, causes, self._index.alphabet.grading.likeness)
        shares = {causes[label]: share for label, share in by_label.items()}
        suggested = [cause for cause in shares if cause not in leaders][:SUGGESTED]
        return {cause: shares.get(cause, 0) for cause in (*suggested, *leaders)}

    def _log_odds(
        self, pairs: Sequence[Pair], angle: str, wordings: Sequence[str]
    ) -> dict[Pair, tuple[float, Question]]:
        """The mean over the wordings, and the first of the questions."""
        scores: defaultdict[Pair, list[float]] = defaultdict(list)
        firsts: dict[Pair, Question] = {}
        for wording in wordings:
            answers = self._examiner.settled([self._prompt(pair, angle, wording) for pair in pairs])
            for pair, answer in zip(pairs, answers, strict=True):
                if answer and answer.score is not None:
                    scores[pair].append(log_odds(answer.score, _SUREST))
                    firsts.setdefault(pair, answer)
            pairs = [pair for pair in pairs if pair in firsts and scores[pair][0] > DOUBTFUL]
        return {pair: (fmean(scores[pair]), first) for pair, first in firsts.items()}

    def _prompt(self, pair: Pair, angle: str, wording: str) -> Prompt:
        finding, cause = (self._index.nodes[name].label for name in pair)
        support = self._rules.support
        examples = tuple(
            Example(
                wording.format(finding=one.finding, cause=one.cause),
                "Yes" if one.supports else "No",
            )
            for one in support.examples
        )
        return Prompt(
            operator=GRADE,
            node=pair[0],
            partner=pair[1],
            angle=angle,
            manner=Manner(instruction=support.instruction, examples=examples),
            context="",
            turns=[wording.format(finding=finding, cause=cause)],
            closed=True,
        )

    def _add(self, edge_type: str, source: str, to: str, question: Question) -> None:
        """One that is there already stays as it is."""
        modality = self._rules.ladder[-1]
        edge = Edge(
            id="", type=edge_type, sources=(source,), to=to, modality=modality, question=question.id
        )
        admit(self._index, minted(edge), self._index.nodes[to])
