"""An FMEA worksheet as CSV: one row for each chain of cause, failure and effect."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from intel.reports.chains import shown
from intel.reports.explain.explainer import Order
from intel.reports.export.failures import Chain, Chains
from intel.reports.export.subject import Subject
from intel.reports.export.trails import Trails
from intel.text import digest, one_line

COLUMNS = (
    *("ID", "Item", "Failure mode", "Cause", "Effect", "Prevention", "Detection"),
    *("Severity", "Occurrence", "Detection rating", "RPN", "Confidence", "Condition", "Path"),
)

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not read UTF-8
_FORMULA = re.compile(r"^(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20])")
_RATED_BY = {"severity": "effects", "occurrence": "causes", "detection": "causes"}
"""The column whose node gives each rating. If that has none, the failure's own counts."""

Cell = str | int | None


def worksheet(subject: Subject, top: int, order: Order, separator: str, decimal_mark: str) -> str:
    text = io.StringIO()
    text.write(_BYTE_ORDER_MARK)
    # Quoted throughout, since a spreadsheet may split at more than the one separator.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    rows = _Rows(subject, decimal_mark).rows(top)
    if order != "confidence":
        column = [name.lower() for name in COLUMNS].index(order)
        rows = sorted(rows, key=lambda row: row[column] or 0, reverse=True)
    for row in rows:
        writer.writerow(_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()


class _Rows:
    def __init__(self, subject: Subject, decimal_mark: str) -> None:
        self._subject = subject
        self._decimal_mark = decimal_mark
        self._chains = Chains(subject.graph, subject.paths)
        self._title: Callable[[str], str] = cache(subject.title)
        self._trails = Trails(subject.paths, self._title, self._chains.backward)
        self._measures = cache(subject.measures)
        targets = subject.paths.ranked({said.target for said in subject.graph.observations})
        self._rated = {
            said.target: said
            for said in map(subject.observed.about, targets)
            if any(getattr(said, name) for name in _RATED_BY)
        }

    def rows(self, top: int) -> Iterable[list[Cell]]:
        chains = self._chains.to([*self._subject.conclusions[:top], *self._rated])
        # A rating that no chain has a place for gets a row in which its node is the failure.
        placed = {(name, n) for c in chains for name, nodes in self._raters(c) for n in nodes}
        chains += (
            self._chains.alone(node)
            for node, said in self._rated.items()
            if any(getattr(said, name) and (name, node) not in placed for name in _RATED_BY)
        )
        chains.sort(key=lambda c: (c.confidence.copy_negate(), c.failures, c.effects, c.causes))
        return map(self._row, chains)

    def _row(self, chain: Chain) -> list[Cell]:
        roles = self._subject.graph.alphabet.roles
        involved = (*chain.causes, *chain.failures, *chain.effects)
        ratings = [
            max((getattr(self._rated[node], name) for node in nodes), default=None)
            for name, nodes in self._raters(chain)
        ]
        given = [rating for rating in ratings if rating]
        return [
            f"FM-{digest([chain.failures, [link.id for link in chain.links]], 8)}",
            self._item(chain),
            *(
                " + ".join(map(self._title, nodes))
                for nodes in (chain.failures, chain.causes, chain.effects)
            ),
            *(
                _listed(title for node in involved for title in self._measures(node, role))
                for role in (roles.prevention, roles.detection)
            ),
            *ratings,
            math.prod(given) if len(given) == len(ratings) else None,
            shown(chain.confidence).replace(".", self._decimal_mark),
            _listed(self._trails.conditions(chain)),
            self._trails.path(chain),
        ]

    def _item(self, chain: Chain) -> str:
        nodes = self._subject.index.nodes
        if chain.things:
            return _listed(map(self._title, chain.things))
        for column in (chain.failures, chain.causes, chain.effects):
            if names := [one_line(name) for node in column for name in nodes[node].about]:
                return _listed(names)
        return ""

    def _raters(self, chain: Chain) -> Iterator[tuple[str, list[str]]]:
        """For each rating, the nodes that give it to this chain."""
        for name, column in _RATED_BY.items():
            own, fallback = (
                [node for node in nodes if getattr(self._rated.get(node), name, None)]
                for nodes in (getattr(chain, column), chain.failures)
            )
            yield name, own or fallback


def _listed(texts: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(texts))
