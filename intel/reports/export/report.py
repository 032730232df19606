"""A report in Markdown, for a ticket or a design review."""

from collections.abc import Iterable, Iterator, Mapping

from intel.reports.chains import counted, link_sentence, sentence, shown, verb
from intel.reports.explain.evidence import check_outcomes, check_question, evidence_text
from intel.reports.explain.explainer import Explainer, Order
from intel.reports.explain.model import Explained, Link, Ranking
from intel.reports.export.mermaid import fitting_picture, mermaid
from intel.reports.export.subject import Subject, weighed
from intel.reports.markdown import escaped

_DRAWN = 5
_MAX_DRAWN_NODES = 40
_REPORTED = (
    "verdict",
    "modality",
    "severity",
    "occurrence",
    "detection",
    "owner",
    "note",
    "author",
)


def report(subject: Subject, top: int, order: Order) -> str:
    ranking = Explainer(subject.graph).ranking(top, order)
    scene = subject.graph.scene
    blocks = (
        _heading(1, scene.goal),
        _field("Scene", [scene.scene]),
        _field("Facts", scene.facts),
        _field("Ruled out", scene.ruled_out),
        *_next_check(ranking),
        *_overview(subject, ranking),
        *(block for conclusion in ranking.conclusions for block in _conclusion(conclusion)),
        *_check_first(subject, ranking),
        *_observations(subject),
        *_about(subject, ranking),
    )
    return "\n\n".join(filter(None, blocks)) + "\n"


def _next_check(ranking: Ranking) -> Iterator[str]:
    if check := ranking.next_check:
        yield "## Next check"
        yield escaped(" ".join([check_question(check), *check_outcomes(check)]))


def _overview(subject: Subject, ranking: Ranking) -> Iterator[str]:
    yield "## Conclusions"
    if not ranking.conclusions:
        yield "Nothing that was found answers the goal."
        return
    yield _table(
        {
            "No.:": one.rank,
            "Conclusion": one.title,
            "Confidence:": subject.confidence(one.node),
            "Severity:": one.observed and one.observed.severity,
            "RPN:": one.rpn,
            "Owner": one.observed and one.observed.owner,
            "Weakest link": one.paths[0].weakest and _said(one.paths[0].weakest),
        }
        for one in ranking.conclusions
    )
    yield subject.beyond(len(ranking.conclusions))
    yield (
        "A confidence is the product of the weights along the best path. "
        "It ranks conclusions and is not a probability."
    )
    drawn = [one.node for one in ranking.conclusions[:_DRAWN]]
    yield f"```mermaid\n{mermaid(fitting_picture(subject, drawn, _MAX_DRAWN_NODES))}```"


def _conclusion(conclusion: Explained) -> Iterator[str]:
    path = conclusion.paths[0]
    yield _heading(3, f"{conclusion.rank}. {conclusion.title}")
    product = f" = {path.product}" if len(path.links) > 1 else ""
    reason = product if path.links else ", since it is known to be so"
    yield _field("Confidence", [shown(path.confidence) + reason])
    steps = [_step(link) for link in path.links]
    if path.links_left_out:
        steps.insert(len(steps) // 2, {"Link": counted(path.links_left_out, "more link")})
    yield _table(steps)
    yield _field("Evidence", map(evidence_text, conclusion.evidence))
    yield _field("Holds only if", path.conditions)
    for role in ("prevention", "detection"):
        measures = (one for one in conclusion.measures if one.role == role)
        yield _field(role.title(), (f'{m.measure.title} (for "{m.at.title}")' for m in measures))


def _step(link: Link) -> dict[str, str]:
    lifted = f', through the class "{link.via[0].to.title}"' if link.via else ""
    return {
        "From": " + ".join(source.title for source in link.sources),
        "Link": verb(link.type) + lifted,
        "To": link.to.title,
        "Weight": weighed(link.modality, link.weight),
    }


def _said(link: Link) -> str:
    said = link_sentence([source.title for source in link.sources], link.type, link.to.title)
    return f"{said} ({weighed(link.modality, link.weight)})"


def _check_first(subject: Subject, ranking: Ranking) -> Iterator[str]:
    if ranking.check_first and not ranking.next_check:
        yield "## Check first"
        yield _table(
            {
                "Link": _said(doubt.link),
                "Conclusions that rest on it": ", ".join(
                    str(subject.ranks[node]) for node in doubt.conclusions
                ),
            }
            for doubt in ranking.check_first
        )


def _observations(subject: Subject) -> Iterator[str]:
    index = subject.index

    def named(target: str) -> str:
        if target in index.edges:
            return sentence(index, index.edges[target])
        return subject.title(target) if target in index.nodes else f"{target} (not in the graph)"

    targets = dict.fromkeys(said.target for said in subject.graph.observations)
    rows = [
        {"About": named(said.target)} | {key.title(): getattr(said, key) for key in _REPORTED}
        for said in map(subject.observed.about, targets)
        if any(getattr(said, key) for key in _REPORTED)  # a merge shows in the graph itself
    ]
    if rows:
        yield "## Observations"
        yield _table(rows)


def _about(subject: Subject, ranking: Ranking) -> Iterator[str]:
    graph = subject.graph
    yield "## About this parse"
    yield escaped(
        f"The model {graph.settings.model} answered {counted(len(graph.questions), 'question')} "
        f"under the alphabet {graph.alphabet.name} {graph.alphabet.version}. The graph has "
        f"{counted(len(graph.nodes), 'node')} and {counted(len(graph.edges), 'link')}. "
        + ranking.stop.text
    )
    yield _field("Parse errors", (error.message for error in graph.errors))


def _heading(level: int, text: str) -> str:
    return "#" * level + " " + escaped(text).replace("#", r"\#")  # a final # would be dropped


def _field(name: str, texts: Iterable[str]) -> str:
    joined = "; ".join(dict.fromkeys(texts))
    return joined and f"**{name}:** {escaped(joined)}"


def _table(records: Iterable[Mapping[str, object]]) -> str:
    """Without its empty columns. One whose heading ends in a colon is set to the right."""
    rows = list(records)
    if not rows:
        return ""
    headings = [heading for heading in rows[0] if any(row.get(heading) for row in rows)]
    lines = [
        [heading.removesuffix(":") for heading in headings],
        ["---:" if heading.endswith(":") else "---" for heading in headings],
        *([escaped(str(row.get(heading) or "")) for heading in headings] for row in rows),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
