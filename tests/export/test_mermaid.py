"""Mermaid, read back and drawn by Mermaid itself."""

import re

import pytest

from intel.text import one_line
from tests.export.conftest import MERMAID
from tests.export.graphs import AWKWARD, Draft, awkward, workshop

ARROWS = """() => [...document.querySelectorAll("g.edge")].map((edge) => [
    ...edge.dataset.ast.match(/n\\d+/g).map(
        (id) => document.querySelector(`g.node[data-id=${id}]`).textContent),
    edge.querySelector(".marker") !== null,
])"""
DRAW = """async (text) => {
    mermaid.initialize({ startOnLoad: false });
    document.body.innerHTML = (await mermaid.render("drawn", text)).svg;
}"""


@pytest.fixture
def mermaid(page):
    page.add_script_tag(path=MERMAID)
    return page


def unwrapped(text):
    """Mermaid breaks lines where it likes."""
    return re.sub(r"[\s\u2060]", "", text)


def leading(text, labels):
    """The label that the drawn text starts with."""
    return max((one for one in labels if unwrapped(text).startswith(unwrapped(one))), key=len)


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
            expected += ([premise, "and", False] for premise in premises)
        expected.append(["and" if premises[1:] else premises[0], labels[edge.to], True])
    mermaid.evaluate(DRAW, export(draft, "mermaid"))
    known = ["and", *labels.values()]
    drawn = [
        [leading(a, known), leading(b, known), head] for a, b, head in mermaid.evaluate(ARROWS)
    ]
    assert sorted(drawn) == sorted(expected)


@pytest.mark.browser
def test_text_stays_text(export, mermaid):
    mermaid.evaluate(DRAW, export(awkward(), "mermaid"))
    nodes, edges = (mermaid.locator(one).all_text_contents() for one in ("g.node", "g.edgeLabel"))
    expected = {one_line(text).replace("*", "\N{ASTERISK OPERATOR}") for text in AWKWARD}
    assert {leading(text, {"start", *expected}) for text in nodes} == {"start", *expected}
    assert {unwrapped(text).partition("if:")[2] for text in edges} == set(map(unwrapped, expected))
    markup = (
        "a, image, foreignObject, tspan[font-weight], tspan[font-style], tspan[text-decoration]"
    )
    assert mermaid.locator(markup).count() == 0
    assert mermaid.locator("text :not(tspan), tspan *").count() == 0


@pytest.mark.browser
def test_mermaid_takes_a_crowded_graph(export, mermaid):
    mermaid.evaluate(DRAW, export(crowded("end"), "mermaid"))
    assert 400 < len(mermaid.evaluate(ARROWS)) <= 500


@pytest.mark.parametrize("label", ["end", "a long label " * 14])
def test_a_chart_stays_within_what_mermaid_draws_and_says_so(export, label):
    chart = export(crowded(label), "mermaid")
    assert len(chart) <= 50_000
    assert 100 < len(re.findall(r">\|", chart)) <= 500
    assert "Left out: " in chart
