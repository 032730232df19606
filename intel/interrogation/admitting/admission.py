"""Taking in a reply as a list, a chain or a form. Each item is linked, or refused with a reason."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from intel.alphabet.model import ClosedQuestion, Field, Step
from intel.graph.index import Index
from intel.graph.model import Edge, Question
from intel.interrogation.admitting.linker import BARRED, About, Linker, RefusedError
from intel.interrogation.admitting.screening import RULED_OUT
from intel.interrogation.asking.replies import as_label, says_nothing, steps_of
from intel.interrogation.asking.task import Task
from intel.labels.words import ARTICLES, words

TOO_LATE = "It comes after the last item or step that is taken."


class Vote(NamedTuple):
    question: str
    sample: int
    label: str


class Admission:
    def __init__(self, index: Index, linker: Linker) -> None:
        self._index = index
        self._linker = linker
        self._answers: dict[str, str] = {}
        self._refused: dict[str, str] = {}
        self._vetoable: dict[str, ClosedQuestion] = {}
        self.proposers: defaultdict[str, list[Vote]] = defaultdict(list)
        """For each edge, the items that became it."""

    def take(self, asked: Question, samples: Iterable[list[str]], most_steps: int) -> Question:
        """The question, with what became of each item."""
        operator = Task.of(asked).declared(self._index)
        self._answers, self._refused = {}, {}
        for sample, items in enumerate(samples):
            if operator.fields:
                self._take_form(asked, sample, items)
            elif operator.then:
                self._take_chain(asked, sample, items, most_steps)
            else:
                self._take_list(asked, sample, items)
        refused = {label: why for label, why in self._refused.items() if label not in self._answers}
        return replace(asked, answers=self._answers, refused=refused)

    def take_vetoable(self) -> dict[str, ClosedQuestion]:
        """The new edges that have a veto to pass."""
        due, self._vetoable = self._vetoable, {}
        return due

    def _take_list(self, asked: Question, sample: int, items: Sequence[str]) -> None:
        task, linker = Task.of(asked), self._linker
        step = task.step(self._index)
        if self._index.alphabet.node_types[step.answers].form == "name":
            names = (name.split(" ", 1) for item in items for name in item.split(", "))
            items = [" ".join(one[len(one) > 1 and one[0] in ARTICLES :]) for one in names]
        self._refused |= dict.fromkeys(items[2 * step.items :], TOO_LATE)
        for label in items[: 2 * step.items]:
            implied = linker.implied(task, task.partner)
            if edge := self._linked(task, step, Vote(asked.id, sample, label), implied):
                linker.offer_as_answer(edge.to)

    def _take_chain(self, asked: Question, sample: int, items: list[str], most_steps: int) -> None:
        """Each step hangs on the one before. Of a chain to some aim, only the last is an answer."""
        task, index, linker = Task.of(asked), self._index, self._linker
        labels = steps_of(items)
        at, steps = task, list[str]()
        for position, label in enumerate(labels, 1):
            if position > 2 * task.step(index).items or len(steps) >= most_steps:
                self._refused[label] = TOO_LATE
                continue
            implied = linker.implied(at, task.partner if position == len(labels) else "")
            if edge := self._linked(at, at.step(index), Vote(asked.id, sample, label), implied):
                steps.append(edge.to)
                at = Task(str(task.declared(index).then), edge.to)
            elif self._refused[label] in (RULED_OUT, BARRED):
                most_steps = 0
        for node in steps[-1:] if task.partner else steps:
            linker.offer_as_answer(node)

    def _take_form(self, asked: Question, sample: int, items: Sequence[str]) -> None:
        task, index = Task.of(asked), self._index
        operator = task.declared(index)
        texts = self._by_heading(items, operator.fields)
        hooks: dict[str | None, str] = {None: task.node}
        edges = {one.heading: operator.line(one).edge for one in operator.fields}
        chained = {
            one.of for one in operator.fields if edges.get(one.of or "") == edges[one.heading]
        }
        for field, line in zip(operator.fields, operator.lines, strict=True):
            label, source = texts.get(field.heading), hooks.get(field.of)
            if source and field.heading in chained:
                hooks[field.heading] = source  # a chain closes up over a missing line
            if label and not source:
                self._refused[label] = f"It belongs to a `{field.of}` that the reply lacks."
            elif label and source:
                # The further an effect goes, the less it is about the part.
                implied = () if field.of in chained else index.nodes[task.node].about[:1]
                vote = Vote(asked.id, sample, label)
                if edge := self._linked(Task(task.operator, source), line, vote, implied):
                    hooks[field.heading] = edge.to
                    self._linker.offer_as_answer(edge.to)

    def _by_heading(self, items: Sequence[str], fields: Sequence[Field]) -> dict[str, str]:
        headings, texts = (
            {tuple(words(one.heading)): one.heading for one in fields},
            dict[str, str](),
        )
        for item in items:
            written, _, text = item.partition(":")
            heading = headings.get(tuple(words(written)))
            if not heading or heading in texts:
                self._refused[item] = "The form has no place for it."
            elif words(text) and not says_nothing(text):
                texts[heading] = as_label(text)
        return texts

    def _linked(self, task: Task, step: Step, vote: Vote, implied: About) -> Edge | None:
        known = len(self._index.edges)
        try:
            edge = self._linker.link(task, step, vote.label, implied, vote.question)
        except RefusedError as reason:
            self._refused[vote.label] = str(reason)
            return None
        self._answers[vote.label] = edge.to
        self.proposers[edge.id].append(vote)
        if step.veto and len(self._index.edges) > known:
            self._vetoable[edge.id] = step.veto
        return edge
