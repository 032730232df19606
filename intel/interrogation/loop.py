"""The loop: frame the scene; then sample a wave of questions, admit, weigh and fold, up to a limit.

Questions run side by side, but their replies are applied in the agenda's order, so the same
replies give the same graph at any concurrency.
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import accumulate

from msgspec.structs import replace

from intel.alphabet.model import Alphabet
from intel.errors import IntelError
from intel.findings import Rule
from intel.graph.confidence import BestPaths
from intel.graph.evidence import evidence_rules
from intel.graph.file import canonical
from intel.graph.index import Index
from intel.graph.model import FORMAT, Graph, Observation, ParseError, Settings, Stop, StopReason
from intel.graph.scene import Limits, Scene
from intel.interrogation.admitting.admission import Admission
from intel.interrogation.admitting.linker import Linker
from intel.interrogation.admitting.vetoes import vetoed
from intel.interrogation.asking.examiner import Examiner
from intel.interrogation.asking.prompts import Prompts
from intel.interrogation.asking.system_context import context_of
from intel.interrogation.asking.task import Task
from intel.interrogation.choosing.agenda import Agenda
from intel.interrogation.evidence.hearing import Hearing
from intel.interrogation.framing import Framing
from intel.interrogation.scene.seeding import refutations
from intel.interrogation.weighing.folding import fold
from intel.interrogation.weighing.weigher import Weigher
from intel.models.chat import Request, Sampler

Announce = Callable[[str], None]

LEAST_BUDGET = 6
"""For the frame and one expansion."""
PARTICIPANTS_BUDGET = 4
MEASURES_SHARE = 0.1
MOST_KEPT = 12
"""Requests that are set aside for measures."""
LEAST_SHARE = 0.3
"""Of the budget of a diagnosis: for finding causes, and likewise for weighing the evidence."""
FOR_CAUSES = 50
FOR_CHECKS = 20
WAVE_SHARE = 0.5
"""Of the budget that is left. The rest is for closed questions, and for going deeper."""
LEAST_WAVE = 12
"""Requests, if they are affordable: a model is slow with few replies at a time."""


@dataclass(frozen=True)
class Parse:
    graph: Graph
    unreadable: Sequence[Request]
    """The requests to put afresh on a rerun."""


def check_budget(scene: Scene, limits: Limits) -> None:
    least = LEAST_BUDGET + (0 if scene.participants or scene.parts else PARTICIPANTS_BUDGET)
    if limits.budget < least:
        raise IntelError(
            f"A budget of {limits.budget} is too small for one expansion. Give at least {least}."
        )


class Interrogation:
    def __init__(self, graph: Graph, examiner: Examiner, urgent: Iterable[str] = ()) -> None:
        self.graph = graph
        """As it was before the first expansion."""
        self._examiner = examiner
        self._urgent = frozenset(urgent)
        self._index = index = Index.of(graph)
        self._paths = BestPaths.of(graph, index)
        self._linker = Linker(graph, index)
        self._admission = Admission(index, self._linker)
        self._weigher = Weigher(graph, index, examiner, self._admission.proposers)
        rules = evidence_rules(graph)
        self._hearing = rules and Hearing(graph, index, examiner, rules)

    @classmethod
    def begin(
        cls,
        scene: Scene,
        alphabet: Alphabet,
        settings: Settings,
        model: Sampler,
        pool: Executor,
        announce: Announce = lambda question: None,
        observations: Iterable[Observation] = (),
    ) -> Interrogation:
        """This asks the questions of the frame."""
        examiner = Examiner(model, pool, announce, settings.budget)
        scene, nodes, frame = Framing(scene, alphabet, examiner).settle()
        graph = Graph(
            format=FORMAT,
            scene=scene,
            frame=frame,
            alphabet=alphabet,
            settings=settings,
            nodes=tuple(nodes),
            edges=(),
            observations=(*refutations(nodes), *observations),
            stop=Stop("exhausted"),
        )
        return cls(graph, examiner)

    @classmethod
    def resume(
        cls,
        graph: Graph,
        model: Sampler,
        pool: Executor,
        announce: Announce = lambda question: None,
        first: Iterable[str] = (),
    ) -> Interrogation:
        """Go on from a graph alone, with what is left of its budget, and from `first` above all."""
        examiner = Examiner(model, pool, announce, graph.settings.budget, graph.questions)
        return cls(graph, examiner, first)

    def run(self) -> Parse:
        examiner = self._examiner
        has_measures = any(one.kind == "measure" for one in self._agenda().operators.values())
        for_evidence = self._for_evidence()
        if self._hearing:
            self._hearing.sift(for_evidence // 2)
        for_measures = min(round((examiner.left - for_evidence) * MEASURES_SHARE), MOST_KEPT)
        for_measures *= has_measures
        reason = self._expand_until_stopped(kept=for_measures + for_evidence)
        self._weigher.find_conditions()
        self._rank()
        self._hear_evidence(kept=for_measures)
        # What the evidence leaves over is not spent on measures.
        spare = min(examiner.left, for_measures + 2) if self._hearing else examiner.left
        self._expand(self._affordable(self._agenda().measures(), spare))
        return self._finished(reason)

    def follow_up(self) -> Parse:
        """One turn of a diagnosis: only what the latest observations call for."""
        if self._hearing:  # a small budget may have left some statements unasked
            self._hearing.sift(self._examiner.left)
        self._expand(self._affordable(self._agenda().pressing(), self._examiner.left))
        self._hear_evidence(kept=0)
        return self._finished(self.graph.stop.reason)

    def _for_evidence(self) -> int:
        """The requests to set aside. Of a small budget, finding causes gets most."""
        left = self._examiner.left
        least = int(left * LEAST_SHARE)
        for_causes = max(FOR_CAUSES - self.graph.requests, least)
        return min(self._hearing.wanted, max(left - for_causes, least)) if self._hearing else 0

    def _hear_evidence(self, kept: int) -> None:
        """Weigh the findings against the leading causes, and find checks that tell those apart."""
        if not (hearing := self._hearing):
            return
        examiner = self._examiner
        for_checks = kept + min(FOR_CHECKS, (examiner.left - kept) // 3)
        unasked = self._agenda().suggestions()
        self._expand(self._affordable(unasked, (examiner.left - for_checks) * WAVE_SHARE))
        spare = examiner.left - for_checks
        self._weigher.move(hearing.find_support(self._paths, self._prompts(), spare))
        self._rank()
        while due := hearing.unchecked(self._paths, examiner.left - for_checks):
            self._weigher.move(hearing.find_contradictions(due))
            self._rank()
        self._expand(
            self._affordable(self._agenda().joint_causes()[:1], examiner.left - for_checks)
        )
        asked = self._affordable(self._agenda().signs(), examiner.left - kept)
        self._expand(asked)
        hearing.share_signs(self._paths, (task.node for task in asked), examiner.left - kept)

    def _finished(self, reason: StopReason) -> Parse:
        examiner = self._examiner
        errors = [
            ParseError(last.node, last.id, Rule.UNREADABLE_REPLY, "The reply could not be read.")
            for last in (outcome.question for outcome in examiner.unreadable.values())
        ]
        graph = replace(
            self.graph,
            nodes=tuple(self._index.nodes.values()),
            edges=tuple(self._index.edges.values()),
            questions=tuple(examiner.questions.values()),
            errors=(*errors, *self._linker.errors),
            stop=self._agenda().stop(reason),
        )
        return Parse(canonical(graph), [one.request for one in examiner.unreadable.values()])

    def _expand_until_stopped(self, kept: int) -> StopReason:
        examiner, dry = self._examiner, 0
        while wave := (agenda := self._agenda()).wave():
            spendable = examiner.left - kept - len(self._weigher.borderline)
            if dry >= self.graph.settings.dry_rounds:
                return "dry"
            least = max(LEAST_WAVE, self._cost(wave[0]), len(examiner.questions) // 10)
            wave = self._affordable(wave, min(max(spendable * WAVE_SHARE, least), spendable))
            if not wave:
                return "budget"
            grew = self._expand(agenda.in_asking_order(wave))
            dry = 0 if any(grew) else dry + len(grew)
        return "exhausted"

    def _cost(self, task: Task) -> int:
        return self._examiner.cost(task.step(self._index))

    def _affordable(self, tasks: list[Task], requests: float) -> list[Task]:
        return tasks[: sum(spent <= requests for spent in accumulate(map(self._cost, tasks)))]

    def _expand(self, wave: Sequence[Task]) -> list[bool]:
        """Whether each expansion added a node. One that was unreadable and did not is left out."""
        if not wave:
            return []
        index, examiner, prompts = self._index, self._examiner, self._prompts()
        before = set(index.nodes)
        asked = examiner.ask_twice(
            [(prompts.first_round(t), prompts.completeness(t)) for t in wave],
            sum(map(self._cost, wave)),
        )
        for task, rounds in zip(wave, asked, strict=True):
            depth = max(self._paths.support[node].depth for node in task.premises(index))
            for outcome in rounds:
                examiner.questions[outcome.question.id] = self._admission.take(
                    outcome.question, outcome.values, max(self.graph.settings.depth - depth, 1)
                )
        self._weigher.count()
        vetoes = self._admission.take_vetoable().items()
        due = {edge: prompts.veto(index.edges[edge], veto) for edge, veto in vetoes}
        self._weigher.drop(vetoed(due, examiner))
        self._rank()
        self._weigher.check(self._paths, prompts)
        self._weigher.drop_failed()
        self._weigher.count()
        self._rank()
        grew = []
        for rounds in asked:
            records = [examiner.questions[outcome.question.id] for outcome in rounds]
            is_new = any(node not in before for one in records for node in one.answers.values())
            if is_new or all(outcome.values for outcome in rounds):
                grew.append(is_new)
        return grew

    def _rank(self) -> None:
        self._paths = BestPaths.of(self.graph, self._index)
        fold(self.graph, self._paths, self._examiner.questions)

    def _agenda(self) -> Agenda:
        return Agenda(self.graph, self._paths, self._examiner.questions, self._urgent)

    def _prompts(self) -> Prompts:
        return Prompts(self.graph, self._index, context_of(self.graph, self._paths))
