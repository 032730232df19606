"""From a graph to its explanations."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal

from msgspec.structs import replace

from intel.graph.checks import next_check, open_causes
from intel.graph.confidence import EXACT, BestPaths
from intel.graph.evidence import evidence_rules
from intel.graph.model import Edge, Graph, Observation
from intel.graph.observed import Observed
from intel.graph.rounds import openings
from intel.graph.routes import MAX_ROUTES, Route, Routes
from intel.graph.weighing import earned, reweighed, voted
from intel.reports.chains import abridged, factors, measures, weakest
from intel.reports.diff import diff_graphs
from intel.reports.explain import model
from intel.reports.explain.doubts import doubts
from intel.reports.stopping import stop_line

Order = Literal["confidence", "severity", "rpn"]

_LEADS = 5
_NEIGHBOURS = 20


class Explainer:
    def __init__(self, graph: Graph, assumed: Mapping[str, bool] | None = None) -> None:
        """`assumed` takes nodes as true or false, over whatever was observed."""
        self._assumed = dict(assumed or {})
        verdicts = [
            Observation(target=target, verdict="confirmed" if holds else "refuted")
            for target, holds in self._assumed.items()
        ]
        supposed = replace(graph, observations=(*graph.observations, *verdicts))
        self._graph = reweighed(supposed, graph) if verdicts else graph
        self._moves = diff_graphs(graph, self._graph).conclusions if verdicts else ()
        self._paths = BestPaths.of(self._graph)
        self._index = self._paths.index
        self._observed = Observed(graph.observations)
        self._supposed = Observed(supposed.observations) if verdicts else self._observed
        self._reported_on = {observation.target for observation in graph.observations}
        self._questions = {question.id: question for question in graph.questions}
        self._openings = openings(graph.questions)
        self._unexplored = set(graph.stop.unexplored) & self._index.nodes.keys()
        self._ranks = {node: rank for rank, node in enumerate(self._paths.answers(), 1)}
        self._folded: defaultdict[str, list[str]] = defaultdict(list)
        for node in graph.nodes:
            if node.folded_under and self._paths.is_folded(node.id):
                self._folded[node.folded_under].append(node.id)

    def ranking(self, most: int, order: Order = "confidence") -> model.Ranking:
        nodes = list(self._ranks)
        if order != "confidence":
            nodes.sort(key=lambda node: self._rating(node, order) or 0, reverse=True)
        best = {
            node: Route(self._paths.support[node].confidence, self._paths.path(node))
            for node in nodes[:most]
        }
        return model.Ranking(
            **self._report(),
            next_check=self.next_check(),
            conclusions=tuple(self._explained(node, [route]) for node, route in best.items()),
            more_conclusions=len(nodes) - len(best),
            check_first=tuple(
                model.Doubt(self.link(edge), stake, resting)
                for edge, stake, resting in doubts(self._index, best, self._observed.confirmed)
            ),
        )

    def account(self, node: str, most: int = MAX_ROUTES) -> model.Account:
        routes = Routes(self._paths, node, most)
        into = self._index.incoming[node]
        lifted = {part for edge in into for part in edge.via or ()}
        idle = [edge for edge in into if edge.id not in lifted and not self._paths.through(edge)]
        onward = sorted(self._index.outgoing[node], key=self._index.weight, reverse=True)
        return model.Account(
            **self._report(),
            node=self._explained(node, routes.best, whole=True),
            paths_are_best=routes.is_complete,
            other_links=tuple(map(self.link, idle[:_NEIGHBOURS])),
            leads_to=tuple(map(self.link, onward[:_NEIGHBOURS])),
            more_links=len(idle[_NEIGHBOURS:]) + len(onward[_NEIGHBOURS:]),
        )

    def next_check(self) -> model.NextCheck | None:
        if not evidence_rules(self._graph):
            return None
        observed = Observed(self._graph.observations)
        if not (check := next_check(self._paths, observed)):
            return None
        others = (
            cause for cause in open_causes(self._paths, observed) if cause not in check.causes
        )
        return model.NextCheck(
            sign=self._named(check.sign),
            causes=tuple(map(self._named, check.causes)),
            otherwise=next(map(self._named, others), None),
            share=round(check.share, 3),
        )

    def link(self, edge: Edge) -> model.Link:
        return model.Link(
            id=edge.id,
            type=edge.type,
            sources=tuple(map(self._named, edge.sources)),
            to=self._named(edge.to),
            weight=self._index.weight(edge),
            modality=edge.modality,
            moved_from=self._moved_from(edge),
            condition=edge.condition,
            votes=edge.votes,
            via=tuple(map(self.link, self._index.parts(edge)[1:])),
            found=self._found(edge),
            observed=self._said_of(edge.id),
        )

    def _moved_from(self, edge: Edge) -> str | None:
        modality = voted(edge, self._index.alphabet, self._questions)
        if modality == edge.modality or self._observed.about(edge.id).modality:
            return None
        is_moved = earned(edge, self._index, self._questions, self._supposed) == edge.modality
        return modality if is_moved else None

    def _evidence(self, node: str) -> Iterator[model.Weighed]:
        bearing = self._paths.bearing(node)
        for edge in sorted((*bearing.against, *bearing.support), key=lambda edge: edge.id):
            finding = self._named(edge.sources[0] if edge.to == node else edge.to)
            says: Any = "support" if edge in bearing.support else "contradiction"
            yield model.Weighed(says, finding, edge.id)

    def _found(self, edge: Edge) -> model.Found | None:
        asked = self._questions.get(edge.question or "")
        if asked is None:
            return None
        first = opening.question if (opening := self._openings.get(asked.id)) else None
        return model.Found(asked.id, asked.operator, asked.round, asked.question, first)

    def _report(self) -> dict[str, Any]:
        stop, support = self._graph.stop, self._paths.support
        unreached = sorted(self._unexplored - support.keys())
        leads = [*self._paths.ranked(self._unexplored), *unreached][:_LEADS]
        ending = model.Ending(
            reason=stop.reason,
            text=stop_line(self._graph),
            held_by_depth=stop.held_by_depth,
            held_by_threshold=stop.held_by_threshold,
            unexplored=len(self._unexplored),
            best_unexplored=tuple(
                model.Lead(node, self._index.nodes[node].title, self._confidence(node))
                for node in leads
            ),
        )
        return {
            "scene": self._graph.scene,
            "assumed": self._assumed,
            "moves": self._moves,
            "stop": ending,
            "errors": self._graph.errors,
        }

    def _explained(
        self, name: str, routes: Sequence[Route], *, whole: bool = False
    ) -> model.Explained:
        """With `whole`, the best path is not abridged."""
        node = self._index.nodes[name]
        return model.Explained(
            node=name,
            title=node.label if node.about == self._graph.frame.subject else node.title,
            type=node.type,
            about=node.about,
            aliases=node.aliases,
            folded=tuple(map(self._named, self._paths.ranked(self._folded[name]))),
            folded_under=self._named(str(node.folded_under))
            if self._paths.is_folded(name)
            else None,
            rank=self._ranks.get(name),
            confidence=self._confidence(name),
            given=node.given,
            quote=node.quote or None,
            observed=self._said_of(name),
            rpn=self._rating(name, "rpn"),
            has_questions_left=name in self._unexplored,
            paths=tuple(self._path(one, whole and not n) for n, one in enumerate(routes)),
            measures=tuple(self._measures(name, routes[0].edges if routes else ())),
            evidence=tuple(self._evidence(name)),
        )

    def _path(self, route: Route, whole: bool) -> model.Path:
        index, edges = self._index, route.edges
        listed, left_out = (edges, 0) if whole else abridged(edges)
        conditions = (part.condition for edge in edges for part in index.parts(edge))
        return model.Path(
            confidence=route.confidence,
            product=factors(index, edges) or "1",
            links=tuple(map(self.link, listed)),
            links_left_out=left_out,
            weakest=self.link(link) if (link := weakest(index, edges)) else None,
            conditions=tuple(dict.fromkeys(filter(None, conditions))),
        )

    def _measures(self, last: str, edges: Sequence[Edge]) -> Iterator[model.Measure]:
        roles = self._index.alphabet.roles
        for node in dict.fromkeys([*(source for edge in edges for source in edge.sources), last]):
            found = measures(self._index, self._observed, node, roles.prevention, roles.detection)
            for edge in found:
                yield model.Measure(
                    "prevention" if edge.type == roles.prevention else "detection",
                    self._named(edge.to),
                    self._named(node),
                )

    def _named(self, node: str) -> model.Named:
        return model.Named(node, self._index.nodes[node].title, self._said_of(node))

    def _said_of(self, target: str) -> Observation | None:
        return self._observed.about(target) if target in self._reported_on else None

    def _confidence(self, node: str) -> Decimal | None:
        support = self._paths.support.get(node)
        return support.confidence.normalize(EXACT) if support else None

    def _rating(self, node: str, order: Order) -> int | None:
        said = self._said_of(node)
        if not said or order == "severity":
            return said.severity if said else None
        return (said.severity or 0) * (said.occurrence or 0) * (said.detection or 0) or None
