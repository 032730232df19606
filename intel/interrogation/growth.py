"""The growing graph: what an answer adds to it, and adding that through the gate."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from intel.alphabet.model import Alphabet
from intel.findings import Finding
from intel.graph.confidence import BestPaths
from intel.graph.gate import admit
from intel.graph.ids import edge_id, node_id
from intel.graph.index import Index
from intel.graph.model import Edge, Node, Origin, ParseError
from intel.graph.scene import Scene
from intel.interrogation.english import gist, listed
from intel.interrogation.goal import Goal
from intel.interrogation.labels import label_from
from intel.interrogation.merging import Cast, Meaning
from intel.interrogation.seeding import given_nodes
from intel.interrogation.task import Task

_OWNED_PART = re.compile(r"['\u2019]s \w+(?= )|(?<=to the )(\w+ )?\w+['\u2019]s \w+$")
_VAGUE = frozenset(gist(" ".join(listed("vague"))))


@dataclass
class Link:
    """An answer on its way to becoming an edge."""

    task: Task
    label: str
    meaning: Meaning
    question: str
    votes: int
    modality: str | None = None
    grade: str | None = None
    condition: str | None = None


class Growth:
    def __init__(self, scene: Scene, alphabet: Alphabet, participants: Sequence[str]) -> None:
        given = given_nodes(scene, alphabet, participants)
        self.index = Index(alphabet, given)
        self.paths = BestPaths(self.index)
        self.errors: list[ParseError] = []
        self._cast = Cast(node.label for node in given if node.type == alphabet.roles.participant)
        self.goal = Goal(scene, alphabet, self._cast, given)
        self._by_meaning: dict[tuple[str, Meaning], str] = {}
        self._changed: list[str] = []
        stated = [scene.scene, scene.goal, *scene.ruled_out, *(node.label for node in given)]
        self._stated = {self._cast.meaning(text) for text in stated}
        self._stated |= {self._cast.meaning(node.label, node.about) for node in given}
        in_scene = {stem for text in stated for stem in gist(text)}
        self._examples = {
            gist(line)
            for example in alphabet.wording.lists.examples
            for line in example.reply.splitlines()
            if in_scene.isdisjoint(gist(line))
        }
        telltales = {stem for word in alphabet.wording.lists.telltales for stem in gist(word)}
        self._telltales = telltales if in_scene.isdisjoint(telltales) else set()

    def read(self, task: Task, item: str) -> tuple[str, Meaning] | None:
        """The label that a list item gives and what it means, unless it adds nothing."""
        index = self.index
        node, step = index.nodes[task.node], task.step(index)
        is_class = self._is_class(step.answers)
        implied = () if is_class or task.comes_down(index) else self._implied(task)
        names_a_thing = index.alphabet.node_types[node.type].form == "name"
        subject = node.label if names_a_thing and not task.comes_down(index) else None
        form = index.alphabet.node_types[step.answers].form
        label = label_from(item, form, subject or next(iter(implied), None))
        if label is None or gist(label) in self._examples or self._telltales & set(gist(label)):
            return None
        if is_class:
            return label, Meaning(Cast(()).meaning(label).says, ())
        meaning = self._cast.meaning(label, implied)
        return None if self._adds_nothing(task, label, meaning) else (label, meaning)

    def has(self, link: Link) -> bool:
        """Whether the graph holds this edge already."""
        step = link.task.step(self.index)
        target = self._by_meaning.get((step.answers, link.meaning), "")
        return edge_id(step.edge, link.task.sources(self.index), target) in self.index.edges

    def add(self, link: Link) -> None:
        index, task = self.index, link.task
        step, operator = task.step(index), task.declared(index)
        edge = Edge(
            id="",
            type=step.edge,
            sources=task.sources(index),
            to="",
            modality=link.modality,
            condition=link.condition,
            question=link.question,
            grade=link.grade,
        )
        if task.comes_down(index):
            for up in [up for up in index.incoming[task.node] if up.type == operator.edge]:
                self._come_down(up, edge, link.label)
            return
        added = self._connect(edge, self._node(step.answers, link.label, link.meaning), link.label)
        if added and operator.down:
            self._changed.append(task.node)
            for tendency in list(index.outgoing[added.to]):
                if tendency.type == operator.down.edge:
                    self._come_down(added, tendency, self._impersonal(index.nodes[tendency.to]))

    def changed(self) -> list[str]:
        """The nodes that were reached, bettered or classed since the last call."""
        changed, self._changed = self._changed, []
        return changed

    def _is_class(self, node_type: str) -> bool:
        operators = self.index.alphabet.operators.values()
        return any(operator.down and operator.answers == node_type for operator in operators)

    def _implied(self, task: Task) -> tuple[str, ...]:
        """Who an answer is about if it names nobody."""
        node = self.index.nodes[task.node]
        if not task.partner:
            return self._bearer(node)
        partner = self.index.nodes[task.partner]
        if task.declared(self.index).aimed:
            return partner.about
        return tuple(name for name in node.about if name in partner.about)[:1]

    def _bearer(self, node: Node) -> tuple[str, ...]:
        """The subject of a given statement; of a found one, whom it reached last."""
        mentioned = self._cast.mentioned(node.label)
        return (mentioned[:1] if node.given else mentioned[-1:]) or node.about[:1]

    def _adds_nothing(self, task: Task, label: str, meaning: Meaning) -> bool:
        as_worded = self._cast.meaning(label)
        # Naming the part that "gets damaged" still does not say what happens to it.
        if _VAGUE.issuperset(self._cast.meaning(_OWNED_PART.sub("", label)).says):
            return True
        if {meaning, as_worded} & self._stated:
            return True
        asked = (self.index.nodes[source] for source in task.sources(self.index))
        return any(
            self._cast.meaning(node.label).says == meaning.says
            and set(as_worded.about) <= set(node.about)
            for node in asked
        )

    def _impersonal(self, node: Node) -> str:
        """The wording of a node that fits any member of a class."""
        wordings = (node.label, *node.aliases)
        return next((text for text in wordings if not self._cast.mentioned(text)), node.label)

    def _come_down(self, up: Edge, tendency: Edge, label: str) -> None:
        """What holds for a class holds for a member, as an event of that member's own."""
        index = self.index
        member = index.nodes[up.sources[0]]
        meaning = self._cast.meaning(label, self._bearer(member))
        is_elsewhere = meaning.about and set(meaning.about).isdisjoint(member.about)
        outcome = self._node(self._answers_of(tendency), label, meaning, "rule")
        if is_elsewhere or outcome.id == member.id or meaning in self._stated:
            return
        if down := self._connect(tendency, outcome, label):
            for derived in index.alphabet.composed(up.type, down.type):
                edge = Edge(id="", type=derived, sources=up.sources, to="", via=(up.id, down.id))
                self._connect(replace(edge, question=down.question), index.nodes[down.to], label)

    def _answers_of(self, tendency: Edge) -> str:
        downs = (operator.down for _, operator in sorted(self.index.alphabet.operators.items()))
        return next(down.answers for down in downs if down and down.edge == tendency.type)

    def _node(self, node_type: str, label: str, meaning: Meaning, origin: Origin = "model") -> Node:
        """The node that says this already, or a new one."""
        nodes = self.index.nodes
        known = self._by_meaning.get((node_type, meaning))
        if known in nodes:
            return nodes[known]
        about = tuple(sorted(meaning.about))
        minted = self._by_meaning[node_type, meaning] = node_id(node_type, label, about, nodes)
        node = Node(id=minted, type=node_type, label=label, origin=origin, about=about)
        is_stock = listed("stock").issuperset(meaning.says)
        return replace(node, answers_goal=self.goal.is_answered_by(node) and not is_stock)

    def _connect(self, draft: Edge, target: Node, label: str) -> Edge | None:
        """Pass the draft through the gate, as an edge to `target`, which was named as `label`."""
        index = self.index
        minted = edge_id(draft.type, draft.sources, target.id, draft.via or ())
        edge = index.edges.get(minted)
        if edge is None:
            edge = replace(draft, id=minted, to=target.id)
            if findings := admit(index, edge, target):
                self.errors += self._errors(edge, findings)
                return None
            self._changed += self.paths.extend([edge])
        if label not in (target.label, *target.aliases):
            index.nodes[target.id] = replace(target, aliases=(*target.aliases, label))
        return edge

    def _errors(self, edge: Edge, findings: Sequence[Finding]) -> Iterator[ParseError]:
        for finding in findings:
            yield ParseError(edge.sources[0], str(edge.question), finding.rule, finding.message)
