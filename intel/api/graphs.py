"""Reading and writing graph files."""

from os import PathLike
from pathlib import Path

from intel.errors import IntelError
from intel.files.json_file import canonical_json
from intel.graph.file import canonical, document_of, graph_from, load_graph
from intel.graph.model import Graph

StrPath = str | PathLike[str]
GraphOrPath = Graph | StrPath


def load(path: StrPath) -> Graph:
    """The graph in a file, of this format or an older one."""
    return load_graph(Path(path))


def save(graph: Graph, path: StrPath, *, force: bool = False) -> None:
    """Write a graph as `intel parse` does.

    Without `force`, it replaces only a graph, and none with people's work that this one lacks.
    """
    from intel.files.outputs import Destinations
    from intel.refinement.carry import keeps_work

    graph = canonical(graph_from(document_of(graph)))
    output, content = Destinations([]).output(Path(path)), canonical_json(graph)
    if output.holds(content):
        return
    if output.found and not force and output.path.stat().st_size:
        advice = "Save to another path, or pass force=True."
        try:
            earlier = load_graph(output.path)
        except IntelError as error:
            raise IntelError(f"{path}: The file is not a valid graph. {advice}") from error
        if not keeps_work(graph, earlier):
            raise IntelError(f"{path}: It holds people's work that this graph lacks. {advice}")
    output.write_with_folders(content)


def as_graph(source: GraphOrPath) -> Graph:
    return source if isinstance(source, Graph) else load(source)


def as_path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)
