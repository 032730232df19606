"""The page, in Chromium. The `page` fixture fails on any error and any network request."""

import pytest
from playwright.sync_api import expect

from intel.text import one_line
from tests.conftest import ROOT
from tests.export.graphs import AWKWARD, Draft, awkward, chain, workshop, workshop_revised
from tests.export.page import DRAWING, card, cards, chosen, details, listed, pick

pytestmark = pytest.mark.browser


def test_it_opens_on_the_best_paths(view):
    page = view(workshop(), "--top", 1)
    assert listed(page)[:3] == ["the cable is live", "the desk is wet", "mould grows"]
    assert cards(page) == cards(page, ".lit") == {"the lamp is on", "the cable is live"}
    expect(page.locator("#note")).to_contain_text("13 of 15 nodes")
    page.get_by_role("button", name="Whole graph").click()
    assert len(cards(page)) == 15


def test_a_choice_lights_its_path_and_shows_what_stands_behind_it(view):
    page = view(workshop(), "--top", 1)
    pick(page, "ink runs")
    assert cards(page, ".lit") == {"tank", "seal", "the seal cracks", "the desk is wet", "ink runs"}
    assert page.locator(f"{DRAWING} .arrow.lit").count() == 4
    assert "0.245 = 1 \u00d7 0.7 \u00d7 0.7 \u00d7 0.5" in details(page)
    assert "HOLDS ONLY IF papers lie there" in details(page)
    assert "conditional 0.5 weakest link" in details(page)
    assert "OTHER LINKS TO IT (1) the lamp is on then likely 0.7 refuted" in details(page)
    page.get_by_text("Question and reply").click()
    assert (
        "What does a cracked seal lead to? - a hiss "
        "Asked what else there is. What else? - the desk is wet "
        "Asked as a check. The model was 91% for Yes. Is a wet desk more likely? Yes"
    ) in details(page)


def test_lifts_and_interactions_unfold(view):
    page = view(workshop())
    pick(page, "mould grows")
    assert "damp wood" in cards(page, ".lit")
    page.get_by_text("Through its class").click()
    assert "usually damp wood - mould grows" in details(page)
    pick(page, "a short circuit")
    assert {"the lamp is on", "tank"} < cards(page, ".lit")
    assert "1 \u00d7 0.49 \u00d7 0.4 = 0.196" in details(page)
    assert "Severity 9 Owner Electrics" in details(page)


def test_nodes_and_links_are_chosen_in_the_drawing_and_by_address(view):
    page = view(workshop(), address="#node=n:the-tank-freezes")
    assert "Verdict refuted Note The room is heated." in details(page)
    card(page, "the seal cracks").click()
    assert "PREVENTION renew the seal" in details(page)
    page.locator(f"{DRAWING} .arrow.dash-dot .words").click()
    page.reload()
    assert "If: papers lie there" in details(page)
    assert cards(page, ".lit") == {"the desk is wet", "ink runs"}


def test_kinds_are_told_apart_without_colour(view):
    page = view(workshop())
    page.keyboard.press("3")
    lines = page.locator(f"{DRAWING} .arrow:not(.lit) .line").evaluate_all(
        "lines => lines.map(getComputedStyle).map(s => s.strokeDasharray + s.strokeWidth)"
    )
    assert len(set(lines)) == 7
    title = card(page, "the tank freezes").locator(".title")
    expect(title).to_have_css("text-decoration-line", "line-through")


def test_search_finds_any_node_by_any_wording(view):
    page = view(workshop())
    page.keyboard.press("/")
    page.keyboard.type("SOAKED desk")
    assert listed(page) == ["the desk is wet"]
    assert cards(page, ".match") == {"the desk is wet"}
    page.keyboard.press("Escape")
    page.keyboard.type("sensor")
    assert (listed(page), listed(page, "#matches")) == ([], ["fit a leak sensor"])
    page.keyboard.press("Enter")
    expect(card(page, "fit a leak sensor")).to_be_in_viewport()
    assert chosen(page) == "fit a leak sensor"


def test_the_filter_hides_what_is_less_sure(view):
    page = view(workshop())
    page.locator("#floor").fill("4")
    expect(page.locator("#floor-shown")).to_have_text("0.343")
    assert listed(page) == ["the cable is live", "the desk is wet", "mould grows"]
    assert cards(page, ".below") == {"ink runs", "a short circuit"}
    expect(card(page, "ink runs")).to_be_hidden()


def test_the_keyboard_walks_the_list(view):
    page = view(workshop())
    for key in ("j", "ArrowDown", "ArrowDown", "k"):
        page.keyboard.press(key)
    assert chosen(page) == "mould grows"
    page.keyboard.press("Escape")
    assert not cards(page, ".dim")


def test_pan_and_zoom(view):
    page = view(workshop())
    tank = card(page, "tank")
    start = tank.bounding_box()
    x, y = start["x"] + 20, start["y"] + 20
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y + 30)
    page.mouse.up()
    assert tank.bounding_box()["x"] == pytest.approx(start["x"] + 60, abs=1)
    assert chosen(page) == "the cable is live"  # a drag is no click
    page.keyboard.press("ArrowRight")
    assert tank.bounding_box()["x"] < start["x"]
    page.keyboard.press("+")
    closer = tank.bounding_box()["width"]
    assert closer == pytest.approx(start["width"] * 1.3, abs=1)
    page.locator("#stage").dispatch_event("wheel", {"deltaY": 100})
    assert tank.bounding_box()["width"] < closer
    page.get_by_role("button", name="Fit").click()
    assert tank.bounding_box() == pytest.approx(start)


def test_two_fingers_zoom(view):
    page = view(workshop())
    start = card(page, "tank").bounding_box()["width"]
    for kind, finger, x in (("down", 1, 500), ("down", 2, 600), ("move", 2, 700)):
        event = {"pointerId": finger, "clientX": x, "clientY": 300}
        page.locator("#stage").dispatch_event(f"pointer{kind}", event)
    assert card(page, "tank").bounding_box()["width"] == pytest.approx(2 * start, rel=0.02)


def test_light_and_dark(view):
    page = view(workshop())
    expect(page.locator("#stage")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("#stage")).to_have_css("background-color", "rgb(18, 22, 28)")
    page.get_by_role("button", name="Light / dark").click()
    expect(page.locator("#stage")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_text_stays_text_and_fits_a_narrow_screen(view, page):
    page.set_viewport_size({"width": 360, "height": 740})
    view(awkward(), "--since", workshop().write("old.json"))
    assert set(listed(page)) == set(map(one_line, AWKWARD))
    for text in map(one_line, AWKWARD):
        pick(page, text)
        assert details(page).count(text) >= 8
    assert page.locator("script").count() == 2
    assert page.locator("img, b, a").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_diff_shows_what_moved_and_why(view):
    page = view(workshop_revised(), "--since", workshop().write("old.json"))
    moves = [" ".join(text.split()) for text in page.locator("#changes li").all_inner_texts()]
    assert moves == [
        "gained the desk burns 0.0784",
        "lost the tank tips 0.15",
        "moved ink runs 0.245 \u2192 0.0735",
    ]
    assert cards(page, '[data-change="new"]') == {"the desk burns"}
    pick(page, "ink runs")
    assert "conditional: papers lie there -> rare" in details(page)
    pick(page, "the tank tips")
    assert "1 \u00d7 0.15 = 0.15" in details(page).lower().partition("its path before")[2]
    assert cards(page, ".lit") == {"tank", "the tank tips"}
    expect(card(page, "the tank tips")).to_contain_text("removed, was 0.15")
    assert "the tank tips" not in listed(page)


def test_the_diff_of_a_graph_with_itself_is_empty(view):
    page = view(workshop(), "--since", "test.graph.json")
    expect(page.locator("#changes")).to_contain_text("No changes.")


def test_a_chain_too_long_to_draw_can_be_read(view):
    page = view(chain(2000))
    assert len(cards(page)) == 500
    assert "1.57e-310" in details(page)
    expect(page.locator("#chain li").last).to_contain_text("step 2000")
    expect(page.locator("#chain")).to_be_visible()
    page.locator("#search").fill("step 1234")
    page.keyboard.press("Enter")
    expect(page.locator("#note")).to_contain_text("not drawn")


def test_an_empty_graph_opens(view):
    expect(view(Draft()).locator("nav")).to_contain_text("Nothing that was found answers the goal.")


def test_every_label_fits_its_card(view):
    overflowing = """cards => cards.filter(card => {
        const frame = card.querySelector(".outline").getBBox(), all = card.getBBox();
        return all.width > frame.width || all.height > frame.height;
    }).map(card => card.textContent)"""
    for graph in [awkward(), *ROOT.glob("samples/*.graph.json")]:
        page = view(graph)
        page.locator("#views button").last.click()
        # At full size, since a browser rounds the height of text that is a pixel high.
        page.locator(f"{DRAWING} > g").evaluate("drawing => drawing.removeAttribute('transform')")
        assert page.locator(f"{DRAWING} .card").evaluate_all(overflowing) == []


def test_back_returns_to_the_choice_before(view):
    page = view(workshop())
    for label in ("the desk is wet", "mould grows", "ink runs"):
        pick(page, label)
    page.go_back()
    expect(page.locator("#details h2")).to_have_text("mould grows")


def test_an_unknown_address_gets_a_notice(view):
    assert 'nothing named "n:gone"' in details(view(workshop(), address="#node=n:gone"))


def test_the_list_and_the_drawing_agree_under_a_search_and_a_filter(view):
    page = view(workshop(), "--top", 1)
    pick(page, "ink runs")
    page.locator("#floor").fill("4")
    assert not cards(page, ".lit")
    page.locator("#search").fill("ink")
    assert (listed(page), cards(page, ".match:not(.below)")) == ([], set())
    expect(page.locator("#hidden-matches")).to_contain_text("filter: ink runs.")
    page.locator("#floor").fill("0")
    assert (listed(page), cards(page, ":not(.dim)")) == (["ink runs"], {"ink runs"})


def test_a_choice_shows_the_measures_along_its_path_and_no_weakest_among_equals(view):
    page = view(workshop())
    pick(page, "ink runs")
    assert 'renew the seal (for "the seal cracks")' in details(page)
    page = view(chain(3))
    pick(page, "step 3")
    assert "weakest" not in details(page)


def test_print_has_the_whole_chain_dark_on_white(view):
    page = view(workshop())
    pick(page, "ink runs")
    page.keyboard.press("t")
    page.emulate_media(media="print")
    steps = page.locator("#chain button:visible")
    assert steps.all_inner_texts() == [
        "tank",
        "seal",
        "the seal cracks",
        "the desk is wet",
        "ink runs",
    ]
    expect(steps.last).to_have_css("color", "rgb(27, 34, 48)")


def test_a_tap_on_a_phone_shows_the_explanation(view, page):
    page.set_viewport_size({"width": 360, "height": 740})
    view(ROOT / "samples" / "generator.graph.json")
    page.locator("#conclusions button").nth(20).click()
    expect(page.locator("#details h2")).to_be_in_viewport()
    assert page.locator(".lists").evaluate("list => list.scrollHeight <= list.clientHeight")


def test_any_conclusion_has_a_readable_chain(view):
    page = view(ROOT / "samples" / "air-conditioner.graph.json")
    for place in (7, 15, 30):
        page.locator("#conclusions button").nth(place).click()
        drawn = page.locator(f"{DRAWING} .chosen .title").first.bounding_box()["height"]
        assert page.locator("#chain").is_visible() or drawn >= 9
