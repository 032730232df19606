"""A graph that is being corrected. Whatever is added to it passes the gate."""

from collections.abc import Iterable, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from intel.findings import Finding
from intel.graph.file import canonical
from intel.graph.gate import admit
from intel.graph.goal import Goal
from intel.graph.ids import minted, node_id
from intel.graph.index import Index
from intel.graph.model import Edge, EdgeSketch, Graph, Node, NodeSketch, Observation
from intel.graph.observed import Observed
from intel.graph.weighing import reweighed
from intel.labels.mentions import Participants
from intel.refinement.finder import Finder


class Draft:
    def __init__(self, graph: Graph, due: Iterable[Observation] = ()) -> None:
        """`due` are those of its observations that were made on another graph."""
        self.graph = graph
        self.index = Index.of(graph)
        self.questions = {question.id: question for question in graph.questions}
        self.participants = Participants(node.label for node in self.index.participants())
        self.goal = Goal(graph.frame, self.index)
        foreign = set(due)
        settled = tuple(said for said in graph.observations if said not in foreign)
        self._before = replace(graph, observations=settled)
        self.find = Finder(self.index, settled)

    def put(self, node: Node) -> Node:
        self.index.nodes[node.id] = node
        self.find.notice(node)
        return node

    def new_id(self, sketch: NodeSketch) -> str:
        return node_id(self.find.type_of(sketch), sketch.label, sketch.about, self.index.nodes)

    def add_node(self, sketch: NodeSketch) -> Node:
        """The node that says this already, or a new one."""
        node_type, label, about = self.find.type_of(sketch), sketch.label, sketch.about
        known = self.find.node(sketch)
        return known or self.put(
            Node(id=self.new_id(sketch), type=node_type, label=label, about=about)
        )

    def add_link(
        self, edge_type: str, sources: tuple[str, ...], to: str, modality: str | None
    ) -> list[Finding]:
        if any(not edge.via for edge in self.find.between(sources, to, edge_type)):
            return []
        return self.connect(Edge(id="", type=edge_type, sources=sources, to=to, modality=modality))

    def connect(self, edge: Edge) -> list[Finding]:
        return admit(self.index, minted(edge), self.index.nodes[edge.to])

    def remove(self, node: str) -> None:
        for edge in [*self.index.incoming[node], *self.index.outgoing[node]]:
            self.index.remove_edge(edge)
        del self.index.nodes[node]

    def sketch(self, edge: Edge) -> EdgeSketch:
        *sources, to = (NodeSketch.of(self.index.nodes[end]) for end in (*edge.sources, edge.to))
        return EdgeSketch(id=edge.id, type=edge.type, sources=tuple(sources), to=to)

    def found(self, said: Observation) -> Node | Edge | None:
        """What the observation is about. Without a sketch, there is only the id to go by."""
        if said.node:
            return self.find.node(said.node)
        if said.edge:
            return self.find.edge(said.edge)
        return self.index.nodes.get(self.find.now(said.target)) or self.index.edges.get(said.target)

    def current(self, sketch: NodeSketch) -> NodeSketch:
        """The sketch with the id that its node has now."""
        return replace(sketch, id=(self.find.node(sketch) or sketch).id)

    def aimed(self, said: Observation) -> Observation:
        """The observation with the id that its target has here, or else with one that is free."""
        if said.distinct_from:
            said = replace(said, distinct_from=self.current(said.distinct_from))
        if found := self.found(said):
            return replace(said, target=found.id)
        if said.node and said.target in self.index.nodes:
            return replace(said, target=self.new_id(said.node))
        if said.edge and said.target in self.index.edges:
            return replace(said, target=f"{said.target}.former")
        return said

    def finished(self, observations: Sequence[Observation]) -> Graph:
        """The graph with these observations, which are aimed at it."""
        self._take_in(observations)
        graph, now = self.graph, self.find.now
        questions = (
            replace(
                one,
                node=one.node and now(one.node),
                partner=one.partner and now(one.partner),
                answers={label: now(node) for label, node in one.answers.items()},
            )
            for one in graph.questions
        )
        graph = replace(
            graph,
            nodes=tuple(self.index.nodes.values()),
            edges=tuple(self.index.edges.values()),
            questions=tuple(questions),
            errors=tuple(replace(one, node=one.node and now(one.node)) for one in graph.errors),
            observations=tuple(observations),
            stop=replace(graph.stop, unexplored=tuple(map(now, graph.stop.unexplored))),
        )
        return canonical(reweighed(graph, self._before))

    def _take_in(self, observations: Sequence[Observation]) -> None:
        """Write into the nodes and edges what the latest word on each of them is."""
        nodes, edges = self.index.nodes, self.index.edges
        observed = Observed(observations)
        for said in map(observed.about, {one.target for one in observations} & edges.keys()):
            edge = edges[said.target]
            if said.modality in self.graph.alphabet.modalities and not edge.via:
                kept = edge.condition if said.modality == edge.modality else None
                condition = said.condition or kept
                edges[edge.id] = replace(edge, modality=said.modality, condition=condition)
        spoken_of = {said.target for said in observations}
        for node in [node for node in nodes.values() if node.folded_under]:
            leader = self.find.now(str(node.folded_under))
            stays = node.id not in spoken_of and leader != node.id
            nodes[node.id] = replace(node, folded_under=leader if stays else UNSET)
        for node in filter(None, (nodes.get(said.target) for said in observations if said.adds)):
            if node.origin == "observation":
                # A fact that a link leads to is a conclusion known to hold. Alone, it is none.
                is_reached = any(map(self.index.carries_confidence, self.index.incoming[node.id]))
                nodes[node.id] = replace(
                    node,
                    given=node.id in observed.confirmed,
                    answers_goal=is_reached
                    and self.goal.is_answered_by(replace(node, given=False)),
                )
