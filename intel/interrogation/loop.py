"""The loop: frame the scene; then sample a wave of questions, admit, weigh and fold, up to a limit.

Questions run side by side, but their replies are applied in the agenda's order, so the same
replies give the same graph at any concurrency.
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from msgspec.structs import replace

from intel.alphabet.model import Alphabet
from intel.errors import IntelError
from intel.findings import Rule
from intel.graph.confidence import BestPaths
from intel.graph.file import canonical
from intel.graph.index import Index
from intel.graph.model import FORMAT, Graph, Observation, ParseError, Settings, Stop, StopReason
from intel.graph.scene import Limits, Scene
from intel.interrogation.admission import Admission
from intel.interrogation.agenda import Agenda
from intel.interrogation.context import Context
from intel.interrogation.examiner import Examiner
from intel.interrogation.folding import fold
from intel.interrogation.framing import Framing
from intel.interrogation.prompts import Prompts
from intel.interrogation.seeding import refutations
from intel.interrogation.task import Task
from intel.interrogation.weigher import Weigher
from intel.models.chat import Request, Sampler

Announce = Callable[[str], None]

LEAST_BUDGET = 6
"""For the frame and one expansion."""
PARTICIPANTS_BUDGET = 4
MEASURES_SHARE = 0.1
MOST_KEPT = 4
"""Expansions that are set aside for measures."""
WAVE_SHARE = 0.5
"""Of the budget that is left. The rest is for closed questions, and for going deeper."""
LEAST_WAVE = 6
"""Expansions, if they are affordable: a model is slow with few replies at a time."""


@dataclass(frozen=True)
class Parse:
    graph: Graph
    unreadable: Sequence[Request]
    """The requests to put afresh on a rerun."""


def check_budget(scene: Scene, limits: Limits) -> None:
    least = LEAST_BUDGET + (0 if scene.participants else PARTICIPANTS_BUDGET)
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
        self._observed = {said.target for said in graph.observations}
        self._index = index = Index.of(graph)
        self._paths = BestPaths.of(graph, index)
        self._admission = Admission(graph, index)
        self._weigher = Weigher(graph, index, examiner, self._admission.proposers)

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
    ) -> "Interrogation":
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
    ) -> "Interrogation":
        """Go on from a graph alone, with what is left of its budget, and from `first` above all."""
        examiner = Examiner(model, pool, announce, graph.settings.budget, graph.questions)
        return cls(graph, examiner, first)

    def run(self) -> Parse:
        examiner = self._examiner
        reason = self._expand_until_stopped()
        self._weigher.find_conditions()
        self._rank()
        self._expand(self._agenda().measures()[: examiner.left // examiner.expansion_cost])
        errors = [
            ParseError(last.node, last.id, Rule.UNREADABLE_REPLY, "The reply could not be read.")
            for last in (outcome.question for outcome in examiner.unreadable.values())
        ]
        graph = replace(
            self.graph,
            nodes=tuple(self._index.nodes.values()),
            edges=tuple(self._index.edges.values()),
            questions=tuple(examiner.questions.values()),
            errors=(*errors, *self._admission.errors),
            stop=self._agenda().stop(reason),
        )
        return Parse(canonical(graph), [one.request for one in examiner.unreadable.values()])

    def _expand_until_stopped(self) -> StopReason:
        examiner, dry = self._examiner, 0
        cost, operators = examiner.expansion_cost, self.graph.alphabet.operators.values()
        has_measures = any(operator.kind == "measure" for operator in operators)
        kept = (
            cost * min(int(examiner.left // cost * MEASURES_SHARE), MOST_KEPT)
            if has_measures
            else 0
        )
        while wave := self._agenda().wave():
            affordable = (examiner.left - kept - len(self._weigher.borderline)) // cost
            if dry >= self.graph.settings.dry_rounds:
                return "dry"
            if affordable < 1:
                return "budget"
            least = max(LEAST_WAVE, len(examiner.questions) // 20)
            most = min(max(int(affordable * WAVE_SHARE), least), affordable)
            grew = self._expand(wave[:most])
            dry = 0 if any(grew) else dry + len(grew)
        return "exhausted"

    def _expand(self, wave: Sequence[Task]) -> list[bool]:
        """Whether each expansion added a node. One that was unreadable and did not is left out."""
        index, examiner, prompts = self._index, self._examiner, self._prompts()
        before = set(index.nodes)
        asked = examiner.ask_twice(
            [(prompts.first_round(t), prompts.completeness(t)) for t in wave]
        )
        for task, rounds in zip(wave, asked, strict=True):
            depth = max(self._paths.support[node].depth for node in task.premises(index))
            for outcome in rounds:
                examiner.questions[outcome.question.id] = self._admission.take(
                    outcome.question, outcome.values, max(self.graph.settings.depth - depth, 1)
                )
        self._weigher.count()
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
        fold(self._paths, self._observed)

    def _agenda(self) -> Agenda:
        return Agenda(self.graph, self._paths, self._examiner.questions, self._urgent)

    def _prompts(self) -> Prompts:
        scene = self.graph.scene
        return Prompts(scene, self._index, Context(scene, self._index, self._paths))
