"""The changes to nodes and edges."""

from collections.abc import Iterator

from msgspec.structs import replace

from intel.graph.index import Index
from intel.graph.model import Edge, Node
from intel.reports.chains import sentence, strength
from intel.reports.diff.fields import differences, told
from intel.reports.diff.matching import Matching
from intel.reports.diff.model import Change, ChangeKind, Fields


def node_changes(old: Index, new: Index, matching: Matching) -> Iterator[Change]:
    before = {matching.now(name): node for name, node in old.nodes.items()}
    for name, node in new.nodes.items():
        was = before.pop(name, None)
        if was is None:
            yield _whole("added", "nodes", name, node_text(node))
        elif was != node and (fields := differences(was, node)):
            yield _node_edit(was, node, fields)
    for name, node in before.items():
        yield _whole("removed", "nodes", name, node_text(node))


def edge_changes(old: Index, new: Index, matching: Matching) -> Iterator[Change]:
    before = {matching.now(name): edge for name, edge in old.edges.items()}
    for name, edge in new.edges.items():
        was = before.pop(name, None)
        if was is None:
            yield _whole("added", "edges", name, edge_text(new, edge))
        elif was != edge and (fields := _edge_differences(was, edge, matching, new)):
            yield _edge_edit(was, edge, fields, sentence(new, edge))
    for name, edge in before.items():
        yield _whole("removed", "edges", name, edge_text(old, edge))


def node_text(node: Node) -> str:
    return f'{"given " if node.given else ""}{node.type} "{node.title}"'


def edge_text(index: Index, edge: Edge) -> str:
    return f"link {sentence(index, edge)} [{strength(edge)}]"


def _whole(kind: ChangeKind, part: str, name: str, text: str) -> Change:
    return Change(kind, part, name, f"{kind} {text}")


def _node_edit(was: Node, node: Node, fields: Fields) -> Change:
    if "label" not in fields:
        return Change("edited", "nodes", node.id, f'edited "{node.title}": {told(fields)}', fields)
    text = f'relabelled "{was.label}" -> "{node.label}"{_also(fields, "id", "label", "aliases")}'
    return Change("relabelled", "nodes", node.id, text, fields)


def _edge_edit(was: Edge, edge: Edge, fields: Fields, says: str) -> Change:
    if "modality" not in fields:
        return Change("edited", "edges", edge.id, f"edited {says}: {told(fields)}", fields)
    rest = _also(fields, "id", "modality", "condition", "question", "grade", "votes")
    text = f"regraded {says}: {strength(was)} -> {strength(edge)}{rest}"
    return Change("regraded", "edges", edge.id, text, fields)


def _also(fields: Fields, *implied: str) -> str:
    rest = {key: values for key, values in fields.items() if key not in implied}
    return f"; {told(rest)}" if rest else ""


def _edge_differences(was: Edge, edge: Edge, matching: Matching, new: Index) -> Fields:
    """A tally is told by its total, unless only its questions differ."""
    # What holds for a class is asked of each member, and so under new ids if one is reworded.
    is_lifted = matching.renamed and new.nodes[edge.sources[0]].type in new.alphabet.class_types
    was = _carried_over(was, edge, matching, is_asked_anew=bool(is_lifted))
    if was.votes == edge.votes:
        return differences(was, edge)
    recounted = replace(was, tally=edge.tally, share=edge.share)
    return differences(recounted, edge) | {"votes": (was.votes, edge.votes)}


def _carried_over(was: Edge, edge: Edge, matching: Matching, *, is_asked_anew: bool) -> Edge:
    """The old edge, with all that follows from a reworded node as it is in the new one."""
    now = matching.now
    names = (*was.sources, was.to, *(was.via or ()))
    if not is_asked_anew and all(now(name) == name for name in names):
        return was
    return replace(
        was,
        id=edge.id,
        sources=tuple(sorted(map(now, was.sources))),
        to=now(was.to),
        via=was.via and (now(was.via[0]), now(was.via[1])),
        question=edge.question,
        grade=edge.grade,
        tally=edge.tally if was.votes == edge.votes else was.tally,
    )
