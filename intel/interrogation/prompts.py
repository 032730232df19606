"""Each kind of question, put together from the alphabet's wording."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from intel.alphabet.model import CONDITION, GRADE, PARTICIPANTS, SAME, Manner, Sameness, Wording
from intel.graph.index import Index
from intel.graph.model import titled
from intel.graph.scene import Scene
from intel.interrogation.context import Context, setting
from intel.interrogation.task import MAX_STEPS, Link, Task
from intel.models.chat import Message
from intel.text import digest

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

    def id(self, attempt: int = 1) -> str:
        asked = [self.operator, self.node, self.partner, self.round, attempt, self.turns[-1]]
        return f"q:{digest(asked)}"

    def followed_by(self, answers: Sequence[str], question: str, temperature: float) -> "Prompt":
        answered = "\n".join(f"- {item}" for item in answers[:MAX_STEPS]) or "-"
        turns = [*self.turns, answered, question]
        return replace(self, round=2, turns=turns, temperature=temperature)

    def messages(self) -> tuple[Message, ...]:
        examples = [text for one in self.manner.examples for text in (one.ask, one.reply)]
        turns = [*examples, self.context + self.turns[0], *self.turns[1:]]
        return (
            Message("system", self.manner.instruction),
            *(
                Message("assistant" if n % 2 else "user", _CONTROL_TOKEN.sub(r"\g<0> ", text))
                for n, text in enumerate(turns)
            ),
        )


def participants_prompt(scene: Scene, wording: Wording) -> Prompt:
    """Without the goal: shown that, a model names only whom the goal does."""
    return Prompt(
        operator=PARTICIPANTS,
        manner=wording.lists,
        context=setting(scene, wording.headings),
        turns=[wording.participants.format()],
    )


def same_prompt(same: Sameness, known: str, answer: str, node: str | None = None) -> Prompt:
    question = same.question.format(node=known, answer=answer)
    return Prompt(operator=SAME, node=node, manner=same, context="", turns=[question], closed=True)


class Prompts:
    def __init__(self, index: Index, context: Context) -> None:
        self._index = index
        self._context = context
        self._wording = index.alphabet.wording

    def first_round(self, task: Task) -> Prompt:
        step = task.step(self._index)
        return Prompt(
            operator=task.operator,
            node=task.node,
            partner=task.partner or None,
            manner=self._wording.lists,
            context="" if step.general else self._context.block(task.node),
            turns=[task.fill(step.question, self._index)],
            temperature=self._wording.temperature,
        )

    def completeness(self, task: Task) -> str:
        return task.fill(task.step(self._index).completeness, self._index)

    def grade(self, link: Link) -> Prompt:
        index, task = self._index, link.task
        step, node, about = task.step(index), task.node, link.meaning.about
        if task.comes_down(index):
            # What is true of a class is often absurd for its member, so the member is judged.
            task = Task(task.operator, min(up.sources[0] for up in index.incoming[node]))
        is_plain = task.node == node and set(about) <= set(index.nodes[node].about)
        answer = (
            link.label if is_plain else titled(link.label, about or index.nodes[task.node].about)
        )
        # The scene tells how one participant can reach another. For any other link, it misleads.
        needs_scene = not step.general and (index.nodes[node].given or not is_plain)
        return Prompt(
            operator=GRADE,
            node=node,
            partner=task.partner if task.partner in task.sources(index) else None,
            manner=self._wording.verdicts,
            context=self._context.setting if needs_scene else "",
            turns=[task.fill(str(step.grade), index, answer)],
            closed=True,
        )

    def condition(self, link: Link) -> Prompt:
        graded = self.grade(link)
        return replace(
            graded,
            operator=CONDITION,
            manner=self._wording.lists,
            context=self._context.frame,
            turns=[self._wording.condition.format(link=graded.turns[0])],
            closed=False,
        )
