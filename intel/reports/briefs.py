"""Reports that are short enough for an agent's window, with the ids by which to ask for more."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

import msgspec

from intel.findings import Finding
from intel.graph.confidence import published
from intel.labels.words import shortened
from intel.reports.chains import link_sentence
from intel.reports.diff import Diff
from intel.reports.diff.render import summary
from intel.reports.explain import model
from intel.reports.explain.evidence import check_outcomes, check_question, evidence_text
from intel.reports.explain.questions import Exchange
from intel.text import without_controls

MOST_BYTES = 7600
"""MCP sends each answer twice, as text and as data, and both must stay under 8 KB."""
LONGEST_TEXT = 300
LONGEST_CHAIN = 8
CAUSES = 2
CONCLUSIONS = 10


@dataclass(frozen=True, kw_only=True)
class Brief:
    left_out: dict[str, int] = field(default_factory=dict)
    """How many items each list lacks."""


@dataclass(frozen=True)
class Conclusion:
    rank: int | None
    id: str
    title: str
    confidence: float | None
    through: list[str]
    """The titles on its best path, from the scene on."""
    evidence: list[str]


@dataclass(frozen=True)
class Check:
    id: str
    """Confirm or refute this with `refine`."""
    question: str
    outcomes: list[str]


@dataclass(frozen=True)
class Link:
    id: str
    says: str
    weight: float
    question: str | None
    """The id of the one that found it."""


@dataclass(frozen=True)
class Chain:
    confidence: float
    links: list[Link]
    links_left_out: int


@dataclass(frozen=True)
class Move:
    id: str
    title: str
    old: float | None
    new: float | None
    because: list[str]


@dataclass(frozen=True)
class Fault:
    rule: str
    severity: str
    place: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Explanation(Brief):
    """Only the lists that belong to what was asked are filled."""

    graph: str
    summary: str
    next_check: Check | None = None
    conclusions: list[Conclusion] = field(default_factory=list)
    check_first: list[Link] = field(default_factory=list)
    paths: list[Chain] = field(default_factory=list)
    leads_to: list[Link] = field(default_factory=list)
    measures: list[str] = field(default_factory=list)
    alike: list[str] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Changes(Brief):
    graph: str
    summary: str
    next_check: Check | None = None
    conclusions: list[Move]
    changes: list[str]
    problems: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Verdict(Brief):
    valid: bool
    findings: list[Fault]


def explanation(graph: str, report: model.Ranking | model.Account | Exchange) -> Explanation:
    match report:
        case model.Ranking():
            return Explanation(
                graph=graph,
                summary=_text(report.scene.goal),
                next_check=check(report.next_check),
                conclusions=list(map(_conclusion, report.conclusions)),
                check_first=[_link(doubt.link) for doubt in report.check_first[:1]],
                left_out={"conclusions": report.more_conclusions},
            )
        case model.Account(node=node):
            return Explanation(
                graph=graph,
                summary=_text(node.title),
                conclusions=[_conclusion(node)],
                paths=list(map(_chain, node.paths)),
                leads_to=list(map(_link, report.leads_to)),
                measures=[_text(f"{one.role}: {one.measure.title}") for one in node.measures],
                alike=[one.id for one in node.folded],
            )
    asked = report.question
    return Explanation(
        graph=graph,
        summary=_text(asked.question),
        replies=list(map(_text, asked.replies)),
        leads_to=list(map(_link, (*report.found, *report.graded))),
        refused=[_text(f"{label}: {why}") for label, why in asked.refused.items()],
    )


def changes(graph: str, diff: Diff) -> Changes:
    moves = [
        Move(
            move.node,
            _text(move.title),
            _number(move.old),
            _number(move.new),
            [_text(change.text) for change in move.because[:CAUSES]],
        )
        for move in diff.conclusions
    ]
    told = [_text(change.text) for change in diff.changes]
    return Changes(graph=graph, summary=summary(diff), conclusions=moves, changes=told)


def check(found: model.NextCheck | None) -> Check | None:
    if not found:
        return None
    outcomes = list(map(_text, check_outcomes(found)))
    return Check(found.sign.id, _text(check_question(found)), outcomes)


def verdict(findings: list[Finding]) -> Verdict:
    faults = [Fault(one.rule.value, one.severity, one.place, _text(one.text)) for one in findings]
    return Verdict(valid=all(one.severity != "error" for one in findings), findings=faults)


def paged[B: Brief](brief: B, skip: int = 0, top: int | None = None) -> B:
    """Its lists from `skip` on: `top` items of each, or as many as fit in `MOST_BYTES`."""
    whole = {name: its[skip:] for name, its in vars(brief).items() if isinstance(its, list)}
    kept = {name: its[: top or MOST_BYTES // 40] for name, its in whole.items()}

    def cut() -> B:
        lacking = {n: len(whole[n]) - len(kept[n]) + brief.left_out.get(n, 0) for n in whole}
        return replace(brief, **kept, left_out={n: count for n, count in lacking.items() if count})

    while not top and any(kept.values()) and _size_sent(cut()) > MOST_BYTES:
        max(kept.values(), key=_size).pop()
    return cut()


def _conclusion(node: model.Explained) -> Conclusion:
    links = [link for path in node.paths[:1] for link in path.links]
    steps = dict.fromkeys(_text(source.title, 80) for link in links for source in link.sources)
    through = list(steps)[-LONGEST_CHAIN:]
    evidence = [_text(evidence_text(one), 100) for one in node.evidence[:CAUSES]]
    return Conclusion(
        node.rank, node.node, _text(node.title), _number(node.confidence), through, evidence
    )


def _chain(path: model.Path) -> Chain:
    links = list(map(_link, path.links[-LONGEST_CHAIN:]))
    left_out = len(path.links) + path.links_left_out - len(links)
    return Chain(published(path.confidence), links, left_out)


def _link(link: model.Link) -> Link:
    sources = [_text(source.title, 80) for source in link.sources]
    says = link_sentence(sources, link.type, _text(link.to.title, 80))
    question = link.found.id if link.found else None
    return Link(link.id, says, published(link.weight), question)


def _number(confidence: Decimal | None) -> float | None:
    return None if confidence is None else published(confidence)


def _text(text: str, most: int = LONGEST_TEXT) -> str:
    return shortened(without_controls(text), most)


def _size_sent(brief: Brief) -> int:
    return _size([brief, msgspec.json.encode(brief).decode()])


def _size(value: object) -> int:
    return len(msgspec.json.encode(value))
