"""Reviewing in the page. Its arithmetic must be that of `refine` on the file that it saves."""

import random

import pytest
from playwright.sync_api import expect

import intel
from intel.reports.chains import shown
from tests import diagnosis, test_systems
from tests.conftest import ROOT
from tests.export.graphs import workshop
from tests.export.page import details, listed, pick

pytestmark = pytest.mark.browser


def saved(page):
    with page.expect_download() as download:
        page.locator("#save").click()
    download.value.save_as("review.json")
    return "review.json"


def press(page, name):
    page.locator(".review").get_by_role("button", name=name).click()


def test_a_review_survives_a_reload_and_goes_into_refine(view):
    page = view(path := workshop().write())
    expect(page.locator("#draft")).to_contain_text("A language model wrote this draft")
    pick(page, "the cable is live")
    press(page, "Refute")
    pick(page, "ink runs")
    page.get_by_text("Reword, rate or add a note").click()
    for label, text in (
        ("Better wording", "<b>ink</b> just bleeds."),
        ("severity", "7"),
        ("Note", "seen"),
    ):
        page.get_by_label(label).press_sequentially(text)
    page.get_by_label("Your name").fill("Reviewer")
    page.reload()
    assert listed(page, "#refuted").count("the cable is live") == 1
    assert "<b>ink</b> just bleeds." in listed(page)
    graph = intel.refine(path, saved(page))
    said = intel.explain(graph, "bleeds").node
    assert (said.title, said.observed.severity, said.observed.note) == (
        "<b>ink</b> just bleeds",
        7,
        "seen",
    )
    assert intel.explain(graph, "the cable is live").node.observed.author == "Reviewer"


def test_a_verdict_can_be_taken_back(view):
    page = view(workshop())
    before = listed(page)
    rest = [one for one in before[1:] if one != "a short circuit"]
    for expected in (rest, before):
        press(page, "Refute")
        assert listed(page) == expected
    expect(page.locator("#save")).to_be_hidden()


def with_evidence():
    hums = diagnosis.HUMS
    diagnosis.parse([hums], supports=[(hums, diagnosis.BELT)], contradicts=[(hums, diagnosis.FUSE)])
    return "mill.graph.json"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "made",
    [
        lambda: workshop().write(),
        with_evidence,
        lambda: ROOT / "samples" / "air-conditioner.graph.json",
    ],
)
def test_the_page_ranks_as_refine_does(view, made, seed):
    graph, dice = intel.load(path := made()), random.Random(seed)
    page = view(path)
    items = [
        *(f"node={n.id}" for n in graph.nodes if not n.given),
        *(f"edge={e.id}" for e in graph.edges),
    ]
    for address in dice.sample(items, 5):
        page.goto(f"{page.url.partition('#')[0]}#{address}")
        expect(page.locator("#details .id")).to_have_text(address[5:])
        press(page, dice.choice(["Confirm", "Refute"]))
    in_page = page.locator("#conclusions button").evaluate_all(
        "all => all.map(one => [one.dataset.node, one.lastChild.textContent])"
    )
    conclusions = intel.explain(intel.refine(graph, saved(page)), top=500).conclusions
    assert [name for name, _ in in_page] == [one.node for one in conclusions]
    figures = [float(shown(one.confidence)) for one in conclusions]
    assert [float(figure) for _, figure in in_page] == pytest.approx(figures, rel=0.011)


def test_a_diagnosis_shows_its_check_and_its_evidence(view):
    page = view(with_evidence())
    expect(page.locator("nav")).to_contain_text("Likely causes")
    assert f"SPEAKS FOR IT {diagnosis.HUMS}" in details(page)
    belt = page.locator("#conclusions button", has_text=diagnosis.BELT)
    expect(belt).to_contain_text("0.7")
    page.locator("#check button").click()
    press(page, "Refute")
    expect(belt).to_contain_text("0.4")


def test_a_refuted_finding_takes_its_votes_with_it(view):
    page = view(path := with_evidence())
    finding = intel.explain(path, diagnosis.HUMS).node.node
    page.goto(f"{page.url.partition('#')[0]}#node={finding}")
    expect(page.locator("#details .id")).to_have_text(finding)
    press(page, "Refute")
    expect(page.locator("#conclusions button", has_text=diagnosis.BELT)).to_contain_text("0.15")
    assert listed(page) == list(diagnosis.ranked(intel.refine(path, saved(page))))


def test_a_system_shows_its_worksheet_by_part(view):
    test_systems.parse()
    page = view("rig.graph.json")
    page.get_by_role("button", name="Worksheet").click()
    assert page.locator("#worksheet summary").all_inner_texts()[:2] == [
        "gauge LG-1 (8)",
        "switch (8)",
    ]
    expect(page.locator("#worksheet td").nth(3)).to_have_text("no drum is filled")
