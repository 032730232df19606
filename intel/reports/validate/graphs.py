"""Every finding about one graph file, and mending what is derived."""

from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from pathlib import Path

from msgspec.structs import replace

from intel.files.json_file import canonical_json
from intel.files.salvage import Salvage
from intel.findings import Finding, Rule
from intel.graph.file import ordered, read_graph_document, structural_findings, write_graph
from intel.graph.index import Index
from intel.graph.model import Conclusion, Graph
from intel.reports.validate.arithmetic import expected_conclusions, stale_findings
from intel.reports.validate.links import link_findings

ExtraCheck = Callable[[Graph], Iterable[Finding]]

_DERIVED = frozenset({Rule.STALE_CONFIDENCE, Rule.NOT_CANONICAL})
_NEED_NO_ALPHABET = frozenset({Rule.DUPLICATE_ID, Rule.DANGLING_REFERENCE, Rule.UNJOINED_NODE})


class GraphCheck:
    def __init__(self, path: Path, extra: ExtraCheck | None = None) -> None:
        self._path = path
        document = read_graph_document(path)
        self._salvage = salvage = Salvage(document, Graph)
        self._expected: tuple[Conclusion, ...] | None = None
        findings = list(salvage.faults)
        if graph := salvage.value:
            findings += salvage.unexplained(self._check(graph))
            if not salvage.faults:
                findings += _form_findings(graph, document.text)
                findings += extra(graph) if extra else ()
        self.findings = document.locate(findings)

    def fix(self) -> bool:
        """Rewrite the file, unless that would drop a faulty value that someone wrote."""
        graph, is_due = self._salvage.value, any(one.rule in _DERIVED for one in self.findings)
        if not graph or self._salvage.faults or not is_due:
            return False
        if self._expected is not None:
            graph = replace(graph, conclusions=self._expected)
        write_graph(self._path, ordered(graph))
        return True

    def _check(self, graph: Graph) -> list[Finding]:
        index, damaged = Index.of(graph), self._salvage.damaged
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


def _form_findings(graph: Graph, text: str) -> Iterator[Finding]:
    """The text has had its byte-order mark and carriage returns taken out."""
    wanted = canonical_json(ordered(graph)).decode()
    if wanted != text:
        pairs = zip_longest(wanted.split("\n"), text.split("\n"))
        line = next(number for number, (a, b) in enumerate(pairs, 1) if a != b)
        line = min(line, text.rstrip("\n").count("\n") + 1)
        yield Finding(Rule.NOT_CANONICAL, "The file leaves its canonical form here.", line=line)
