"""New observations against each other, and against those that the graph holds."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from intel.findings import Finding, Rule
from intel.graph.entries import RATINGS, Written
from intel.graph.model import Observation
from intel.graph.observed import Observed
from intel.refinement.draft import Draft
from intel.refinement.names import sketches

ONE_VALUE_EACH = ("verdict", "modality", "condition", *RATINGS)


class Report(NamedTuple):
    written: Written
    said: Observation
    reshaped: bool = False
    """Whether it merged or split nodes."""


def contradictions(
    draft: Draft, stored: Sequence[Observation], reports: Sequence[Report]
) -> Iterator[Finding]:
    """A report may overrule a stored observation, but not another report."""
    first: dict[tuple[str, str], Report] = {}
    for report in reports:
        for key in ONE_VALUE_EACH:
            if (value := getattr(report.said, key)) not in (None, "inconclusive"):
                earlier = first.setdefault((report.said.target, key), report)
                if (stated := getattr(earlier.said, key)) != value:
                    place = earlier.written.place(key)
                    yield _clash(
                        report, key, f"`{key}` is `{value}` here, and `{stated}` at {place}."
                    )
    merges = {report.said.target: report for report in reports if report.said.same_as}
    for report in reports:
        if (other := report.said.distinct_from) and other.id == report.said.target:
            merged = merges.get(other.id)
            why = f"{merged.written.place('same_as')} makes them" if merged else "They are"
            yield _clash(report, "distinct_from", f"{why} one node.")
    observed, verdicts = Observed(stored), defaultdict(set)
    for said in stored:
        verdicts[draft.aimed(said).target].add(observed.about(said.target).verdict)
    for target, report in merges.items():
        if verdicts[target] >= {"confirmed", "refuted"} and (target, "verdict") not in first:
            message = "One was confirmed and the other refuted, and no entry says which holds."
            yield _clash(report, "same_as", message)


def recorded(
    draft: Draft, stored: Sequence[Observation], reports: Sequence[Report]
) -> list[Observation]:
    """The stored observations, then those of the reports that tell something new."""
    kept = list(map(draft.aimed, stored))
    known = {_gist(said) for said in kept}
    # An id that a merge took away is remembered by a sketch, so that its file applies again.
    ids = {*draft.index.nodes, *draft.index.edges, *(one.id for s in kept for one in sketches(s))}
    new = {
        report.said
        for report in reports
        if report.reshaped
        or _gist(report.said) not in known
        or next(sketches(report.said)).id not in ids
    }
    # "Inconclusive" gives way to another verdict, and no verdict clears a note of its own file.
    batch = sorted(
        dict.fromkeys(report.said for report in reports),
        key=lambda said: (said.verdict != "inconclusive", said.verdict is None),
    )
    meant, got = Observed([*kept, *batch]), Observed([*kept, *filter(new.__contains__, batch)])
    return kept + [
        said for said in batch if said in new or meant.about(said.target) != got.about(said.target)
    ]


def _gist(said: Observation) -> Hashable:
    """Equal for observations that say the same of the same, however they named it."""
    other = said.distinct_from and said.distinct_from.id
    return replace(said, node=None, edge=None, distinct_from=None), other


def _clash(report: Report, key: str, message: str) -> Finding:
    return report.written.located(Finding(Rule.CONTRADICTION, message, report.said.target, (key,)))
