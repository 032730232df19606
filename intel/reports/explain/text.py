"""Explanations for the terminal."""

from collections.abc import Iterable, Iterator

from intel.graph.model import Observation
from intel.reports.chains import LONG_PATH, counted, link_sentence, shown, verb
from intel.reports.diff import move_lines
from intel.reports.explain.evidence import check_outcomes, check_question, evidence_text
from intel.reports.explain.model import Account, Explained, Link, NextCheck, Path, Ranking, Report
from intel.reports.lines import Line

_RATINGS = ("severity", "occurrence", "detection", "owner")
_DOUBTS_SHOWN = 3
_FOLDED_SHOWN = 2


def conclusions_in(ranking: Ranking) -> Iterator[Line]:
    yield Line((ranking.scene.goal, "bold"))
    yield from _assumptions(ranking)
    yield from check_lines(ranking.next_check)
    for one in ranking.conclusions:
        (path,) = one.paths
        yield Line()
        yield Line(f"{one.rank:2}. ", (one.title, "bold"), "  ", *_arithmetic(path))
        yield from _chain(path, detailed=False)
        yield from _evidence(one, "    ")
        yield from _standing(one, "    ")
        yield from _alike(one)
    yield Line()
    if not ranking.conclusions:
        yield Line("Nothing that was found answers the goal.")
    if ranking.more_conclusions:
        more = counted(ranking.more_conclusions, "more conclusion")
        yield Line(f"{more} in the graph; `intel explain --top N` lists N.")


def check_lines(check: NextCheck | None) -> Iterator[Line]:
    if check:
        yield Line()
        yield Line(("Next check: ", "bold yellow"), check_question(check))
        yield from (Line(f"  {text}") for text in check_outcomes(check))
        yield Line((f"  {check.sign.id}", "dim"))


def standings(ranking: Ranking) -> Iterator[Line]:
    """One turn of a diagnosis: the leading causes with their evidence, then the next check."""
    yield Line((ranking.scene.goal, "bold"))
    for one in ranking.conclusions:
        yield Line(f"{one.rank:2}. ", (one.title, "bold"), "  ", _arithmetic(one.paths[0])[0])
        yield from _evidence(one, "    ")
    yield from check_lines(ranking.next_check)
    if not ranking.next_check:
        yield from (Line(), Line("No check is left for the leading causes."))


def ranking_lines(ranking: Ranking) -> Iterator[Line]:
    yield from conclusions_in(ranking)
    if ranking.more_conclusions or not ranking.conclusions:
        yield Line()
    # Chains share links, and so their measures.
    measures = (line for one in ranking.conclusions for line in _measures(one, ""))
    yield from _section("Measures", dict.fromkeys(map(str, measures)))
    doubts = (
        f"{link_text(doubt.link)}, under {counted(len(doubt.conclusions), 'conclusion')}"
        for doubt in ranking.check_first[:_DOUBTS_SHOWN]
    )
    yield from _section("Check first", () if ranking.next_check else doubts)
    yield from _ending(ranking)


def account_lines(account: Account) -> Iterator[Line]:
    node = account.node
    confidence = "no confidence" if node.confidence is None else shown(node.confidence)
    yield Line((node.title, "bold"), (f"  {confidence}", "cyan"))
    rank = f", conclusion {node.rank}" if node.rank else ""
    yield Line((f"  {node.node}{rank}", "dim"))
    yield from (Line((f'  also worded "{alias}"', "dim")) for alias in node.aliases)
    yield from (Line((f'  alike: "{named.title}"', "dim")) for named in node.folded)
    if node.folded_under:
        yield Line((f'  listed under "{node.folded_under.title}"', "dim"))
    yield from _evidence(node, "  ")
    yield from _standing(node, "  ")
    yield from _measures(node, "  ")
    if node.confidence is None:
        yield Line("  No path from a given node passes confidence to it.")
    if node.has_questions_left:
        yield Line("  The parse stopped with questions left to ask of it.")
    yield from _assumptions(account)
    yield Line()
    for number, path in enumerate((path for path in node.paths if path.links), 1):
        yield Line((f"Path {number}", "bold"), "  ", *_arithmetic(path))
        yield from _chain(path, detailed=True)
        if path.weakest and len(path.links) > 1:
            yield Line(("    Weakest link: ", "yellow"), link_text(path.weakest))
        yield from (Line(("    Only if: ", "yellow"), text) for text in path.conditions)
        yield Line()
    if not account.paths_are_best:
        yield Line("Loops cut the search short: the first path is the best, others may be missing.")
    yield from _section("Passing it no confidence", map(link_text, account.other_links))
    yield from _section("Leads to", map(link_text, account.leads_to))
    if account.more_links:
        yield Line(f"And {counted(account.more_links, 'more link')}.")
    yield from _ending(account)


def link_text(link: Link) -> str:
    said = link_sentence([source.title for source in link.sources], link.type, link.to.title)
    return f"{said} [{_strength(link)}]"


def _strength(link: Link) -> str:
    conditions = [part.condition for part in (link, *link.via) if part.condition]
    text = f"{link.modality or 'lifted'} {link.weight.normalize():f}"
    text += f", by evidence; its votes give {link.moved_from}" if link.moved_from else ""
    text += f" if {' and '.join(conditions)}" if conditions else ""
    return text + (f", {link.observed.verdict}" if link.observed and link.observed.verdict else "")


def _arithmetic(path: Path) -> list[tuple[str, str]]:
    product = f" = {path.product}" if len(path.links) > 1 else ""
    return [(shown(path.confidence), "cyan"), (product, "dim")]


def _chain(path: Path, *, detailed: bool) -> Iterator[Line]:
    reached = None
    for position, link in enumerate(path.links):
        if path.links_left_out and position == LONG_PATH // 2:
            yield Line((f"      ... {counted(path.links_left_out, 'more link')}", "dim"))
        if [source.id for source in link.sources] != [reached]:
            premises = (f"{one.title}{_remarks(one.observed)}" for one in link.sources)
            yield Line(f"    {' + '.join(premises)}")
        reached = link.to.id
        remarks = _remarks(link.to.observed) if link is not path.links[-1] else ""
        yield Line(
            (f"      {verb(link.type)} ", "dim"),
            link.to.title + remarks,
            (f" [{_strength(link)}]", "dim"),
        )
        if link.via and not detailed:
            yield Line((f'        by way of the class "{link.via[0].to.title}"', "dim"))
        if detailed:
            yield from _provenance(link, "        ")


def _provenance(link: Link, indent: str) -> Iterator[Line]:
    for way, part in zip(("up", "down"), link.via, strict=False):
        yield Line((f"{indent}{way}: ", "dim"), link_text(part))
        yield from _provenance(part, f"{indent}  ")
    if found := not link.via and link.found:
        source = f"{found.operator}, round {found.round}, {found.id}"
        source += f", {counted(link.votes, 'vote')}" if link.votes else ""
        asked = " ... ".join(filter(None, (found.after, found.question)))
        yield Line((f"{indent}{source}: {asked}", "dim"))
    elif not link.via:
        yield Line((f"{indent}no question found it", "dim"))


def _remarks(said: Observation | None) -> str:
    remarks = _reported(said) if said else ""
    return f" ({remarks})" if remarks else ""


def _reported(said: Observation) -> str:
    ratings = (f"{key} {value}" for key in _RATINGS if (value := getattr(said, key)))
    return ", ".join(filter(None, (said.verdict, *ratings)))


def _standing(node: Explained, indent: str) -> Iterator[Line]:
    """What the scene and people have said of a node."""
    if node.given:
        yield Line(f"{indent}Given", f': "{node.quote}"' if node.quote else ".")
    if (said := node.observed) and (_reported(said) or said.note):
        parts = (_reported(said), node.rpn and f"RPN {node.rpn}", said.note and f'"{said.note}"')
        yield Line((f"{indent}Reported: ", "green"), ", ".join(str(one) for one in parts if one))


def _evidence(node: Explained, indent: str) -> Iterator[Line]:
    for one in node.evidence:
        yield Line((indent + evidence_text(one), "green" if one.says == "support" else "red"))


def _alike(node: Explained) -> Iterator[Line]:
    titles = [named.title for named in node.folded]
    if more := len(titles[_FOLDED_SHOWN:]):
        titles[_FOLDED_SHOWN:] = [f"and {more} more"]
    if titles:
        yield Line((f"    Alike: {'; '.join(titles)}", "dim"))


def _measures(node: Explained, indent: str) -> Iterator[Line]:
    named: dict[tuple[str, str], list[str]] = {}
    for one in node.measures:
        heading = "Prevent" if one.role == "prevention" else "Detect"
        named.setdefault((heading, one.at.title), []).append(one.measure.title)
    for (heading, at), measures in named.items():
        yield Line((f"{indent}{heading} ", "green"), f'"{at}": {"; ".join(measures)}')


def _assumptions(report: Report) -> Iterator[Line]:
    if report.assumed:
        taken = ", ".join(f"{name} is {str(held).lower()}" for name, held in report.assumed.items())
        yield Line()
        yield Line((f"Assuming {taken}:", "bold yellow"), "" if report.moves else " nothing moves.")
        yield from move_lines(report.moves, causes=False)


def _section(heading: str, texts: Iterable[str]) -> Iterator[Line]:
    if lines := [Line(f"  {text}") for text in texts]:
        yield from (Line((heading, "bold")), *lines, Line())


def _ending(report: Report) -> Iterator[Line]:
    yield Line(report.stop.text)
    for lead in report.stop.best_unexplored if isinstance(report, Ranking) else ():
        confidence = "" if lead.confidence is None else f"  {shown(lead.confidence)}"
        yield Line(("  unexplored: ", "dim"), lead.title, (confidence, "cyan"))
    if report.errors:
        errors = counted(len(report.errors), "error")
        yield Line((f"The parse recorded {errors}; `intel validate` lists them.", "yellow"))
