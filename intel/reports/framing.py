"""How a goal was understood, in words."""

from intel.graph.index import Index
from intel.graph.model import Graph


def frame_line(graph: Graph) -> str:
    index, frame = Index.of(graph), graph.frame
    starts = " and ".join(f'"{index.nodes[start].label}"' for start in frame.starts)
    subject = f", for {' and '.join(frame.subject)}" if frame.subject else ""
    names = ", ".join(node.label for node in index.participants()) or "none"
    return f"Looking for the {graph.scene.direction} of {starts}{subject}. Participants: {names}."
