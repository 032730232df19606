"""Every finding about one graph file, and mending what is derived."""

from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest

import orjson
from msgspec.structs import replace

from intel.files.document import Document
from intel.files.json_file import canonical_json
from intel.files.outputs import Output
from intel.files.salvage import Salvage
from intel.findings import Finding, Rule
from intel.graph.file import ordered, structural_findings
from intel.graph.index import Index
from intel.graph.model import Conclusion, Graph
from intel.graph.weighing import regraded_by_hand
from intel.reports.validate.arithmetic import expected_conclusions, stale_findings
from intel.reports.validate.links import link_findings

ExtraCheck = Callable[[Graph], Iterable[Finding]]

_DERIVED = frozenset({Rule.STALE_CONFIDENCE, Rule.STALE_MODALITY, Rule.NOT_CANONICAL})
_NEED_NO_ALPHABET = frozenset({Rule.DUPLICATE_ID, Rule.DANGLING_REFERENCE, Rule.UNJOINED_NODE})


class GraphCheck:
    def __init__(self, document: Document, extra: ExtraCheck | None = None) -> None:
        self._salvage = salvage = Salvage(document, Graph)
        self._expected: tuple[Conclusion, ...] | None = None
        findings = list(salvage.faults)
        if graph := salvage.value:
            findings += salvage.unexplained(self._check(graph, index := Index.of(graph)))
            if not salvage.faults:
                findings += _form_findings(graph, document) if document.text else ()
                findings += _regrade_findings(graph, index)
                findings += extra(graph) if extra else ()
        self.findings = document.locate(findings)
        self._regraded = any(one.rule == Rule.STALE_MODALITY for one in findings)

    def fix(self, output: Output) -> bool:
        """Rewrite the file, unless that would drop a faulty value that someone wrote."""
        graph, is_due = self._salvage.value, any(one.rule in _DERIVED for one in self.findings)
        if not (graph and is_due) or self._salvage.faults:
            return False
        if self._expected is not None:
            graph = replace(graph, conclusions=self._expected)
        if self._regraded:
            from intel.refinement.hand_edits import with_regrades_recorded  # seldom needed

            graph = with_regrades_recorded(graph)
        output.write(canonical_json(ordered(graph)))
        return True

    def _check(self, graph: Graph, index: Index) -> list[Finding]:
        damaged = self._salvage.damaged
        structural = list(structural_findings(graph, index))
        findings = [*structural, *link_findings(graph, index)]
        if ("alphabet",) in damaged:
            return [finding for finding in findings if finding.rule in _NEED_NO_ALPHABET]
        if ("observations",) not in damaged:
            places = [*damaged, *(finding.pointer for finding in structural)]
            faulty = {place[:2] for place in places if len(place) > 1}
            self._expected = expected_conclusions(graph, index, faulty)
            if ("conclusions",) not in damaged:
                findings += stale_findings(graph.conclusions, self._expected)
        return findings


def _regrade_findings(graph: Graph, index: Index) -> Iterator[Finding]:
    regraded = set(regraded_by_hand(graph, index))
    for position, edge in enumerate(graph.edges if regraded else ()):
        if edge in regraded:
            message = f"`{edge.modality}` is not what its tally or an observation gives."
            yield Finding(Rule.STALE_MODALITY, message, edge.id, ("edges", position, "modality"))


def _form_findings(graph: Graph, document: Document) -> Iterator[Finding]:
    """The text has had its byte-order mark and carriage returns taken out."""
    text = document.text
    wanted = canonical_json(orjson.loads(text) if document.is_upgraded else ordered(graph)).decode()
    if wanted != text:
        pairs = zip_longest(wanted.split("\n"), text.split("\n"))
        line = next(number for number, (a, b) in enumerate(pairs, 1) if a != b)
        line = min(line, text.rstrip("\n").count("\n") + 1)
        yield Finding(Rule.NOT_CANONICAL, "The file leaves its canonical form here.", line=line)
