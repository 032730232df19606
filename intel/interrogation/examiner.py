"""Putting one question to the model, and keeping the record of it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from intel.alphabet.model import Manner
from intel.graph.model import Question
from intel.interrogation.replies import MAX_REPLY, Verdict
from intel.models.chat import Message, Model, Reply, Request
from intel.text import digest

T = TypeVar("T")

RETRY_TEMPERATURE = 0.7
# Servers read such text as the end of a turn, even inside a message.
_CONTROL_TOKEN = re.compile(r"<(?=[|\uff5c]|/?\w+>)|\[(?=/?INST\])")


@dataclass(frozen=True, kw_only=True)
class Prompt:
    operator: str
    node: str | None = None
    partner: str | None = None
    round: Literal[1, 2] = 1
    manner: Manner
    context: str
    turns: Sequence[str]
    """The question; in round 2, the first question, its answer and the second question."""
    temperature: float = 0
    closed: bool = False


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
    def __init__(self, model: Model, announce: Callable[[str], None]) -> None:
        self._model = model
        self._announce = announce

    def ask(
        self, prompt: Prompt, read: Callable[[Reply], T | None], *, may_retry: bool = True
    ) -> Outcome[T]:
        first = self._attempt(prompt, read, 1)
        if first.value is not None or not may_retry:
            return first
        second = self._attempt(prompt, read, 2)
        return Outcome(second.value, first.attempts + second.attempts, second.request)

    def _attempt(
        self, prompt: Prompt, read: Callable[[Reply], T | None], attempt: Literal[1, 2]
    ) -> Outcome[T]:
        text = prompt.turns[-1]
        name = digest([prompt.operator, prompt.node, prompt.partner, prompt.round, attempt, text])
        question_id = f"q:{name}"
        temperature = prompt.temperature if attempt == 1 else RETRY_TEMPERATURE
        request = Request(_messages(prompt), temperature, seed_of(question_id), prompt.closed)
        self._announce(prompt.turns[0])
        reply = self._model.ask(request)
        value = read(reply)
        record = Question(
            id=question_id,
            operator=prompt.operator,
            node=prompt.node,
            partner=prompt.partner,
            round=prompt.round,
            attempt=attempt,
            question=text,
            context=digest(prompt.context),
            reply=reply.text[:MAX_REPLY],
            cut=reply.cut and not prompt.closed,
            score=value.score if isinstance(value, Verdict) else None,
        )
        return Outcome(value, (record,), request)


def seed_of(question_id: str) -> int:
    return int(digest(question_id, 7), 16)


def _messages(prompt: Prompt) -> tuple[Message, ...]:
    examples = [text for one in prompt.manner.examples for text in (one.ask, one.reply)]
    turns = [*examples, prompt.context + prompt.turns[0], *prompt.turns[1:]]
    return (
        Message("system", prompt.manner.instruction),
        *(
            Message("assistant" if position % 2 else "user", _CONTROL_TOKEN.sub(r"\g<0> ", text))
            for position, text in enumerate(turns)
        ),
    )
