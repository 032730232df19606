"""Explaining a graph."""

from collections.abc import Iterable, Mapping
from typing import Literal, overload

from intel.api.arguments import check_choice, check_count
from intel.api.graphs import GraphOrPath, as_graph
from intel.errors import IntelError
from intel.graph.confidence import MAX_CONCLUSIONS, BestPaths
from intel.graph.model import Graph
from intel.graph.routes import MAX_ROUTES
from intel.reports.explain.explainer import Explainer, Order
from intel.reports.explain.model import Account, NodeContext, Ranking
from intel.reports.explain.questions import Exchange, exchange, exchange_lines
from intel.reports.explain.text import account_lines, ranking_lines
from intel.reports.lines import Line
from intel.reports.lookup import find_node

Explanation = Ranking | Account | Exchange | NodeContext


@overload
def explain(
    graph: GraphOrPath,
    node: None = None,
    *,
    assume: Mapping[str, bool] | None = None,
    top: int | None = None,
    sort: Order = "confidence",
) -> Ranking: ...
@overload
def explain(
    graph: GraphOrPath,
    node: str,
    *,
    assume: Mapping[str, bool] | None = None,
    top: int | None = None,
) -> Account: ...
@overload
def explain(graph: GraphOrPath, *, question: str) -> Exchange: ...
@overload
def explain(graph: GraphOrPath, *, context: str) -> NodeContext: ...
def explain(
    graph: GraphOrPath,
    node: str | None = None,
    *,
    question: str | None = None,
    context: str | None = None,
    assume: Mapping[str, bool] | None = None,
    top: int | None = None,
    sort: Order = "confidence",
) -> Explanation:
    """The conclusions, best first; or all about one node, one question or one context block.

    A node is named by its id, or by words of its label.
    """
    return explanation(as_graph(graph), node, question, context, assume or {}, top, sort)


def explanation(
    graph: Graph,
    node: str | None,
    question: str | None,
    context: str | None,
    assume: Mapping[str, bool],
    top: int | None,
    sort: Order = "confidence",
) -> Explanation:
    check_count("top", top)
    check_choice("sort", sort, Order)
    if sum(map(bool, (node or assume, question, context))) > 1:
        raise IntelError("--question and --context go alone: with no NODE and no --assume.")
    if question:
        return exchange(graph, question)
    if context:
        from intel.interrogation.asking.system_context import context_of

        name, paths = find_node(graph.nodes, context).id, BestPaths.of(graph)
        return NodeContext(name, context_of(graph, paths).block(name))
    for holds in assume.values():
        check_choice("assume", holds, Literal[True, False])
    explainer = Explainer(graph, {find_node(graph.nodes, one).id: assume[one] for one in assume})
    if node:
        return explainer.account(find_node(graph.nodes, node).id, top or MAX_ROUTES)
    return explainer.ranking(top or MAX_CONCLUSIONS, sort)


def explanation_lines(report: Explanation) -> Iterable[Line]:
    match report:
        case Ranking():
            return ranking_lines(report)
        case Account():
            return account_lines(report)
        case Exchange():
            return exchange_lines(report)
    return map(Line, report.context.splitlines())
