"""SVG and DOT, read back by an XML parser and by Graphviz."""

import math
import random
import re
from xml.etree import ElementTree

import pygraphviz
import pytest

from intel.reports.export import routing
from intel.text import one_line
from tests.export.graphs import AWKWARD, Draft, awkward, chain, inquest, workshop

SVG = "{http://www.w3.org/2000/svg}"


def groups(svg, kind):
    found = ElementTree.fromstring(svg).iter(f"{SVG}g")
    return [group for group in found if group.get("class", "").split()[:1] == [kind]]


def words(group):
    return " ".join(text.text or "" for text in group.iter(f"{SVG}text"))


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def squeezed(text):
    """Wrapping adds and takes spaces."""
    return "".join(one_line(text).split())


def arrows_of(draft):
    """Every (tail, head), with the junction of two premises as a stop on the way."""
    for edge in draft.edges.values():
        junction = f"{edge.id} and"
        if len(edge.sources) == 1:
            yield edge.sources[0], edge.to
        else:
            yield from [*((source, junction) for source in edge.sources), (junction, edge.to)]


def tangle(size, links):
    draft, chance = chain(size, "certain"), random.Random(1)
    for _ in range(links):
        ends = (f"step {chance.randrange(size)}" for _ in range(2))
        draft.link(next(ends), "then", next(ends), "rare")
    return draft


@pytest.mark.parametrize("make", [workshop, inquest])
def test_dot_holds_every_edge_in_its_direction(export, make):
    graph = pygraphviz.AGraph(string=export(make(), "dot"))
    assert graph.is_directed()
    assert sorted(map(tuple, graph.edges())) == sorted(arrows_of(make()))


@pytest.mark.parametrize("make", [workshop, inquest, lambda: tangle(15, 25)])
def test_each_svg_arrow_leaves_its_start_and_points_at_its_end(export, monkeypatch, make):
    monkeypatch.setattr(routing, "MAX_CROSSED_RANKS", 100)  # too few for the tangle
    svg = export(make(), "svg")
    boxes = {}
    for card in groups(svg, "card"):
        name = card.get("data-node") or f"{card.get('data-edge')} and"
        titles = card.findall(f"{SVG}text[@class='title']")
        size = (180, 32 + 18 * len(titles)) if titles else (34, 34)
        boxes[name] = (*numbers(card.get("transform")), *size)

    def nearest(x, y):
        def distance(name):
            left, top, width, height = boxes[name]
            return math.hypot(max(left - x, 0, x - left - width), max(top - y, 0, y - top - height))

        return min(boxes, key=distance)

    drawn = []
    for arrow in groups(svg, "arrow"):
        line, head = numbers(arrow[0].get("d")), arrow.find(f"{SVG}polygon")
        tip = line[-2:] if head is None else numbers(head.get("points"))[:2]
        drawn.append((nearest(*line[:2]), nearest(*tip)))
    assert sorted(drawn) == sorted(arrows_of(make()))


def test_text_stays_text_in_svg(export):
    svg = export(awkward(), "svg")
    for kind in ("card", "arrow"):
        shown = [squeezed(words(group)) for group in groups(svg, kind)]
        assert all(any(squeezed(text) in one for one in shown) for text in AWKWARD)
    tags = {element.tag.removeprefix(SVG) for element in ElementTree.fromstring(svg).iter()}
    assert tags == {"svg", "title", "style", "rect", "g", "path", "polygon", "text"}
    assert "var(" not in svg


def test_text_stays_text_when_graphviz_draws_the_dot(export):
    svg = pygraphviz.AGraph(string=export(awkward(), "dot")).draw(format="svg", prog="dot")
    for kind in ("node", "edge"):
        shown = [squeezed(words(group)) for group in groups(svg, kind)]
        assert all(any(squeezed(text) in one for one in shown) for text in AWKWARD)


def test_each_kind_of_link_has_its_own_line_and_words(export):
    looks = {
        words(a): a.get("class").split()[1:] for a in groups(export(workshop(), "svg"), "arrow")
    }
    assert looks.items() >= {
        "contains certain 1": ["bold"],
        "suffers likely 0.7": ["solid"],
        "suffers possible 0.4": ["dashed"],
        "suffers rare 0.15": ["dotted"],
        "then conditional 0.5 if: papers lie there": ["dash-dot"],
        "then lifted 0.7": ["double"],
        "usually likely 0.7": ["thin"],
        "then likely 0.7 refuted": ["solid", "refuted"],
    }.items()  # fmt: skip


def test_cards_say_what_they_are(export):
    cards = {
        words(c): c.get("class").split()[1:] for c in groups(export(workshop(), "svg"), "card")
    }
    assert cards.items() >= {
        "given  tank": ["given"],
        "No. 3 0.343 mould grows": ["conclusion"],
        "kind  damp wood": ["class"],
        "remedy  renew the seal": ["measure"],
        "and": ["junction"],
        "happening, refuted  the tank freezes": ["step", "refuted"],
    }.items()  # fmt: skip


def test_top_draws_the_best_paths_with_their_lifts_unfolded(export):
    graph = pygraphviz.AGraph(string=export(workshop(), "dot", "--top", 3))
    assert {name.removeprefix("n:") for name in graph} == {
        *("the-lamp-is-on", "the-cable-is-live", "tank", "seal", "the-seal-cracks"),
        *("the-desk-is-wet", "damp-wood", "mould-grows"),
    }
    assert "Left out: 7 of 15 nodes" in graph.graph_attr["label"]


def test_past_500_nodes_the_best_paths_are_drawn_and_the_rest_counted(intel):
    draft = Draft()
    draft.node("start", given=True)
    for n in range(600):
        draft.link("start", "then", f"end {n}", "rare" if n < 101 else "likely")
    result = intel("export", draft.write(), "--format", "svg")
    drawn = {card.get("data-node") for card in groups(result.out, "card")}
    assert drawn == {"n:start", *(f"n:end-{n}" for n in range(101, 600))}
    assert "Left out: 101 of 601 nodes" in result.out
    assert "Left out: 101 of 601 nodes" in result.err


def test_a_path_too_long_to_draw_keeps_its_end_and_a_tiny_confidence_is_not_0(export):
    graph = pygraphviz.AGraph(string=export(chain(10_000), "dot"))
    assert set(graph) == {f"n:step-{n}" for n in range(9501, 10_001)}
    assert "9.56e-1550" in graph.get_node("n:step-10000").attr["label"]
