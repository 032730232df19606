"""Finding the node that a person means."""

import re
from collections.abc import Sequence

from intel.errors import IntelError
from intel.findings import Spelling, nearest
from intel.graph.model import Graph, Node
from intel.text import one_line

_LISTED = 10
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def find_node(nodes: Sequence[Node], wanted: str) -> Node:
    """By id, else by its whole label or an alias, else by words of those, or their beginnings."""
    if by_id := [node for node in nodes if node.id == wanted]:
        return by_id[0]
    words = _words(wanted)
    wordings = [(node, _words(text)) for node in nodes for text in _texts(node)]
    for fits in (
        lambda have: have == words,
        lambda have: set(have).issuperset(words),
        lambda have: all(any(one.startswith(word) for one in have) for word in words),
        lambda have: "".join(words) in "".join(have) and not wanted.isascii(),  # unspaced scripts
    ):
        found = list({node.id: node for node, have in wordings if words and fits(have)}.values())
        if len(found) == 1:
            return found[0]
        if found:
            raise _ambiguous(wanted, found)
    offer = Spelling(name for node in nodes for name in (node.id, node.label)).nearest(wanted)
    vocabulary = {word for _, have in wordings for word in have}
    offers = (nearest(word, vocabulary) for word in words if word not in vocabulary)
    raise IntelError(f"No node matches `{one_line(wanted)}`.{offer or next(offers, '')}")


def _texts(node: Node) -> list[str]:
    return [
        node.label,
        *node.aliases,
        *([" ".join([node.label, *node.about])] if node.about else []),
    ]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", one_line(text).casefold())


def _ambiguous(wanted: str, found: Sequence[Node]) -> IntelError:
    lines = [f"`{one_line(wanted)}` matches {len(found):,} nodes. Give more words, or an id:"]
    lines += [f"  - {one_line(node.id)}  {one_line(node.title)}" for node in found[:_LISTED]]
    return IntelError("\n".join(lines + ["  ..."] * (len(found) > _LISTED)))


def assumption(graph: Graph, text: str) -> tuple[str, bool]:
    """A node alone is taken as true."""
    name, sign, word = text.rpartition("=")
    holds = _TRUTHS.get(word.strip().lower()) if sign else None
    if holds is None and sign and all(text not in (one.id, one.label) for one in graph.nodes):
        raise IntelError(f"--assume takes NODE=true or NODE=false, not `{text}`.")
    return find_node(graph.nodes, text if holds is None else name.strip()).id, holds is not False
