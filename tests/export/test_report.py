"""The Markdown report, read back by a CommonMark parser with GitHub's tables."""

from markdown_it import MarkdownIt

from intel.text import one_line
from tests.export.graphs import AWKWARD, Draft, awkward, chain, workshop

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def texts(markdown):
    """What a reader sees in each heading, paragraph and cell."""
    inline = (token for token in PARSER.parse(markdown) if token.type == "inline")
    seen = ("".join(child.content for child in token.children) for token in inline)
    return [one_line(text.replace("\u2060", "")) for text in seen]


def holds(markdown, *run):
    return "\n".join(["", *run, ""]) in "\n".join(["", *texts(markdown), ""])


def test_a_conclusion_comes_with_its_reasons(export):
    report = export(workshop(), "markdown")
    weakest = '"the desk is wet" then "ink runs" (conditional 0.5)'
    assert holds(report, "4", "ink runs", "0.245", "", "", "", weakest)
    assert holds(report, "4. ink runs", "Confidence: 0.245 = 1 x 0.7 x 0.7 x 0.5")
    assert holds(
        report,
        *("the desk is wet", "then", "ink runs", "conditional 0.5"),
        "Holds only if: papers lie there",
        'Prevention: renew the seal (for "the seal cracks")',
        'Detection: fit a leak sensor (for "the desk is wet")',
    )


def test_lifts_interactions_and_observations_are_spelt_out(export):
    report = export(workshop(), "markdown")
    assert holds(report, 'then, through the class "damp wood"', "mould grows", "lifted 0.7")
    assert holds(report, "the cable is live + the desk is wet", "together", "a short circuit")
    assert holds(report, "the tank freezes", "refuted", *[""] * 4, "The room is heated.", "Ana")


def test_top_limits_the_report_and_its_chart(export):
    report = export(workshop(), "markdown", "--top", 2)
    [chart] = [token for token in PARSER.parse(report) if token.type == "fence"]
    assert (chart.info, chart.content) == ("mermaid", export(workshop(), "mermaid", "--top", 2))
    assert "mould" not in report
    assert "Left out: 4 of 6 conclusions." in report


def test_a_rating_can_come_before_confidence(export):
    report = export(workshop(), "markdown", "--sort", "severity", "--top", 1)
    assert holds(report, "5", "a short circuit", "0.196", "9", "Electrics")
    assert "mould" not in report


def test_the_link_that_most_rests_on_is_to_be_checked_first(export):
    link = '"seal" suffers "the seal cracks" (likely 0.7)'
    assert holds(export(workshop(), "markdown"), "Conclusions that rest on it", link, "2, 3, 4, 5")


def test_text_stays_text(export):
    report = export(awkward(), "markdown", "--top", len(AWKWARD))
    for text in map(one_line, AWKWARD):
        assert holds(report, "start", "then", text, "likely 0.7", f"Holds only if: {text}")
        assert holds(report, *[text] * 4)
    tokens = PARSER.parse(report)
    kinds = {child.type for token in tokens for child in token.children or ()}
    assert kinds == {"text", "strong_open", "strong_close"}
    assert not [token for token in tokens if token.type in ("html_block", "list_item_open")]


def test_a_long_path_is_abridged(export):
    assert holds(export(chain(1000), "markdown"), "", "980 more links")


def test_a_graph_with_no_conclusions_says_so(export):
    assert holds(export(Draft(), "markdown"), "Nothing that was found answers the goal.")
