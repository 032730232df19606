"""The growing graph: merging an answer into it, or adding it through the gate."""

from collections import defaultdict

from msgspec.structs import replace

from intel.alphabet.model import Step
from intel.graph.confidence import BestPaths
from intel.graph.gate import admit
from intel.graph.ids import edge_id, node_id
from intel.graph.index import Index
from intel.graph.model import Edge, Graph, Node, Origin, ParseError
from intel.graph.observed import Observed
from intel.interrogation.answers import Answers
from intel.interrogation.context import scene_participants
from intel.interrogation.goal import Goal
from intel.interrogation.merging import NOBODY, Cast, Meaning, Words
from intel.interrogation.task import Link


class Growth:
    def __init__(self, graph: Graph) -> None:
        self.index = index = Index.of(graph)
        self.paths = BestPaths.of(graph, index)
        self.errors = list(graph.errors)
        self._cast = Cast(node.label for node in scene_participants(index))
        self.goal = Goal(graph.scene, index, self._cast)
        self.answers = Answers(graph.scene, index, self._cast)
        # One that is not in the graph yet may enter it, so that its verdict has a target.
        self.refuted = Observed(graph.observations).refuted & index.nodes.keys()
        self.changed: list[str] = []
        """The nodes that were reached, bettered or classed since this was last cleared."""
        self._own: set[str] = set()
        """The edges that more votes may raise: this run's own, which no person has judged."""
        self._by_meaning: defaultdict[tuple[str, Words], dict[Words, str]] = defaultdict(dict)
        for node in graph.nodes:
            self._learn(node, node.label)
        for node in graph.nodes:
            for alias in node.aliases:
                self._learn(node, alias)

    def target(self, link: Link) -> Node:
        return self._node(link.task.step(self.index).answers, link.label, link.meaning)

    def meaning(self, node: Node) -> Meaning:
        return self._cast.meaning(node.label, node.about)

    def named(self, node: Node) -> Words:
        return self._cast.mentioned(node.label)

    def add(self, link: Link) -> None:
        index, task = self.index, link.task
        step, operator, draft = task.step(index), task.declared(index), link.draft(index)
        if task.comes_down(index):
            for up in [up for up in index.incoming[task.node] if up.type == operator.edge]:
                self._come_down(up, draft, step, link.label)
            return
        target = self.target(link)
        if target.id in draft.sources:
            return
        added = self._connect(draft, target, link.label)
        if added and operator.down:
            self.changed.append(task.node)
            for known in list(index.outgoing[added.to]):
                if known.type == operator.down.edge:
                    label = self._impersonal(index.nodes[known.to])
                    self._come_down(added, known, operator.down, label)

    def _impersonal(self, node: Node) -> str:
        """The wording of a node that fits any member of a class."""
        wordings = (node.label, *sorted(node.aliases))
        return next((text for text in wordings if not self._cast.mentioned(text)), node.label)

    def _come_down(self, up: Edge, tendency: Edge, step: Step, label: str) -> None:
        """What holds for a class holds for a member, as an event of that member's own."""
        index = self.index
        member = index.nodes[up.sources[0]]
        meaning = self._cast.meaning(label, self.answers.bearer(member))
        outcome = self._node(step.answers, label, meaning, "rule")
        is_elsewhere = outcome.about and set(outcome.about).isdisjoint(member.about)
        is_settled = self.answers.is_stated(meaning) or outcome.id in self.refuted
        if is_elsewhere or is_settled or outcome.id == member.id:
            return
        if down := self._connect(tendency, outcome, label):
            for derived in index.alphabet.composed(up.type, down.type):
                edge = Edge(id="", type=derived, sources=up.sources, to="", via=(up.id, down.id))
                self._connect(replace(edge, question=down.question), index.nodes[down.to], label)

    def _node(self, node_type: str, label: str, meaning: Meaning, origin: Origin = "model") -> Node:
        """The node that says this already, or a new one."""
        if known := self._known(node_type, meaning):
            return self.index.nodes[known]
        about = tuple(sorted(meaning.about))
        minted = node_id(node_type, label, about, self.index.nodes)
        node = Node(id=minted, type=node_type, label=label, origin=origin, about=about)
        return replace(node, answers_goal=self.goal.is_answered_by(node))

    def _learn(self, node: Node, wording: str) -> None:
        cast = NOBODY if node.type in self.index.alphabet.class_types else self._cast
        says, about = cast.meaning(wording, node.about)
        self._by_meaning[node.type, says].setdefault(about, node.id)

    def _known(self, node_type: str, meaning: Meaning) -> str | None:
        alike = self._by_meaning[node_type, meaning.says]
        if meaning.about in alike or self.goal.focus:
            return alike.get(meaning.about)
        # Unless the goal turns on who is meant, a label that names nobody fits anybody.
        return alike.get(()) if meaning.about else min(alike.values(), default=None)

    def _connect(self, draft: Edge, target: Node, label: str) -> Edge | None:
        """Pass the draft through the gate, as an edge to `target`, which was named as `label`."""
        index = self.index
        minted = edge_id(draft.type, draft.sources, target.id, draft.via or ())
        edge = index.edges.get(minted)
        if edge is None:
            edge = replace(draft, id=minted, to=target.id)
            if findings := admit(index, edge, target):
                self.errors += [
                    ParseError(edge.sources[0], str(edge.question), finding.rule, finding.message)
                    for finding in findings
                ]
                return None
            self._own.add(edge.id)
            self.changed += self.paths.extend([edge])
        elif edge.id in self._own and index.weight(draft) > index.weight(edge):
            index.remove_edge(edge)
            index.add_edge(edge := replace(draft, id=minted, to=target.id))
            self.changed += self.paths.extend([edge])
        self._learn(target, label)
        if label not in (target.label, *target.aliases):
            index.nodes[target.id] = replace(target, aliases=(*target.aliases, label))
        return edge
