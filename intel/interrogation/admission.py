"""Making each item of a reply a node, an alias, or a refusal with its reason."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from intel.alphabet.model import Step
from intel.graph.gate import admit
from intel.graph.goal import Goal
from intel.graph.ids import minted, node_id
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Node, ParseError, Question
from intel.graph.observed import Observed
from intel.interrogation.screening import ARROW, RULED_OUT, Screen
from intel.interrogation.task import Task
from intel.labels.mentions import Participants
from intel.labels.sameness import Wording, wording
from intel.labels.words import ARTICLES

About = tuple[str, ...]

BARRED = "Someone has refuted or deleted it."


class Vote(NamedTuple):
    question: str
    sample: int
    label: str


class RefusedError(Exception):
    """Its message is the reason."""


class Admission:
    def __init__(self, graph: Graph, index: Index) -> None:
        self._index = index
        self._looks_back = graph.scene.direction == "causes"
        self._goal = Goal(graph.frame, index)
        self._screen = Screen(graph, index)
        self._participants = Participants(node.label for node in index.participants())
        # One that is not in the graph yet may enter it, so that its verdict has a target.
        self._barred = Observed(graph.observations).refuted & index.nodes.keys()
        answered = {node for question in graph.questions for node in question.answers.values()}
        self._barred |= answered - index.nodes.keys()  # someone has deleted them
        self._known: dict[tuple[str, Wording, About], str] = {}
        for node in graph.nodes:
            for text in (*node.aliases, node.label):
                self._known[node.type, wording(text), node.about] = node.id
        self.errors = list(graph.errors)
        self.proposers: defaultdict[str, list[Vote]] = defaultdict(list)
        """For each edge, the items that became it."""

    def take(self, asked: Question, samples: Iterable[list[str]], most_steps: int) -> Question:
        """The question, with what became of each item."""
        index, task = self._index, Task.of(asked)
        step, then = task.step(index), task.declared(index).then
        answers, refused = {}, {}
        for sample, items in enumerate(samples):
            labels, at, steps = self._labels(task, items), task, 0
            for position, label in enumerate(labels, 1):
                try:
                    if position > 2 * step.items or steps >= most_steps:
                        raise RefusedError("It comes after the last item or step that is taken.")
                    ends_at_aim = not then or position == len(labels)
                    implied = self._implied(at, task.partner if ends_at_aim else "")
                    edge = self._link(at, label, implied, asked.id)
                    if ends_at_aim or not task.partner:
                        self._offer_as_answer(edge.to)
                except RefusedError as reason:
                    refused[label] = str(reason)
                    steps = most_steps if then and refused[label] in (RULED_OUT, BARRED) else steps
                    continue
                answers[label] = edge.to
                self.proposers[edge.id].append(Vote(asked.id, sample, label))
                if then:
                    at, steps = Task(then, edge.to), steps + 1
        refused = {label: reason for label, reason in refused.items() if label not in answers}
        return replace(asked, answers=answers, refused=refused)

    def _labels(self, task: Task, items: Sequence[str]) -> list[str]:
        index, operator = self._index, task.declared(self._index)
        if index.alphabet.node_types[task.step(index).answers].form == "name":
            names = (name.split(" ", 1) for item in items for name in item.split(", "))
            return [" ".join(one[len(one) > 1 and one[0] in ARTICLES :]) for one in names]
        if not operator.then:
            return list(items)
        return [step for item in items for step in ARROW.split(item)]

    def _implied(self, task: Task, aim: str) -> About:
        """Whom an answer is about if it names nobody."""
        index, nodes = self._index, self._index.nodes
        if self._looks_back:
            return ()  # a cause need not concern whom its effect does
        if aim and not task.comes_down(index) and aim not in task.sources(index):
            return nodes[aim].about
        first, *others = (nodes[name] for name in task.premises(index))
        if others:
            return tuple(name for name in first.about if name in others[0].about)[:1]
        if first.given and first.type == index.alphabet.roles.fact:
            return ()
        return self._participants.mentioned(first.label)[-1:] or first.about[:1]

    def _link(self, task: Task, label: str, implied: About, question: str) -> Edge:
        index, step, sources = self._index, task.step(self._index), task.sources(self._index)
        premises = [index.nodes[name] for name in task.premises(index)]
        is_name = index.alphabet.node_types[step.answers].form == "name"
        if objection := self._screen.objection(label, premises, is_name=is_name):
            raise RefusedError(objection)
        target = self._target(step, label, implied)
        if target.id in self._barred:
            raise RefusedError(BARRED)
        if target in premises:
            raise RefusedError("It repeats what was asked about.")
        if task.comes_down(index) and target.about and not {*target.about} & {*premises[0].about}:
            raise RefusedError("It is about another participant than the lift went up from.")
        # It is weighed once its votes are counted.
        modality = step.modality or min(index.alphabet.modalities, key=index.alphabet.weight)
        draft = Edge(id="", type=step.edge, sources=sources, to=target.id, question=question)
        edge = self._connect(replace(draft, modality=modality), target)
        if task.comes_down(index):
            self._come_down(task, replace(draft, id=edge.id))
        self._known[target.type, wording(label), target.about] = target.id
        index.nodes[target.id] = replace(
            target,
            aliases=tuple(sorted({*target.aliases, label} - {target.label})),
        )
        return edge

    def _offer_as_answer(self, name: str) -> None:
        if not (node := self._index.nodes[name]).answers_goal:
            self._index.nodes[name] = replace(node, answers_goal=self._goal.is_answered_by(node))

    def _come_down(self, task: Task, down: Edge) -> None:
        index = self._index
        for up in [edge for edge in index.outgoing[task.partner] if edge.to == task.node]:
            for derived in index.alphabet.composed(up.type, down.type):
                edge = replace(down, type=derived, sources=up.sources, via=(up.id, down.id))
                self._connect(edge, index.nodes[down.to])

    def _target(self, step: Step, label: str, implied: About) -> Node:
        """The node that says this already, or a new one."""
        index, node_type = self._index, step.answers
        mentioned = self._participants.mentioned(label)
        if node_type == index.alphabet.roles.participant:
            mentioned = tuple(name for name in mentioned if wording(name) == wording(label))
        is_class = node_type in index.alphabet.class_types
        about = () if is_class else tuple(sorted(mentioned or implied))
        known = index.nodes.get(self._known.get((node_type, wording(label), about), ""))
        if known:
            return known
        new_id = node_id(node_type, label, about, index.nodes)
        return Node(id=new_id, type=node_type, label=label, origin="model", about=about)

    def _connect(self, draft: Edge, target: Node) -> Edge:
        """The edge that is there already, or the draft once it has passed the gate."""
        edge = minted(draft)
        if edge.id not in self._index.edges and (findings := admit(self._index, edge, target)):
            first = findings[0]
            error = ParseError(edge.sources[0], str(edge.question), first.rule, first.message)
            if error not in self.errors:
                self.errors.append(error)
            raise RefusedError(error.message)
        return self._index.edges[edge.id]
