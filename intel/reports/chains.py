"""A confidence, and the chain behind it, as people read them."""

from collections import Counter
from collections.abc import Sequence
from decimal import MIN_EMIN, Context, Decimal

from intel.graph.confidence import uses
from intel.graph.index import Index
from intel.graph.model import Edge
from intel.graph.observed import Observed

LONG_PATH = 20
_HUGE = 10**9
_SHOWN = Context(prec=3, Emin=MIN_EMIN)


def shown(confidence: Decimal) -> str:
    """Three significant digits, so that a tiny confidence does not read as 0."""
    return f"{confidence.normalize(_SHOWN):g}"


def strength(edge: Edge) -> str:
    """An edge's modality, with its condition if it has one."""
    name = edge.modality or "lifted"
    return f"{name}: {edge.condition}" if edge.condition else name


def premises(index: Index, edge: Edge) -> str:
    return " + ".join(index.nodes[source].title for source in edge.sources)


def verb(edge_type: str) -> str:
    return edge_type.replace("_", " ")


def sentence(index: Index, edge: Edge) -> str:
    """What an edge says."""
    return link_sentence(
        [index.nodes[source].title for source in edge.sources],
        edge.type,
        index.nodes[edge.to].title,
    )


def link_sentence(sources: Sequence[str], edge_type: str, target: str) -> str:
    return " + ".join(f'"{title}"' for title in sources) + f' {verb(edge_type)} "{target}"'


def weakest(index: Index, path: Sequence[Edge]) -> Edge | None:
    """None if every link is certain, or as weak as the others."""
    if path[1:] and len(set(map(index.weight, path))) == 1:
        return None
    return min((edge for edge in path if index.weight(edge) < 1), key=index.weight, default=None)


def measures(index: Index, observed: Observed, node: str, *roles: str | None) -> list[Edge]:
    """The edges of these types from a node, but for the refuted."""
    edges = (edge for edge in index.outgoing[node] if edge.type in roles)
    return [edge for edge in edges if observed.refuted.isdisjoint((edge.id, edge.to))]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def factors(index: Index, path: Sequence[Edge]) -> str:
    """The product along a path. A link under both premises of an interaction counts twice.

    On a long path, equal weights are gathered into one power.
    """
    counts = uses(path)
    powers = [(index.weight(edge), counts[edge.to]) for edge in path]
    if len(powers) > LONG_PATH:
        gathered = Counter[Decimal]()
        for weight, power in powers:
            gathered[weight] += power
        powers = sorted(gathered.items(), reverse=True)
    return " x ".join(f"{weight.normalize():f}{_exponent(power)}" for weight, power in powers)


def abridged(path: Sequence[Edge]) -> tuple[Sequence[Edge], int]:
    """The two ends of a long path, half of `LONG_PATH` each, and how many links lie between."""
    if len(path) <= LONG_PATH:
        return path, 0
    return [*path[: LONG_PATH // 2], *path[-LONG_PATH // 2 :]], len(path) - LONG_PATH


def _exponent(power: int) -> str:
    if power == 1:
        return ""
    return f"^{power}" if power < _HUGE else f"^{shown(Decimal(power))}"
