"""Putting findings and signs to the leading causes, by closed questions.

A small model says Yes to about half of all such questions. So a finding supports a cause only if
the Yes is clearly surer than for its rivals.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, median

from intel.alphabet.model import GRADE, Evidence, Example, Manner
from intel.graph.checks import open_causes, signs_of
from intel.graph.confidence import BestPaths
from intel.graph.evidence import findings_of
from intel.graph.gate import admit
from intel.graph.ids import minted
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Node, Question
from intel.graph.observed import Observed
from intel.interrogation.cues import MOST_FINDINGS
from intel.interrogation.examiner import Examiner
from intel.interrogation.prompts import Prompt, yes_or_no
from intel.labels.words import content

LEADERS = 3
SUGGESTED = 2
"""The causes that a finding itself brought up, which are heard beside the leaders."""
WATCHED = 10
"""So many causes are held against each finding that has a word in common with them."""
MARGIN = 2
"""In log-odds, over the middle rival."""
NEAR = 1
DOUBTFUL = -1
"""Below this, the first wording settles it."""
_SUREST = 0.998
"""Differences beyond this are noise."""

Pair = tuple[str, str]
"""A finding or a sign, and a cause."""


class Hearing:
    def __init__(self, graph: Graph, index: Index, examiner: Examiner, rules: Evidence) -> None:
        self._index = index
        self._examiner = examiner
        self._rules = rules
        self._observed = Observed(graph.observations)
        self._facts = {*graph.scene.facts}
        self._findings = findings_of(graph, index)

    @property
    def wanted(self) -> int:
        """The requests for the checks, and for the findings that have not been heard."""
        heard = {one.node for one in self._examiner.questions.values() if one.operator == GRADE}
        new = sum(node.id not in heard for node in self._findings)
        return self._rules.budget * (min(new, MOST_FINDINGS) + 1)

    def find_support(self, paths: BestPaths, spare: int) -> set[str]:
        """The causes that gained some. Each finding is heard once, within `spare` requests."""
        heard = {one.node for one in self._examiner.questions.values() if one.angle == "support"}
        before = self._examiner.left
        self._findings = self._telling(self._findings[: max(spare, 0)])
        new = [node.id for node in self._findings if node.id not in heard]
        judgement, leaders = self._rules.support, paths.answers()[:LEADERS]
        affordable = (spare - before + self._examiner.left) // (
            (LEADERS + SUGGESTED) * len(judgement.questions)
        )
        rivals = {
            finding: [*dict.fromkeys([*self._suggested(finding, paths, leaders), *leaders])]
            for finding in new[: max(affordable, 0)]
        }
        pairs = [(finding, cause) for finding in rivals for cause in rivals[finding]]
        odds, supported = self._log_odds(pairs, "support", judgement.questions), set()
        for finding, causes in rivals.items():
            scores = {
                cause: odds[finding, cause][0] for cause in causes if (finding, cause) in odds
            }
            for cause, score in scores.items():
                others = [scores[other] for other in scores if other != cause] or [-math.inf]
                if score >= max(0, max(others) - NEAR, median(others) + MARGIN):
                    self._add(judgement.edge, finding, cause, odds[finding, cause][1])
                    supported.add(cause)
        return supported

    def find_contradictions(self, paths: BestPaths, spare: int) -> set[str]:
        """The causes that met one. It is asked again of whatever rises in their place."""
        judgement, nodes = self._rules.contradiction, self._index.nodes
        watched = [cause for cause in paths.answers()[:WATCHED] if paths.support[cause].edge]
        pairs = [
            (finding.id, cause)
            for place, cause in enumerate(watched)
            for finding in self._findings
            if paths.bearing(cause).balance >= 0
            if content(finding.label) & content(nodes[cause].label)
            or (place < LEADERS and self._is_reported(finding))
        ]
        asked = self._examiner.questions
        first = judgement.questions[0]
        fresh = [
            one for one in pairs if self._prompt(one, "contradiction", first).id() not in asked
        ]
        affordable = fresh[: max(spare, 0) // len(judgement.questions)]
        odds = self._log_odds(affordable, "contradiction", judgement.questions)
        found = {pair: question for pair, (score, question) in odds.items() if score > NEAR}
        for (finding, cause), question in found.items():
            self._add(judgement.edge, finding, cause, question)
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

    def _is_reported(self, finding: Node) -> bool:
        """Whether someone gave it as a fact, and not in the telling of the scene."""
        return finding.origin != "scene" or finding.quote in self._facts

    def _telling(self, findings: Sequence[Node]) -> list[Node]:
        """Without what describes the setting. Every fault contradicts how things should be."""
        closed = self._rules.is_setting
        prompts = {
            node.id: yes_or_no(GRADE, closed, closed.question.format(node=node.label), node.id)
            for node in findings
            if not self._is_reported(node)
        }
        answers = zip(prompts, self._examiner.settled(list(prompts.values())), strict=True)
        idle = {
            name
            for name, answer in answers
            if not answer or answer.score is None or answer.score >= 0.5
        }
        return [node for node in findings if node.id not in idle]

    def _suggested(self, finding: str, paths: BestPaths, leaders: list[str]) -> list[str]:
        """The causes that came up most when this finding was asked about."""
        asked = {name for name, one in self._examiner.questions.items() if one.partner == finding}
        votes: dict[str, int] = {}
        for edge in self._index.edges.values():
            if count := sum(edge.tally[name] for name in asked & edge.tally.keys()):
                folded = paths.is_folded(edge.to)
                shown = str(self._index.nodes[edge.to].folded_under) if folded else edge.to
                votes[shown] = votes.get(shown, 0) + count
        ranked = paths.ranked(votes.keys() - leaders)
        return sorted(ranked, key=lambda cause: -votes[cause])[:SUGGESTED]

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
                    score = min(max(answer.score, 1 - _SUREST), _SUREST)
                    scores[pair].append(math.log(score / (1 - score)))
                    firsts.setdefault(pair, answer)
            pairs = [pair for pair in pairs if pair in firsts and scores[pair][0] > DOUBTFUL]
        return {pair: (fmean(scores[pair]), first) for pair, first in firsts.items()}

    def _prompt(self, pair: Pair, angle: str, wording: str) -> Prompt:
        finding, cause = (self._index.nodes[name].label for name in pair)
        wanted = "support" if angle == "sign" else angle
        examples = tuple(
            Example(
                wording.format(finding=one.finding, cause=one.cause),
                "Yes" if one.says == wanted else "No",
            )
            for one in self._rules.examples
        )
        return Prompt(
            operator=GRADE,
            node=pair[0],
            partner=pair[1],
            angle=angle,
            manner=Manner(instruction=self._rules.instruction, examples=examples),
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
