"""The given nodes: the scene's participants and its statements, each with its words."""

import re
from collections.abc import Iterable, Iterator

from intel.alphabet.model import Alphabet
from intel.graph.ids import node_id
from intel.graph.model import Node
from intel.graph.scene import MAX_LABEL, Scene
from intel.interrogation.english import gist, listed, words
from intel.interrogation.labels import label_from
from intel.interrogation.merging import Cast

MAX_NAMED = 8
_SENTENCE_END = re.compile(
    "".join(rf"(?<!\b{re.escape(short)}\.)" for short in sorted(listed("abbreviations")))
    + r"(?:(?<=[.!?]) |(?<=[\u3002\uff01\uff1f]))",
    re.IGNORECASE,
)


def statements(scene: Scene) -> list[str]:
    sentences = [*_SENTENCE_END.split(scene.scene), *scene.facts]
    return [sentence.strip() for sentence in sentences if words(sentence)]


def named_in(scene: Scene, items: Iterable[str]) -> list[str]:
    """Those of the model's participants that the scene or the goal really names."""
    written = {stem for text in (*statements(scene), scene.goal) for stem in gist(text)}
    names = filter(None, (label_from(item, "name") for item in items))
    return [name for name in names if written.issuperset(gist(name))][:MAX_NAMED]


def given_nodes(scene: Scene, alphabet: Alphabet, names: Iterable[str]) -> list[Node]:
    """The participants, then the statements in the scene's order."""
    distinct = {gist(name) or name: name for name in sorted(names, reverse=True)}.values()
    cast = Cast(distinct)
    sentences = statements(scene)
    nodes: dict[str, Node] = {}

    def add(node_type: str, label: str, about: tuple[str, ...], quote: str) -> None:
        minted = node_id(node_type, label, about, nodes)
        nodes[minted] = Node(
            id=minted,
            type=node_type,
            label=label,
            given=True,
            origin="scene",
            about=about,
            quote=quote,
        )

    for name in sorted(distinct):
        naming = (text for text in (*sentences, scene.goal) if name in cast.mentioned(text))
        add(alphabet.roles.participant, name, (name,), next(naming, name))
    for sentence, about in _with_participants(dict.fromkeys(sentences), cast):
        add(alphabet.roles.fact, _as_label(sentence), tuple(sorted(about)), sentence)
    return list(nodes.values())


def _with_participants(sentences: Iterable[str], cast: Cast) -> Iterator[tuple[str, set[str]]]:
    """A sentence that opens with a pronoun is also about the subject of the one before."""
    subject: tuple[str, ...] = ()
    for sentence in sentences:
        mentioned = cast.mentioned(sentence)
        if words(sentence)[0] not in listed("pronouns"):
            subject = mentioned[:1]
        yield sentence, {*subject, *mentioned}


def _as_label(sentence: str) -> str:
    label = sentence.rstrip(".!\u3002")
    if words(label)[0] in listed("fillers") | listed("pronouns"):
        label = label[0].lower() + label[1:]
    return label if len(label) <= MAX_LABEL else f"{label[: MAX_LABEL - 1]}\u2026"
