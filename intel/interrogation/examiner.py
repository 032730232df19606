"""Putting questions to the model within the budget, and keeping the record of them."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from intel.graph.model import Question
from intel.interrogation.prompts import Prompt
from intel.interrogation.replies import MAX_REPLY, Verdict
from intel.models.chat import Model, Reply, Request
from intel.text import digest

T = TypeVar("T")
Reader = Callable[[Reply], T | None]

RETRY_TEMPERATURE = 0.7


@dataclass(frozen=True)
class Outcome(Generic[T]):
    value: T | None
    """None if no attempt was readable."""
    attempts: tuple[Question, ...]
    request: Request

    @property
    def question(self) -> Question:
        return self.attempts[-1]


class Examiner:
    def __init__(
        self,
        model: Model,
        pool: Executor,
        announce: Callable[[str], None],
        budget: int,
        earlier: Iterable[Question] = (),
    ) -> None:
        self._model = model
        self._pool = pool
        self._announce = announce
        self._budget = budget
        self.questions = {question.id: question for question in earlier}
        self.unreadable: dict[str, Outcome[Any]] = {}

    @property
    def left(self) -> int:
        return self._budget - len(self.questions)

    def ask_each(self, prompts: Sequence[Prompt], read: Reader[T]) -> list[Outcome[T]]:
        """Which prompts may be asked twice is settled first, so that the budget holds."""
        spare = self.left - len(prompts)

        def ask(position: int) -> list[Outcome[T]]:
            return [self.ask(prompts[position], read, may_retry=position < spare)]

        return [outcome for (outcome,) in self.side_by_side(ask, range(len(prompts)))]

    def side_by_side(
        self, conversation: Callable[[Any], list[Outcome[T]]], subjects: Iterable[Any]
    ) -> list[list[Outcome[T]]]:
        """Hold one conversation about each subject, and record them in the order given."""
        conversations = list(self._pool.map(conversation, subjects))
        for outcomes in conversations:
            for outcome in outcomes:
                self.questions |= {question.id: question for question in outcome.attempts}
                if outcome.value is None:
                    self.unreadable[outcome.question.id] = outcome
        return conversations

    def ask(self, prompt: Prompt, read: Reader[T], *, may_retry: bool = True) -> Outcome[T]:
        """For use within a conversation, which is what gets recorded."""
        first = self._attempt(prompt, read, 1)
        if first.value is not None or not may_retry:
            return first
        second = self._attempt(prompt, read, 2)
        return Outcome(second.value, first.attempts + second.attempts, second.request)

    def _attempt(self, prompt: Prompt, read: Reader[T], attempt: Literal[1, 2]) -> Outcome[T]:
        temperature = prompt.temperature if attempt == 1 else RETRY_TEMPERATURE
        question_id = prompt.id(attempt)
        request = Request(prompt.messages(), temperature, seed_of(question_id), prompt.closed)
        self._announce(prompt.turns[0])
        (reply,) = self._model.ask(request).replies
        value = read(reply)
        record = Question(
            id=question_id,
            operator=prompt.operator,
            node=prompt.node,
            partner=prompt.partner,
            round=prompt.round,
            attempt=attempt,
            question=prompt.turns[-1],
            context=digest(prompt.context),
            reply=reply.text[:MAX_REPLY],
            cut=reply.cut and not prompt.closed,
            score=value.score if isinstance(value, Verdict) else None,
        )
        return Outcome(value, (record,), request)


def seed_of(question_id: str) -> int:
    return int(digest(question_id, 7), 16)
