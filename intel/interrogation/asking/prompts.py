"""Each kind of question, put together from the alphabet's wording."""

import heapq
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from intel.alphabet.model import CONDITION, GRADE, ClosedQuestion, Manner, Step
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Node
from intel.graph.scene import MAX_LABEL
from intel.interrogation.asking.context import Context
from intel.interrogation.asking.task import Task
from intel.interrogation.scene.seeding import WHOLE
from intel.interrogation.scene.statements import statements
from intel.labels.words import content, shortened
from intel.models.chat import Message
from intel.text import digest

TOKENS_AN_ITEM = 16
LONGEST_IN_VIEW = 2000
MAX_RELATED = 2
# Servers read such text as the end of a turn, even inside a message.
_CONTROL_TOKEN = re.compile(r"<(?=[|\uff5c]|/?\w+>)|\[(?=/?INST\])")


@dataclass(frozen=True, kw_only=True)
class Prompt:
    operator: str
    node: str | None = None
    partner: str | None = None
    angle: str | None = None
    round: Literal[1, 2] = 1
    manner: Manner
    context: str
    turns: Sequence[str]
    """The question; in round 2, the first question, its answers and the second question."""
    samples: int = 1
    temperature: float = 0
    start: str = ""
    start_again: str = ""
    items: int = 0
    is_sequence: bool = False
    closed: bool = False

    @property
    def lines(self) -> int:
        """How many to wait for. Only a reply with a set start is sure to have no preamble."""
        is_halved = self.round == 2 and not self.is_sequence
        wanted = math.ceil(self.items / (1 + is_halved)) + self.start.count("\n")
        return wanted if self.start else 0

    def id(self, attempt: int = 1) -> str:
        about = [self.operator, self.node, self.partner, self.angle]
        return f"q:{digest([*about, self.round, attempt, self.turns[-1]])}"

    def followed_by(self, reply: str, question: str) -> Prompt:
        turns = [*self.turns, reply[:LONGEST_IN_VIEW].strip(), question]
        start = self.start_again or self.start
        return replace(self, round=2, turns=turns, samples=again(self.samples), start=start)

    def messages(self) -> tuple[Message, ...]:
        examples = [text for one in self.manner.examples for text in (one.ask, one.reply)]
        turns = [*examples, self.context + self.turns[0], *self.turns[1:]]
        return (
            Message("system", self.manner.instruction),
            *(
                Message("assistant" if n % 2 else "user", inert(text))
                for n, text in enumerate(turns)
            ),
        )


def yes_or_no(
    operator: str,
    manner: Manner,
    question: str,
    node: str | None = None,
    partner: str | None = None,
    angle: str | None = None,
) -> Prompt:
    """A closed question that is put without the scene."""
    return Prompt(
        operator=operator,
        node=node,
        partner=partner,
        angle=angle,
        manner=manner,
        context="",
        turns=[question],
        closed=True,
    )


def again(samples: int) -> int:
    """The samples of a completeness round."""
    return max(samples // 2, 1)


def room_for(items: int) -> int:
    return (items + 2) * TOKENS_AN_ITEM if items else 0


def inert(text: str) -> str:
    return _CONTROL_TOKEN.sub(r"\g<0> ", text)


class Prompts:
    def __init__(self, graph: Graph, index: Index, context: Context) -> None:
        self._goal = graph.scene.goal
        self._statements = statements(graph.scene)
        self._whole = " and ".join(graph.frame.subject) or WHOLE
        self._is_system = bool(graph.frame.parts)
        self._index = index
        self._context = context
        self._wording = index.alphabet.wording

    def first_round(self, task: Task) -> Prompt:
        step = task.step(self._index)
        lists = step.manner or self._wording.lists
        return Prompt(
            operator=task.operator,
            node=task.node,
            partner=task.partner or None,
            angle=task.angle or None,
            manner=lists if step.examples else Manner(instruction=lists.instruction),
            context="" if step.general else self._context.block(*task.sources(self._index)),
            turns=[self._fill(step.question, task)],
            samples=step.samples if self._wording.temperature else 1,
            temperature=self._wording.temperature if step.samples > 1 else 0,
            start=inert(self._fill(step.start or "", task)),
            start_again=inert(self._fill(step.start_again or "", task)),
            items=len(task.declared(self._index).fields) or step.items,
            is_sequence=bool(task.declared(self._index).then),
        )

    def completeness(self, task: Task) -> str:
        return self._fill(task.step(self._index).completeness, task)

    def grade(self, edge: Edge, step: Step, asked: Task) -> Prompt:
        """What is true of a class is often absurd for its member, so the member is judged."""
        nodes = self._index.nodes
        premises = asked.premises(self._index) if asked.node in edge.sources else edge.sources
        node, target = nodes[premises[0]], nodes[edge.to]
        is_plain = set(target.about) <= set(node.about)
        task = Task(asked.operator, node.id, "".join(premises[1:]) or asked.partner, asked.angle)
        # The scene tells how one participant can reach another. For any other link, it misleads.
        needs_scene = not step.general and (node.given or not is_plain or self._is_system)
        return Prompt(
            operator=GRADE,
            node=node.id,
            partner="".join(premises[1:]) or None,
            manner=step.verdicts or self._wording.verdicts,
            context=self._context.setting(*premises) if needs_scene and not step.verdicts else "",
            turns=[self._fill(str(step.grade), task, target.label if is_plain else target.title)],
            closed=True,
        )

    def veto(self, edge: Edge, veto: ClosedQuestion) -> Prompt:
        task, answer = Task(GRADE, edge.sources[0]), self._index.nodes[edge.to].label
        return yes_or_no(GRADE, veto, self._fill(veto.question, task, answer), task.node)

    def condition(self, graded: Prompt) -> Prompt:
        return replace(
            graded,
            operator=CONDITION,
            manner=self._wording.lists,
            context=self._context.frame(*filter(None, (graded.node, graded.partner))),
            turns=[self._wording.condition.format(link=graded.turns[0])],
            start=self._wording.condition_start or "",
            items=1,
            closed=False,
        )

    def _fill(self, template: str, task: Task, answer: str = "") -> str:
        node, partner = self._index.nodes[task.node], self._index.nodes.get(task.partner)
        return template.format(
            goal=self._goal,
            background=self._background(node, partner) if "{background}" in template else "",
            whole=self._whole,
            node=_in_full(node),
            title=node.title,
            about=", ".join(node.about),
            partner=partner.title if partner else "",
            both="; ".join(dict.fromkeys([*node.about, *(partner.about if partner else ())])),
            angle=task.angle,
            answer=answer,
        )

    def _background(self, node: Node, partner: Node | None) -> str:
        """Shown all of the scene, a small model overlooks the partner."""
        wanted = content(partner.label) if partner and partner != node else frozenset()
        shown = node.quote, partner and partner.quote
        shared = {
            one: len(content(one) & wanted) for one in self._statements[1:] if one not in shown
        }
        related = heapq.nlargest(MAX_RELATED, filter(shared.get, shared), key=shared.__getitem__)
        return " ".join(shortened(one, MAX_LABEL) for one in (*self._statements[:1], *related))


def _in_full(node: Node) -> str:
    """A long statement of the scene has only its start as its label."""
    is_cut = node.quote and len(node.quote) > MAX_LABEL and node.label.endswith("\u2026")
    return str(node.quote) if is_cut else node.label
