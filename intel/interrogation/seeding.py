"""The graph that a parse starts from: what the scene states, each node with its words."""

import re
from collections.abc import Iterable, Iterator

from intel.alphabet.model import Alphabet
from intel.graph.ids import node_id
from intel.graph.model import Graph, Node, Observation, Settings, Stop
from intel.graph.scene import MAX_LABEL, Scene
from intel.interrogation.english import gist, listed, words
from intel.interrogation.labels import each_name, label_from
from intel.interrogation.merging import Cast

MAX_NAMED = 8
_SENTENCE_END = re.compile(
    "".join(rf"(?<!\b{re.escape(short)}\.)" for short in sorted(listed("abbreviations")))
    + r"(?:(?<=[.!?]) |(?<=[\u3002\uff01\uff1f]))",
    re.IGNORECASE,
)


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if words(sentence)]


def named_in(scene: Scene, rounds: Iterable[Iterable[str]]) -> list[str]:
    """The model's participants, in those of its words that the scene or the goal really has."""
    texts = (scene.scene, *scene.facts, scene.goal)
    written = {word.removesuffix("s") for text in texts for word in words(text)}

    def is_written(part: str) -> bool:
        return all(word.removesuffix("s") in written for word in words(part))

    named: list[str] = []
    for items in rounds:
        earlier = list(named)
        for label in filter(None, (label_from(part, "name") for part in each_name(items))):
            name = " ".join(filter(is_written, label.split()))
            # A later round names a participant again, and so does a name pieced from the scene.
            is_quoted = any(name.casefold() in text.casefold() for text in texts)
            known = gist(" ".join(earlier if is_quoted else named))
            is_new = gist(name) and set(known).isdisjoint(gist(name))
            is_most_of_it = 2 * len(gist(name)) >= len(gist(label))
            if is_new and is_most_of_it and not listed("times").issuperset(words(name)):
                named.append(name)
    return named[:MAX_NAMED]


def seed(
    scene: Scene,
    alphabet: Alphabet,
    settings: Settings,
    participants: Iterable[str],
    observations: Iterable[Observation],
) -> Graph:
    names = sorted({gist(name) or name: name for name in sorted(participants)[::-1]}.values())
    cast = Cast(names)
    stated = [*sentences(scene.scene), *scene.facts]
    nodes: dict[str, Node] = {}

    def add(node_type: str, label: str, about: Iterable[str], quote: str, *, given: bool) -> str:
        node = Node(
            id=node_id(node_type, label, sorted(about), nodes),
            type=node_type,
            label=label,
            given=given,
            origin="scene",
            about=tuple(sorted(about)),
            quote=quote,
        )
        nodes[node.id] = node
        return node.id

    for name in names:
        naming = (text for text in (*stated, scene.goal) if name in cast.mentioned(text))
        add(alphabet.roles.participant, name, [name], next(naming, name), given=True)
    fact = alphabet.roles.fact
    for sentence, about in _with_participants(dict.fromkeys(stated), cast):
        add(fact, _as_label(sentence), about, sentence, given=True)
    ruled_out = [
        add(fact, _as_label(text), cast.mentioned(text), text, given=False)
        for text in dict.fromkeys(scene.ruled_out)
    ]
    refutations = (Observation(target=n, verdict="refuted", author="scene") for n in ruled_out)
    return Graph(
        format=1,
        scene=scene,
        alphabet=alphabet,
        settings=settings,
        nodes=tuple(nodes.values()),
        edges=(),
        observations=(*refutations, *observations),
        stop=Stop("exhausted"),
    )


def _with_participants(stated: Iterable[str], cast: Cast) -> Iterator[tuple[str, set[str]]]:
    """A sentence that opens with a pronoun is also about the subject of the one before."""
    subject: tuple[str, ...] = ()
    for sentence in stated:
        mentioned = cast.mentioned(sentence)
        if words(sentence)[0] not in listed("pronouns"):
            subject = mentioned[:1]
        yield sentence, {*subject, *mentioned}


def _as_label(sentence: str) -> str:
    label = sentence.rstrip(".!\u3002")
    if words(label)[0] in listed("fillers") | listed("pronouns"):
        label = label[0].lower() + label[1:]
    return label if len(label) <= MAX_LABEL else f"{label[: MAX_LABEL - 1]}\u2026"
