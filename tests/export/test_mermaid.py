"""Mermaid, read back and drawn by Mermaid itself."""

import re

import pytest

from intel.text import one_line
from tests.export.conftest import MERMAID
from tests.export.graphs import AWKWARD, Draft, awkward, workshop

PARSE = """async (text) => {
    mermaid.initialize({ startOnLoad: false });
    const { db } = await mermaid.mermaidAPI.getDiagramFromText(text);
    const title = (id) => db.getVertices().get(id).text.split("<br>")[0];
    return db.getEdges().map((edge) => [title(edge.start), title(edge.end), edge.type]);
}"""
DRAW = """async (text) => {
    mermaid.initialize({ startOnLoad: false });
    document.body.innerHTML = (await mermaid.render("drawn", text)).svg;
}"""


@pytest.fixture
def mermaid(page):
    page.add_script_tag(path=MERMAID)
    return page


def crowded(label):
    draft = Draft()
    draft.node("start", given=True)
    for n in range(400):
        draft.link("start", "then", f"{label} {n}")
        draft.link(f"{label} {n}", "then", f"{label} {n // 2}", "rare")
    return draft


@pytest.mark.browser
def test_every_edge_keeps_its_direction(export, mermaid):
    draft = workshop()
    labels = {node.id: node.label for node in draft.nodes.values()}
    expected = []
    for edge in draft.edges.values():
        premises = [labels[source] for source in edge.sources]
        if len(premises) == 2:
            expected += ([premise, "and", "arrow_open"] for premise in premises)
        expected.append(["and" if premises[1:] else premises[0], labels[edge.to], "arrow_point"])
    assert sorted(mermaid.evaluate(PARSE, export(draft, "mermaid"))) == sorted(expected)


@pytest.mark.browser
def test_text_stays_text(export, mermaid):
    mermaid.evaluate(DRAW, export(awkward(), "mermaid"))
    nodes, edges = (
        [text.replace("\u2060", "") for text in mermaid.locator(labels).all_inner_texts()]
        for labels in ("span.nodeLabel", "span.edgeLabel")
    )
    expected = {one_line(text).replace("*", "\N{ASTERISK OPERATOR}") for text in AWKWARD}
    assert {text.splitlines()[0] for text in nodes} == {"start", *expected}
    assert {text.splitlines()[2].removeprefix("if: ") for text in edges} == expected
    assert mermaid.locator("foreignObject :not(div, span, p, br)").count() == 0


@pytest.mark.browser
def test_mermaid_takes_a_crowded_graph(export, mermaid):
    assert 400 < len(mermaid.evaluate(PARSE, export(crowded("end"), "mermaid"))) <= 500


@pytest.mark.parametrize("label", ["end", "a long label " * 14])
def test_a_chart_stays_within_what_mermaid_draws_and_says_so(export, label):
    chart = export(crowded(label), "mermaid")
    assert len(chart) <= 50_000
    assert 100 < len(re.findall(r">\|", chart)) <= 500
    assert "Left out: " in chart
