"""A graph from a sheet, with no model."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from intel.alphabet.model import Alphabet
from intel.graph import rows
from intel.graph.model import FORMAT, NO_MODEL, Frame, Graph, Settings, Stop
from intel.graph.scene import SceneFile
from intel.interrogation.seeding import refutations, scene_nodes
from intel.labels.mentions import Participants
from intel.reports.chains import counted
from intel.worksheets.intake import with_sheet
from intel.worksheets.linking import label_of
from intel.worksheets.reading import SheetRow

WHOLE = "system"
MOST_ITEMS_NAMED = 20


def scene_for(sheet: Sequence[SheetRow]) -> SceneFile:
    """For a sheet that comes with no description of its system."""
    items = dict.fromkeys(label_of(row.cells.get(rows.ITEM, "")) for row in sheet)
    named = ", ".join([item for item in items if item][:MOST_ITEMS_NAMED])
    text = f"A {WHOLE} has these items: {named}." if named else f"A {WHOLE} is in use."
    return SceneFile(scene=text, goal=f"What can go wrong with the {WHOLE}?", participants=(WHOLE,))


def imported(sheet: Sequence[SheetRow], written: SceneFile, alphabet: Alphabet) -> Graph:
    scene = replace(written.as_scene(), direction="effects")
    known = Participants(scene.participants)
    whole = next(iter([*scene.subject, *known.mentioned(scene.goal), *scene.participants, WHOLE]))
    whole = known.named(whole) or whole
    nodes = scene_nodes(scene, alphabet.roles, [*scene.participants, whole])
    start = next(n for n in nodes if n.type == alphabet.roles.participant and n.label == whole)
    empty = Graph(
        format=FORMAT,
        scene=scene,
        frame=Frame(subject=(whole,), starts=(start.id,)),
        alphabet=alphabet,
        settings=Settings(**asdict(written.settings), model=NO_MODEL),
        nodes=tuple(nodes),
        edges=(),
        observations=tuple(refutations(nodes)),
        stop=Stop("budget"),
    )
    return with_sheet(empty, sheet)


def summary(graph: Graph) -> str:
    """Which columns were understood, so that a wrong guess is seen at once."""
    kept = [said.row for said in rows.latest_rows(graph.observations).values() if said.row]
    names = dict.fromkeys(name for row in kept for name, _ in row.cells)
    read = ", ".join(name for name in names if name in rows.COLUMNS)
    others = ", ".join(name for name in names if name not in rows.COLUMNS)
    told = f"{counted(len(kept), 'row')}, with {read}."
    return f"{told} Kept as they are: {others}." if others else told
