"""Making one answer a node and an edge, or refusing it."""

from msgspec.structs import replace

from intel.alphabet.model import Step
from intel.graph.gate import admit
from intel.graph.goal import Goal
from intel.graph.ids import minted, node_id
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Node, ParseError
from intel.graph.observed import Observed
from intel.interrogation.admitting.screening import Screen
from intel.interrogation.asking.task import Task
from intel.labels.mentions import Participants
from intel.labels.sameness import Wording, wording

About = tuple[str, ...]

BARRED = "Someone has refuted or deleted it."


class RefusedError(Exception):
    """Its message is the reason."""


class Linker:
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

    def implied(self, task: Task, aim: str) -> About:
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

    def link(self, task: Task, step: Step, label: str, implied: About, question: str) -> Edge:
        index, sources = self._index, task.sources(self._index)
        premises = [index.nodes[name] for name in task.premises(index)]
        is_name = index.alphabet.node_types[step.answers].form == "name"
        is_a_line = bool(task.declared(index).fields)
        if objection := self._screen.objection(
            label, premises, is_name=is_name, is_a_line=is_a_line
        ):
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

    def offer_as_answer(self, name: str) -> None:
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
