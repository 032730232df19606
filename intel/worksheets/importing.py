"""A graph from a sheet, with no model."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from intel.alphabet import columns
from intel.alphabet.model import Alphabet
from intel.graph import rows
from intel.graph.confidence import BestPaths
from intel.graph.model import FORMAT, NO_MODEL, Frame, Graph, Settings, Stop
from intel.graph.parts import Named, named_parts
from intel.graph.scene import Limits, SceneFile
from intel.graph.structure import Structure
from intel.interrogation.scene.cues import as_stated, budget_for_parts, goal_without_cues
from intel.interrogation.scene.seeding import WHOLE, frame_parts, refutations, scene_nodes
from intel.labels.mentions import Participants
from intel.reports.chains import counted
from intel.worksheets.intake import with_sheet
from intel.worksheets.linking import label_of
from intel.worksheets.reading import SheetRow

MOST_ITEMS_NAMED = 20


def scene_for(sheet: Sequence[SheetRow]) -> SceneFile:
    """For a sheet that comes with no description of its system."""
    items = dict.fromkeys(label_of(row.cells.get(columns.ITEM, "")) for row in sheet)
    named = ", ".join([item for item in items if item][:MOST_ITEMS_NAMED])
    text = f"A {WHOLE} has these items: {named}." if named else f"A {WHOLE} is in use."
    return SceneFile(scene=text, goal=f"What can go wrong with the {WHOLE}?", participants=(WHOLE,))


def imported(sheet: Sequence[SheetRow], written: SceneFile, alphabet: Alphabet) -> Graph:
    scene = replace(written.as_scene(), direction="effects")
    known = Participants(scene.participants)
    stated = as_stated(goal_without_cues(scene, alphabet.wording.frame.cues), scene)
    whole = [*scene.subject, *known.mentioned(scene.goal), *stated, WHOLE][0]
    whole = known.named(whole) or whole
    others = [Named(name, "", "") for name in scene.participants if name != whole]
    tree = named_parts(scene.parts) or others
    nodes = scene_nodes(
        scene, alphabet.roles, [*scene.participants, whole, *(p.name for p in tree)]
    )
    start = next(n for n in nodes if n.type == alphabet.roles.participant and n.label == whole)
    empty = Graph(
        format=FORMAT,
        scene=scene,
        frame=Frame(
            subject=(whole,),
            starts=(start.id,),
            parts=frame_parts(scene, tree, start, nodes) if alphabet.system else (),
        ),
        alphabet=alphabet,
        settings=Settings(**asdict(written.settings), model=NO_MODEL),
        nodes=tuple(nodes),
        edges=(),
        observations=tuple(refutations(nodes)),
        stop=Stop("budget"),
    )
    graph = with_sheet(empty, sheet)
    if written.settings.budget != Limits().budget:
        return graph
    parts = len(Structure(graph, BestPaths.of(graph)).parts) - 1
    budget = budget_for_parts(max(parts, 0), alphabet).requests
    return replace(graph, settings=replace(graph.settings, budget=budget))


def summary(graph: Graph) -> str:
    """Which columns were understood, so that a wrong guess is seen at once."""
    kept = [said.row for said in rows.latest_rows(graph.observations).values() if said.row]
    names = dict.fromkeys(name for row in kept for name, _ in row.cells)
    read = ", ".join(name for name in names if name in columns.STANDARD)
    others = ", ".join(name for name in names if name not in columns.STANDARD)
    told = f"{counted(len(kept), 'row')}, with {read}."
    return f"{told} Kept as they are: {others}." if others else told
