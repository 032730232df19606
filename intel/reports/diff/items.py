"""The changes to nodes and edges."""

from collections.abc import Iterator

from msgspec.structs import replace

from intel.graph.index import Index
from intel.graph.model import Edge, Node
from intel.reports.chains import sentence, strength
from intel.reports.diff.fields import differences, told
from intel.reports.diff.matching import Matching
from intel.reports.diff.model import Change, ChangeKind


def node_changes(old: Index, new: Index, matching: Matching) -> Iterator[Change]:
    before = {matching.now(name): node for name, node in old.nodes.items()}
    for name, node in new.nodes.items():
        was = before.pop(name, None)
        if was is None:
            yield _whole("added", "nodes", name, node_text(node))
        elif was != node and (fields := differences(was, node)):
            if "label" in fields:
                rest = {key: fields[key] for key in fields if key not in ("id", "label", "aliases")}
                text = f'relabelled "{was.label}" -> "{node.label}"; {told(rest)}'.rstrip("; ")
                yield Change("relabelled", "nodes", name, text, fields)
            else:
                text = f'edited "{node.title}": {told(fields)}'
                yield Change("edited", "nodes", name, text, fields)
    for name, node in before.items():
        yield _whole("removed", "nodes", name, node_text(node))


def edge_changes(old: Index, new: Index, matching: Matching) -> Iterator[Change]:
    before = {matching.now(name): edge for name, edge in old.edges.items()}
    for name, edge in new.edges.items():
        was = before.pop(name, None)
        if was is None:
            yield _whole("added", "edges", name, edge_text(new, edge))
        elif was != edge and (fields := differences(_carried_over(was, edge, matching), edge)):
            if "modality" in fields:
                regrade = f"{strength(was)} -> {strength(edge)}"
                rest = {key: fields[key] for key in fields if key in ("type", "from", "to")}
                text = f"regraded {sentence(new, edge)}: {regrade}; {told(rest)}".rstrip("; ")
                yield Change("regraded", "edges", name, text, fields)
            else:
                text = f"edited {sentence(new, edge)}: {told(fields)}"
                yield Change("edited", "edges", name, text, fields)
    for name, edge in before.items():
        yield _whole("removed", "edges", name, edge_text(old, edge))


def node_text(node: Node) -> str:
    return f'{"given " if node.given else ""}{node.type} "{node.title}"'


def edge_text(index: Index, edge: Edge) -> str:
    return f"link {sentence(index, edge)} [{strength(edge)}]"


def _whole(kind: ChangeKind, part: str, name: str, text: str) -> Change:
    return Change(kind, part, name, f"{kind} {text}")


def _carried_over(was: Edge, edge: Edge, matching: Matching) -> Edge:
    """The old edge, with all that follows from a reworded node as it is in the new one."""
    now = matching.now
    if all(now(name) == name for name in (*was.sources, was.to, *(was.via or ()))):
        return was
    return replace(
        was,
        id=edge.id,
        sources=tuple(sorted(map(now, was.sources))),
        to=now(was.to),
        via=was.via and (now(was.via[0]), now(was.via[1])),
        question=edge.question,
        grade=edge.grade,
    )
