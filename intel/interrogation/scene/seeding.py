"""The nodes that a parse starts from: what the scene states, each with its words."""

from collections.abc import Iterable

from intel.alphabet.model import Roles
from intel.graph.ids import node_id
from intel.graph.model import FramePart, Node, Observation
from intel.graph.parts import Named
from intel.graph.scene import MAX_LABEL, Scene
from intel.interrogation.scene.statements import statements
from intel.labels.mentions import Participants
from intel.labels.sameness import wording
from intel.labels.words import FUNCTION_WORDS, shortened, uncapitalised, words

WHOLE = "system"
"""The name of a whole that the goal does not name."""


def scene_nodes(scene: Scene, roles: Roles, names: Iterable[str]) -> list[Node]:
    """The participants, the statements in their order, and what is ruled out."""
    distinct = {wording(name): name for name in reversed(list(names))}
    participants = Participants(distinct.values())
    stated = list(dict.fromkeys([*statements(scene), *scene.facts]))
    nodes: dict[str, Node] = {}

    def add(node_type: str, label: str, about: Iterable[str], quote: str, *, given: bool) -> None:
        about = tuple(sorted(about))
        minted = node_id(node_type, label, about, nodes)
        nodes[minted] = Node(
            id=minted,
            type=node_type,
            label=label,
            given=given,
            origin="scene",
            about=about,
            quote=quote,
        )

    last_first = (scene.goal, *reversed(stated))
    naming = {name: text for text in last_first for name in participants.mentioned(text)}
    for name in participants.names:
        add(roles.participant, name, [name], naming.get(name, name), given=True)
    for texts, given in ((stated, True), (dict.fromkeys(scene.ruled_out), False)):
        for text in texts:
            add(roles.fact, _as_label(text), participants.mentioned(text), text, given=given)
    return list(nodes.values())


def frame_parts(
    scene: Scene, tree: Iterable[Named], whole: Node, nodes: Iterable[Node]
) -> tuple[FramePart, ...]:
    """The whole, then what lies within it. A part with no function has its first statement."""
    things = {node.label: node for node in nodes if node.type == whole.type}
    tree = list(tree)
    is_in_the_tree = any(part.name == whole.label for part in tree)
    inside = {whole.label: whole.id} | ({} if is_in_the_tree else {"": whole.id})
    parts = [FramePart(whole.id)]
    for name, within, function in tree:
        if within in inside and (node := things.get(name)):
            inside[name] = node.id
            quote = "" if node.quote in (name, scene.goal) else str(node.quote)
            parts.append(FramePart(node.id, inside[within], function or quote))
    return tuple(parts)


def refutations(nodes: Iterable[Node]) -> list[Observation]:
    return [
        Observation(target=n.id, verdict="refuted", author="scene") for n in nodes if not n.given
    ]


def _as_label(sentence: str) -> str:
    label = sentence.rstrip(".!\u3002")
    return shortened(
        uncapitalised(label) if words(label)[0] in FUNCTION_WORDS else label, MAX_LABEL
    )
