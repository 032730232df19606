"""How a goal was understood, in words."""

from intel.graph.index import Index
from intel.graph.model import Graph

MOST_NAMED = 30


def frame_line(graph: Graph) -> str:
    index, frame = Index.of(graph), graph.frame
    starts = " and ".join(
        f'"{index.nodes[start].label}"' for start in frame.starts if start in index.nodes
    )
    subject = f", for {' and '.join(frame.subject)}" if frame.subject else ""
    if parts := [
        index.nodes[part.node].label for part in frame.parts[1:] if part.node in index.nodes
    ]:
        more = f" and {len(parts) - MOST_NAMED:,} more" if parts[MOST_NAMED:] else ""
        return (
            f"Looking for the failures of {starts}. Parts: {', '.join(parts[:MOST_NAMED])}{more}."
        )
    names = ", ".join(node.label for node in index.participants()) or "none"
    return f"Looking for the {graph.scene.direction} of {starts}{subject}. Participants: {names}."
