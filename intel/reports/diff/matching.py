"""Which node or edge of the old graph is which of the new one.

An id is minted from a label, so a parse that words a node otherwise gives it another id.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice

from intel.graph.index import Index
from intel.graph.model import Edge, Node

Link = tuple[str, bool, str]
"""An edge as one of its ends sees it: the type, whether it leads out, and the other end."""

_MOST_CANDIDATES = 30
_ARTICLES = frozenset({"a", "an", "the"})
_NEGATION = re.compile(r"\b(?:no|not|never|cannot|without|stops?|fails? to)\b|n['\u2019]t\b")


class Matching:
    def __init__(self, old: Index, new: Index) -> None:
        self._old, self._new = old, new
        self._gone = {name: node for name, node in old.nodes.items() if name not in new.nodes}
        self._come = {name: node for name, node in new.nodes.items() if name not in old.nodes}
        self.renamed: dict[str, str] = {}
        """The new id of each node and edge that has another."""
        if self._gone and self._come:
            self._match_by_wording()
            self._match_by_edge_id()
            self._match_by_place()
        for derived in (False, True):  # a derived edge is known by the edges that it names
            self._match_edges(derived=derived)

    def now(self, old_id: str) -> str:
        return self.renamed.get(old_id, old_id)

    def _pair(self, gone: str, come: str) -> None:
        if gone in self._gone and come in self._come:
            self.renamed[gone] = come
            del self._gone[gone], self._come[come]

    def _match_by_wording(self) -> None:
        """The label or an alias of one is that of the other."""
        worded = {wording: name for name, node in self._come.items() for wording in _wordings(node)}
        for name, node in list(self._gone.items()):
            for wording in filter(worded.__contains__, _wordings(node)):
                self._pair(name, worded[wording])

    def _match_by_edge_id(self) -> None:
        """Someone changed a node's id, and left those of its edges."""
        for edge in self._old.edges.values():
            if same := self._new.edges.get(edge.id):
                self._pair(edge.to, same.to)
                if len(edge.sources) == len(same.sources) == 1:
                    self._pair(edge.sources[0], same.sources[0])

    def _match_by_place(self) -> None:
        """Nodes that hang on the same neighbour. Each match gives its own neighbours a turn."""
        linked: defaultdict[Link, dict[str, None]] = defaultdict(dict)
        for name in self._come:
            for link in _links(self._new, name):
                linked[link][name] = None
        pending = deque(self._gone)
        while pending:
            name = pending.popleft()
            if name in self._gone and (match := self._best_in_place(name, linked)):
                self._pair(name, match)
                for link in _links(self._new, match):
                    linked[link].pop(match, None)
                pending += (other for _, _, other in _links(self._old, name))

    def _best_in_place(self, name: str, linked: dict[Link, dict[str, None]]) -> str | None:
        node = self._gone[name]
        links = {(kind, out, self.now(other)) for kind, out, other in _links(self._old, name)}
        is_inner = len({out for _, out, _ in links}) == 2
        beside = (other for link in sorted(links) for other in linked.get(link, ()))
        matches = [
            other
            for other in map(self._come.__getitem__, islice(beside, _MOST_CANDIDATES))
            if (other.type, other.about) == (node.type, node.about)
            and _is_negated(other.label) == _is_negated(node.label)
            and (
                _restates(node.label, other.label)
                or (is_inner and links == set(_links(self._new, other.id)))
            )
        ]
        best = max(matches, key=lambda other: _likeness(node.label, other.label), default=None)
        return best.id if best else None

    def _match_edges(self, *, derived: bool) -> None:
        def only_in(index: Index, other: Index) -> Iterator[Edge]:
            edges = (edge for name, edge in index.edges.items() if name not in other.edges)
            return (edge for edge in edges if bool(edge.via) == derived)

        come = {
            (edge.type, frozenset(edge.sources), edge.to, tuple(edge.via or ())): edge.id
            for edge in only_in(self._new, self._old)
        }
        for edge in only_in(self._old, self._new):
            sources, via = frozenset(map(self.now, edge.sources)), map(self.now, edge.via or ())
            if match := come.pop((edge.type, sources, self.now(edge.to), tuple(via)), None):
                self.renamed[edge.id] = match


def _wordings(node: Node) -> Iterator[tuple[str, tuple[str, ...], tuple[str, ...]]]:
    return ((node.type, node.about, _words(text)) for text in (node.label, *node.aliases))


def _links(index: Index, node: str) -> Iterator[Link]:
    yield from ((edge.type, True, edge.to) for edge in index.outgoing[node])
    for edge in index.incoming[node]:
        yield from ((edge.type, False, source) for source in edge.sources)


def _words(label: str) -> tuple[str, ...]:
    words = tuple(word for word in re.findall(r"\w+", label.casefold()) if word not in _ARTICLES)
    return words or (label,)


def _is_negated(label: str) -> bool:
    return bool(_NEGATION.search(label.casefold()))


def _restates(one: str, other: str) -> bool:
    """Whether the longer label has every word of the shorter, in order, give or take an ending."""
    shorter, longer = sorted((_words(one), _words(other)), key=len)
    rest = iter(longer)
    found = all(any(_is_same_word(word, later) for later in rest) for word in shorter)
    return found and len(longer) <= 2 * len(shorter)


def _is_same_word(one: str, other: str) -> bool:
    if one == other or not (one + other).isalpha():
        return one == other
    shorter, longer = sorted((len(one), len(other)))
    stem = next((n for n in range(shorter) if one[n] != other[n]), shorter)
    is_inflected = stem >= max(shorter - 1, 3 if shorter > 2 else 2) and longer - stem <= 4
    is_respelt = one[0] == other[0] and longer - shorter <= 1 and _likeness(one, other) > 0.85
    return is_inflected or is_respelt


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()
