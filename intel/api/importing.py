"""Reading a team's own worksheet."""

import os
from collections.abc import Mapping
from pathlib import Path

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.api.graphs import StrPath
from intel.graph.model import Graph
from intel.graph.scene import DEFAULT_ALPHABET, load_scene
from intel.progress import Listener, ignore
from intel.runs.graph_output import GraphOutput
from intel.worksheets.headings import Headings
from intel.worksheets.importing import imported, scene_for
from intel.worksheets.reading import read_sheet


def import_sheet(
    sheet: StrPath,
    *,
    scene: StrPath | None = None,
    alphabet: StrPath | None = None,
    column: Mapping[str, str] | None = None,
    output: StrPath | None = None,
    force: bool = False,
    progress: Listener | None = None,
) -> Graph:
    """The graph of a CSV, xlsx or Markdown worksheet. It is written only to an `output`.

    `scene` is a file that describes the system, and `column` maps headings to intel's columns.
    """
    inputs = [Path(one) for one in (sheet, scene) if one]
    file = GraphOutput(Path(output), None, inputs, force) if output else None
    written = load_scene(Path(scene)) if scene else None
    home = Path(scene).parent if scene and not alphabet else Path()
    name = os.fspath(alphabet or (written.alphabet if written else DEFAULT_ALPHABET))
    found = load_alphabet(find_alphabet(name, home))
    rows = read_sheet(Path(sheet), Headings(column or {}, found), progress or ignore)
    graph = imported(rows, written or scene_for(rows), found)
    if file:
        file.write(graph)
    return graph
