"""An FMEA worksheet as CSV: one row for each chain of cause, failure and effect."""

import csv
import io
import re
from collections.abc import Iterable
from functools import cache

from intel.reports.chains import shown
from intel.reports.explain.explainer import Order
from intel.reports.export.failures import Chain, Chains, Nodes
from intel.reports.export.ratings import Ratings
from intel.reports.export.subject import Subject
from intel.reports.export.trails import Trails
from intel.text import digest, one_line

COLUMNS = (
    *("ID", "Item", "Failure mode", "Cause", "Effect", "Prevention", "Detection"),
    *("Severity", "Occurrence", "Detection rating", "RPN", "Confidence", "Condition", "Path"),
)

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read UTF-8
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")

Cell = str | int | None


def worksheet(subject: Subject, top: int, order: Order, separator: str, decimal_mark: str) -> str:
    rows = _Rows(subject, decimal_mark).rows(top)
    if order != "confidence":
        column = [name.lower() for name in COLUMNS].index(order)
        rows = sorted(rows, key=lambda row: row[column] or 0, reverse=True)
    text = io.StringIO()
    # Quoted throughout, since a spreadsheet may split at more than the one separator.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    writer.writerows(rows)
    return _BYTE_ORDER_MARK + text.getvalue()


class _Rows:
    def __init__(self, subject: Subject, decimal_mark: str) -> None:
        self._subject = subject
        self._decimal_mark = decimal_mark
        self._chains = Chains(subject.graph, subject.paths)
        self._ratings = Ratings(subject)
        self._title = cache(subject.title)
        self._trails = Trails(subject.paths, self._title, self._chains.backward)
        self._measures = cache(subject.measures)

    def rows(self, top: int) -> Iterable[list[Cell]]:
        chains = self._chains.to([*self._subject.conclusions[:top], *self._ratings.nodes])
        chains += map(self._chains.alone, self._ratings.without_place(chains))
        chains.sort(key=lambda c: (c.confidence.copy_negate(), c.failures, c.effects, c.causes))
        return map(self._row, chains)

    def _row(self, chain: Chain) -> list[Cell]:
        roles = self._subject.graph.alphabet.roles
        return [
            f"FM-{digest([chain.failures, [link.id for link in chain.links]], 8)}",
            _listed(self._items(chain)),
            self._together(chain.failures),
            self._together(chain.causes),
            self._together(chain.effects),
            _listed(self._measures_on(chain, roles.prevention)),
            _listed(self._measures_on(chain, roles.detection)),
            *self._ratings.of(chain),
            shown(chain.confidence).replace(".", self._decimal_mark),
            _listed(self._trails.conditions(chain)),
            _as_text(self._trails.path(chain)),
        ]

    def _together(self, nodes: Nodes) -> str:
        return _as_text(" + ".join(map(self._title, nodes)))

    def _measures_on(self, chain: Chain, role: str | None) -> list[str]:
        return [title for node in chain.nodes for title in self._measures(node, role)]

    def _items(self, chain: Chain) -> list[str]:
        if chain.things:
            return list(map(self._title, chain.things))
        nodes = self._subject.index.nodes
        for column in (chain.failures, chain.causes, chain.effects):
            if names := [one_line(name) for node in column for name in nodes[node].about]:
                return names
        return []


def _listed(texts: list[str]) -> str:
    return _as_text("; ".join(dict.fromkeys(texts))) if texts else ""


def _as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell
