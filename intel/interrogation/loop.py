"""The loop: take a wave off the queue, ask, grade, add what passes, and stop at a limit.

Questions run side by side, but their replies are applied in queue order, so the same replies give
the same graph at any concurrency.
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import zip_longest

from msgspec.structs import replace

from intel.alphabet.model import Alphabet, Wording
from intel.errors import IntelError
from intel.findings import Rule
from intel.graph.file import canonical
from intel.graph.model import Graph, Observation, ParseError, Settings, StopReason
from intel.graph.scene import Limits, Scene
from intel.interrogation.agenda import Agenda
from intel.interrogation.context import Context
from intel.interrogation.examiner import Examiner, Outcome
from intel.interrogation.grading import Grader
from intel.interrogation.growth import Growth
from intel.interrogation.prompts import Prompt, Prompts, participants_prompt
from intel.interrogation.proposals import Proposals
from intel.interrogation.replies import read_list
from intel.interrogation.seeding import named_in, seed
from intel.interrogation.task import ROUNDS_COST, SMALL_EXPANSION_COST, Link, Task
from intel.interrogation.twins import Twins
from intel.models.chat import Model, Request

Announce = Callable[[str], None]
Rounds = list[Outcome[list[str]]]


@dataclass(frozen=True)
class Parse:
    graph: Graph
    unreadable: Sequence[Request]
    """The requests to put afresh on a rerun."""


def check_budget(scene: Scene, limits: Limits) -> None:
    least = SMALL_EXPANSION_COST + (0 if scene.participants else ROUNDS_COST)
    if limits.budget < least:
        raise IntelError(
            f"A budget of {limits.budget} is too small for one expansion. Give at least {least}."
        )


class Interrogation:
    def __init__(
        self,
        scene: Scene,
        alphabet: Alphabet,
        settings: Settings,
        model: Model,
        pool: Executor,
        announce: Announce = lambda question: None,
        observations: Iterable[Observation] = (),
    ) -> None:
        examiner = Examiner(model, pool, announce, settings.budget)
        participants = scene.participants or _ask_for_participants(
            scene, alphabet.wording, examiner
        )
        self._start(seed(scene, alphabet, settings, participants, observations), examiner, ())

    @classmethod
    def resume(
        cls,
        graph: Graph,
        model: Model,
        pool: Executor,
        announce: Announce = lambda question: None,
        first: Iterable[str] = (),
    ) -> "Interrogation":
        """Go on from a graph alone, with what is left of its budget, and from `first` above all."""
        examiner = Examiner(model, pool, announce, graph.settings.budget, graph.questions)
        resumed = cls.__new__(cls)
        resumed._start(graph, examiner, first)
        return resumed

    def _start(self, graph: Graph, examiner: Examiner, first: Iterable[str]) -> None:
        self._graph = graph
        self._examiner = examiner
        self._growth = growth = Growth(graph)
        self._prompts = Prompts(growth.index, Context(graph.scene, growth.index, growth.paths))
        self._grader = Grader(growth.index, self._prompts, examiner)
        self._proposals = Proposals(growth, graph.settings)
        self._twins = Twins(growth, examiner)
        self._agenda = Agenda(graph, growth.goal, growth.paths, examiner.questions, first)

    def run(self) -> Parse:
        reason = self._expand_until_stopped()
        self._find_measures()
        index, unreadable = self._growth.index, self._examiner.unreadable.values()
        errors = [
            ParseError(last.node, last.id, Rule.UNREADABLE_REPLY, "The reply could not be read.")
            for last in (outcome.question for outcome in unreadable)
        ]
        graph = replace(
            self._graph,
            nodes=tuple(index.nodes.values()),
            edges=tuple(index.edges.values()),
            questions=tuple(self._examiner.questions.values()),
            errors=(*errors, *self._growth.errors),
            stop=self._agenda.stop(reason),
        )
        return Parse(canonical(graph), [outcome.request for outcome in unreadable])

    def _expand_until_stopped(self) -> StopReason:
        dry = 0
        kept = self._agenda.kept_for_measures(self._examiner.left)
        while self._agenda.has_more():
            if dry >= self._graph.settings.dry_rounds:
                return "dry"
            wave = self._agenda.next_wave(self._examiner.left - kept)
            if not wave:
                return "budget"
            for found_something in self._expand(wave):
                dry = 0 if found_something else dry + 1
            self._agenda.notice(self._growth.changed)
            self._growth.changed.clear()
        return "exhausted"

    def _find_measures(self) -> None:
        tasks = self._agenda.measures()
        while tasks and (places := self._examiner.left // ROUNDS_COST):
            self._expand(tasks[:places])
            del tasks[:places]

    def _expand(self, wave: Sequence[Task]) -> list[bool]:
        """Whether each expansion added a node. One that was unreadable and did not is left out."""
        answers = self._examiner.side_by_side(self._ask_both_rounds, wave)
        asked = [[outcome.question.id for outcome in rounds] for rounds in answers]
        grew = [False] * len(wave)
        nothing: list[Link] = []
        for batches in zip_longest(*map(self._proposals.batches, wave, answers), fillvalue=nothing):
            # A link that several questions propose counts for the first of them.
            proposers: dict[Link, int] = {}
            for position, links in enumerate(batches):
                for link in links:
                    proposers.setdefault(link, position)
            self._grader.grade(list(proposers))
            for link, position in proposers.items():
                asked[position] += filter(None, [link.grade])
                grew[position] |= self._add(link)
        were_readable = map(self._examiner.unreadable.keys().isdisjoint, asked)
        return [new for new, readable in zip(grew, were_readable, strict=True) if new or readable]

    def _add(self, link: Link) -> bool:
        """Whether the graph gained a node."""
        nodes, changed = self._growth.index.nodes, self._growth.changed
        before, noticed = len(nodes), len(changed)
        if link.modality:
            self._twins.merge(link)
            self._growth.add(link)
            self._twins.notice(changed[noticed:])
        return len(nodes) > before

    def _ask_both_rounds(self, task: Task) -> Rounds:
        prompts, wording = self._prompts, self._graph.alphabet.wording
        first, again = prompts.first_round(task), prompts.completeness(task)
        return _two_rounds(self._examiner, first, again, wording)


def _ask_for_participants(scene: Scene, wording: Wording, examiner: Examiner) -> list[str]:
    again = wording.more_participants and wording.more_participants.format()
    (rounds,) = examiner.side_by_side(
        lambda prompt: _two_rounds(examiner, prompt, again, wording),
        [participants_prompt(scene, wording)],
    )
    return named_in(scene, (outcome.value or () for outcome in rounds))


def _two_rounds(examiner: Examiner, prompt: Prompt, again: str | None, wording: Wording) -> Rounds:
    first = examiner.ask(prompt, read_list)
    if first.value is None or not again:
        return [first]
    second = prompt.followed_by(first.value, again, wording.completeness_temperature)
    return [first, examiner.ask(second, read_list)]
