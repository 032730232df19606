"""Ids that follow from what they name, so that they survive a new parse."""

import re
from collections.abc import Container, Sequence

from msgspec.structs import replace

from intel.graph.model import Edge
from intel.text import digest

_MAX_SLUG = 48


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.casefold()))[:_MAX_SLUG].rstrip("-")


def node_id(node_type: str, label: str, about: Sequence[str], taken: Container[str]) -> str:
    name = slug(label)
    unnamed = [slug(participant) for participant in about if slug(participant) not in name]
    readable = f"{node_type}:{'@'.join([name, *unnamed])}"
    return f"{readable}.{digest([label, about], 6)}" if readable in taken else readable


def label_in(node: str) -> str:
    """What a node's id keeps of the label that it was minted from."""
    return re.split("[@.]", node.partition(":")[2])[0].replace("-", " ")


def edge_id(edge_type: str, sources: Sequence[str], to: str, via: Sequence[str] = ()) -> str:
    return f"{edge_type}:{digest([sorted(sources), to, via])}"


def minted(edge: Edge) -> Edge:
    """The edge under the id that a parse would give it, so that none proposes it again."""
    sources = tuple(sorted(edge.sources))
    return replace(edge, id=edge_id(edge.type, sources, edge.to, edge.via or ()), sources=sources)
