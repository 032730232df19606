"""The check that best tells the leading causes apart."""

from decimal import Decimal
from typing import NamedTuple

from intel.graph.confidence import BestPaths
from intel.graph.model import Edge
from intel.graph.observed import Observed

RIVALS = 10


class Check(NamedTuple):
    sign: str
    causes: tuple[str, ...]
    """The rivals that would show it, best first."""
    share: Decimal
    """Theirs, of all rivals' weight."""


def signs_of(cause: str, paths: BestPaths) -> list[Edge]:
    rules = paths.index.alphabet.evidence
    return [edge for edge in paths.index.outgoing[cause] if rules and edge.type == rules.sign]


def open_causes(paths: BestPaths, observed: Observed) -> list[str]:
    """The conclusions that a check can still say something about, best first."""

    def is_open(cause: str) -> bool:
        link, signs = paths.support[cause].edge, {edge.to for edge in signs_of(cause, paths)}
        is_settled = signs & observed.confirmed or (signs and signs <= observed.judged)
        return bool(
            link and not (link.sources[1:] or is_settled or paths.bearing(cause).balance < 0)
        )

    return list(filter(is_open, paths.answers()))


def next_check(paths: BestPaths, observed: Observed) -> Check | None:
    """The sign whose causes hold nearest to half of the weight: either result then tells most."""
    weights = {
        cause: paths.support[cause].confidence * (1 + paths.bearing(cause).balance)
        for cause in open_causes(paths, observed)[:RIVALS]
        if signs_of(cause, paths)  # of the others, it is not known what they would show
    }
    showing: dict[str, list[str]] = {}
    for cause in weights:
        for edge in sorted(signs_of(cause, paths), key=lambda edge: edge.to):
            if edge.to not in observed.judged and edge.id not in observed.refuted:
                showing.setdefault(edge.to, []).append(cause)
    whole = sum(weights.values())
    checks = (
        Check(sign, tuple(causes), sum(weights[cause] for cause in causes) / Decimal(whole))
        for sign, causes in showing.items()
    )
    return min(checks, key=lambda check: round(abs(2 * check.share - 1), 6), default=None)
