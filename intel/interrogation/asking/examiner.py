"""Putting questions to the model within the budget, and keeping the record of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, Literal

from intel.alphabet.model import Operator, Step
from intel.graph.model import Question
from intel.graph.scene import Limits
from intel.interrogation.asking.prompts import Prompt, again, room_for
from intel.interrogation.asking.replies import MAX_REPLY, read_list, read_score, whole_lines
from intel.interrogation.asking.task import ROUNDS
from intel.models.chat import Reply, Request, Sampler
from intel.text import digest

type Reader[T] = Callable[[Reply], T | None]

RETRY_TEMPERATURE = 0.7
MOST_REQUESTS = 6


@dataclass(frozen=True)
class Outcome[T]:
    values: list[T]
    """One for each sample that could be read."""
    attempts: tuple[Question, ...]
    request: Request
    in_view: str = ""
    """The first readable reply. A runtime still has it in memory, so it is free to show."""

    @property
    def question(self) -> Question:
        return self.attempts[-1]


Rounds = list[Outcome[list[str]]]


class Examiner:
    def __init__(
        self,
        model: Sampler,
        pool: Executor,
        announce: Callable[[str], None],
        budget: int,
        earlier: Iterable[Question] = (),
    ) -> None:
        self._model = model
        self._pool = pool
        self._announce = announce
        self.questions = {question.id: question for question in earlier}
        self.unreadable: dict[str, Outcome[Any]] = {}
        self.left = budget - sum(question.requests for question in self.questions.values())
        self._allowance = min(max(self.left // Limits().budget, 1), MOST_REQUESTS)
        """The requests that one question may take on a server that gives one sample for each."""

    def cost(self, step: Step) -> int:
        """The most requests of an expansion, without second attempts."""
        asking = sum(min(n, self._allowance) for n in (step.samples, again(step.samples)))
        lines = step.lines if isinstance(step, Operator) else []
        return asking + ROUNDS * sum(bool(one.veto) for one in (step, *lines))

    def ask_each[T](self, prompts: Sequence[Prompt], read: Reader[T]) -> list[Outcome[T]]:
        """As many as the budget pays for. Which may be asked twice is settled beforehand."""
        most_samples = max((one.samples for one in prompts), default=1)
        affordable = self.left // min(most_samples, self._allowance)
        spare = affordable - len(prompts)

        def ask(position: int) -> list[Outcome[T]]:
            return [self._ask(prompts[position], read, may_retry=position < spare)]

        return [one for (one,) in self._side_by_side(ask, min(len(prompts), affordable))]

    def settled[K](
        self, prompts: Mapping[K, Prompt], read: Reader[Any] = read_score
    ) -> dict[K, Question]:
        """The last attempt at each question. None is put twice, or beyond the budget."""
        known = self.questions
        fresh = {one.id(): one for one in prompts.values() if one.id() not in known}
        self.ask_each(list(fresh.values()), read)
        return {
            key: last
            for key, one in prompts.items()
            if (last := known.get(one.id(2)) or known.get(one.id()))
        }

    def scored[K](self, prompts: Mapping[K, Prompt]) -> dict[K, Question]:
        """The closed questions that got a Yes or a No."""
        return {key: one for key, one in self.settled(prompts).items() if one.score is not None}

    def ask_twice(self, expansions: Sequence[tuple[Prompt, str | None]], cost: int) -> list[Rounds]:
        """Each question, and then with its answers in view the question for what else there is.

        What their `cost` leaves of the budget may go to second attempts.
        """
        spare = (self.left - cost) // (ROUNDS * self._allowance)

        def ask(position: int) -> Rounds:
            prompt, what_else = expansions[position]
            first = self._ask(prompt, read_list, may_retry=position < spare)
            if not (first.values and what_else):
                return [first]
            second = prompt.followed_by(first.in_view, what_else)
            return [first, self._ask(second, read_list, may_retry=position < spare)]

        return self._side_by_side(ask, len(expansions))

    def _side_by_side[T](
        self, conversation: Callable[[int], list[Outcome[T]]], count: int
    ) -> list[list[Outcome[T]]]:
        """They are recorded in their own order, whichever ends first."""
        conversations = list(self._pool.map(conversation, range(count)))
        for outcomes in conversations:
            for outcome in outcomes:
                self.questions |= {question.id: question for question in outcome.attempts}
                self.left -= sum(question.requests for question in outcome.attempts)
                if not outcome.values:
                    self.unreadable[outcome.question.id] = outcome
        return conversations

    def _ask[T](self, prompt: Prompt, read: Reader[T], *, may_retry: bool) -> Outcome[T]:
        first = self._attempt(prompt, read, 1)
        if first.values or not may_retry:
            return first
        second = self._attempt(prompt, read, 2)
        return Outcome(
            second.values, first.attempts + second.attempts, second.request, second.in_view
        )

    def _attempt[T](self, prompt: Prompt, read: Reader[T], attempt: Literal[1, 2]) -> Outcome[T]:
        question_id = prompt.id(attempt)
        request = Request(
            prompt.messages(),
            prompt.temperature or (RETRY_TEMPERATURE if attempt == 2 else 0),
            seed_of(question_id),
            prompt.closed,
            samples=prompt.samples,
            start=prompt.start,
            room=room_for(prompt.items),
            lines=prompt.lines,
            follows=prompt.turns[0] if prompt.round == 2 else "",
        )
        self._announce(prompt.turns[0])
        replies, requests = self._model.ask(request, self._allowance)
        values = [value for value in map(read, replies) if value is not None]
        first, *others = (reply.text[:MAX_REPLY] for reply in replies)
        cut = tuple(n for n, reply in enumerate(replies) if reply.cut and not prompt.closed)
        record = Question(
            id=question_id,
            operator=prompt.operator,
            node=prompt.node,
            partner=prompt.partner,
            angle=prompt.angle,
            round=prompt.round,
            attempt=attempt,
            question=prompt.turns[-1],
            context=digest(prompt.context),
            reply=first,
            other_replies=tuple(others),
            requests=requests,
            cut=bool(cut),
            cut_replies=cut,
            score=next((value for value in values if isinstance(value, float)), None),
        )
        readable = (whole_lines(reply) for reply in replies if read(reply) is not None)
        return Outcome(values, (record,), request, next(readable, ""))


def seed_of(question_id: str) -> int:
    return int(digest(question_id, 7), 16)
