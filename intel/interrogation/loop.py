"""The loop: take a wave off the queue, ask, grade, add what passes, and stop at a limit.

Questions run side by side, but their replies are applied in queue order, so the same replies give
the same graph at any concurrency.
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from intel.alphabet.model import CONDITION, GRADE, PARTICIPANTS, Alphabet
from intel.errors import IntelError
from intel.findings import Rule
from intel.graph.file import canonical
from intel.graph.model import Graph, ParseError, Question, Settings, StopReason, titled
from intel.graph.scene import Limits, Scene
from intel.interrogation.agenda import Agenda
from intel.interrogation.context import Context
from intel.interrogation.english import gist
from intel.interrogation.examiner import Examiner, Outcome, Prompt
from intel.interrogation.grading import grade
from intel.interrogation.growth import Growth, Link
from intel.interrogation.labels import label_from
from intel.interrogation.merging import Meaning
from intel.interrogation.replies import read_list, read_verdict
from intel.interrogation.seeding import named_in
from intel.interrogation.task import EXPANSION_COST, MAX_ANSWERS, Task
from intel.models.chat import Model, Reply, Request

T = TypeVar("T")
Rounds = list[Outcome[list[str]]]


@dataclass(frozen=True)
class Parse:
    graph: Graph
    unreadable: Sequence[Request]
    """The requests to put afresh on a rerun."""


def check_budget(scene: Scene, limits: Limits) -> None:
    least = EXPANSION_COST + (0 if scene.participants else 2)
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
        announce: Callable[[str], None] = lambda question: None,
    ) -> None:
        self._scene = scene
        self._alphabet = alphabet
        self._settings = settings
        self._pool = pool
        self._examiner = Examiner(model, announce)
        self._questions: dict[str, Question] = {}
        self._used = 0
        self._unreadable: list[Outcome[Any]] = []
        self._growth = growth = Growth(scene, alphabet, scene.participants or self._participants())
        self._index = growth.index
        self._context = Context(scene, growth.index, growth.paths)
        self._agenda = Agenda(scene, settings, growth.goal, growth.index, growth.paths)
        self._agenda.notice(growth.paths.support)

    def run(self) -> Parse:
        stop = self._agenda.stop(self._expand_until_stopped())
        errors = [
            ParseError(last.node, last.id, Rule.UNREADABLE_REPLY, "The reply could not be read.")
            for last in (outcome.question for outcome in self._unreadable)
        ]
        graph = Graph(
            format=1,
            scene=self._scene,
            alphabet=self._alphabet,
            settings=self._settings,
            nodes=tuple(self._index.nodes.values()),
            edges=tuple(self._index.edges.values()),
            questions=tuple(self._questions.values()),
            errors=(*errors, *self._growth.errors),
            stop=stop,
        )
        return Parse(canonical(graph), [outcome.request for outcome in self._unreadable])

    @property
    def _left(self) -> int:
        return self._settings.budget - self._used

    def _expand_until_stopped(self) -> StopReason:
        dry = 0
        while self._agenda.has_more():
            if dry >= self._settings.dry_rounds:
                return "dry"
            wave = self._agenda.next_wave(self._left // EXPANSION_COST)
            if not wave:
                return "budget"
            answers = list(self._pool.map(self._ask_both_rounds, wave))
            self._record(outcome for rounds in answers for outcome in rounds)
            links = [self._links(task, rounds) for task, rounds in zip(wave, answers, strict=True)]
            self._grade([link for found in links for link in found])
            for rounds, found in zip(answers, links, strict=True):
                if self._add(found):
                    dry = 0
                elif self._all_readable(rounds, found):
                    dry += 1
            self._agenda.notice(self._growth.changed())
        return "exhausted"

    def _participants(self) -> list[str]:
        wording = self._alphabet.wording
        told = " ".join([self._scene.scene, *self._scene.facts])
        prompt = Prompt(
            operator=PARTICIPANTS,
            manner=wording.lists,
            context=f"{wording.headings.goal}: {self._scene.goal}\n"
            f"{wording.headings.scene}: {told}\n",
            turns=[wording.participants.format()],
        )
        outcome = self._pool.submit(self._examiner.ask, prompt, read_list).result()
        self._record([outcome])
        return named_in(self._scene, outcome.value or ())

    def _ask_both_rounds(self, task: Task) -> Rounds:
        step, wording = task.step(self._index), self._alphabet.wording
        prompt = Prompt(
            operator=task.operator,
            node=task.node,
            partner=task.partner or None,
            manner=wording.lists,
            context="" if step.general else self._context.block(task.node),
            turns=[task.fill(step.question, self._index)],
            temperature=wording.temperature,
        )
        first = self._examiner.ask(prompt, read_list)
        if first.value is None:
            return [first]
        answered = "\n".join(f"- {item}" for item in first.value[:MAX_ANSWERS]) or "-"
        turns = [*prompt.turns, answered, task.fill(step.completeness, self._index)]
        again = replace(prompt, round=2, turns=turns, temperature=wording.completeness_temperature)
        return [first, self._examiner.ask(again, read_list)]

    def _links(self, task: Task, rounds: Rounds) -> list[Link]:
        """One link for each distinct answer."""
        links: dict[Meaning, Link] = {}
        for outcome in rounds:
            room = len(links) + MAX_ANSWERS
            for position, item in enumerate(outcome.value or ()):
                answer = self._growth.read(task, item)
                if answer and answer[1] in links:
                    links[answer[1]].votes += 1
                elif answer and len(links) < room:
                    votes = 1 + (position == 0) if outcome.question.round == 1 else 0
                    links[answer[1]] = Link(task, *answer, outcome.question.id, votes)
        return [link for link in links.values() if not self._growth.has(link)]

    def _grade(self, links: list[Link]) -> None:
        grading = self._alphabet.grading
        for link in links:
            link.modality = link.task.step(self._index).modality
        open_links = [link for link in links if link.modality is None]
        verdicts = self._ask_each([self._grade_prompt(link) for link in open_links], read_verdict)
        borderline = []
        for link, outcome in zip(open_links, verdicts, strict=True):
            step = link.task.step(self._index)
            link.grade = outcome.question.id
            if outcome.value:
                link.modality, is_borderline = grade(outcome.value, link.votes, step, grading)
                if is_borderline:
                    borderline.append(link)
        self._find_conditions(borderline[: self._left])

    def _grade_prompt(self, link: Link) -> Prompt:
        step = link.task.step(self._index)
        is_elsewhere = not set(link.meaning.about) <= set(self._index.nodes[link.task.node].about)
        answer = titled(link.label, link.meaning.about) if is_elsewhere else link.label
        return Prompt(
            operator=GRADE,
            node=link.task.node,
            manner=self._alphabet.wording.verdicts,
            context="" if step.general else self._context.setting,
            turns=[link.task.fill(str(step.grade), self._index, answer)],
            closed=True,
        )

    def _find_conditions(self, links: list[Link]) -> None:
        wording = self._alphabet.wording
        prompts = [
            replace(
                graded,
                operator=CONDITION,
                manner=wording.lists,
                context=graded.context and self._context.frame,
                turns=[wording.condition.format(link=graded.turns[0])],
                closed=False,
            )
            for graded in map(self._grade_prompt, links)
        ]
        for link, outcome in zip(links, self._ask_each(prompts, read_list), strict=True):
            named = filter(None, (label_from(item, "statement") for item in outcome.value or ()))
            asked = set(gist(outcome.question.question))
            link.condition = next((one for one in named if not asked.issuperset(gist(one))), None)
            if link.condition:
                link.modality = self._alphabet.grading.borderline.modality

    def _ask_each(
        self, prompts: list[Prompt], read: Callable[[Reply], T | None]
    ) -> list[Outcome[T]]:
        """Which prompts may be asked twice is settled first, so that the budget holds."""
        spare = self._left - len(prompts)

        def ask(position: int) -> Outcome[T]:
            return self._examiner.ask(prompts[position], read, may_retry=position < spare)

        outcomes = list(self._pool.map(ask, range(len(prompts))))
        self._record(outcomes)
        return outcomes

    def _record(self, outcomes: Iterable[Outcome[Any]]) -> None:
        for outcome in outcomes:
            self._used += len(outcome.attempts)
            self._questions |= {question.id: question for question in outcome.attempts}
            if outcome.value is None:
                self._unreadable.append(outcome)

    def _add(self, links: list[Link]) -> bool:
        """Add the links that grading kept; return whether any node is new."""
        before = len(self._index.nodes)
        for link in links:
            if link.modality:
                self._growth.add(link)
        return len(self._index.nodes) > before

    def _all_readable(self, rounds: Rounds, links: list[Link]) -> bool:
        asked = {outcome.question.id for outcome in rounds} | {link.grade for link in links}
        return not any(outcome.question.id in asked for outcome in self._unreadable)
