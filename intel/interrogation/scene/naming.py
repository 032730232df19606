"""The names that a model gives, in the words of the scene."""

import re
from collections.abc import Iterable

from intel.graph.scene import Scene
from intel.labels.mentions import Participants
from intel.labels.words import ARTICLES, content, uncapitalised


def standing_alone(names: list[str], scene: Scene) -> list[str]:
    """Without a name that the scene has only as a piece of a longer one."""
    participants = Participants(names)
    used = {name for text in (scene.scene, *scene.facts) for name in participants.mentioned(text)}
    return [
        name
        for name in names
        if name in used or not any(content(name) < content(other) for other in used)
    ]


def spans_in(items: Iterable[str], text: str) -> list[str]:
    """The names among the items, as the text writes them. Up to half of one may be the model's."""
    found = []
    for name in (name for item in items for name in item.split(", ")):
        parts = [part for n, part in enumerate(name.split()) if n or part not in ARTICLES]
        starts = (start for start in range(len(parts) // 2 + 1) if {*parts[start:][:1]} - ARTICLES)
        endings = (" ".join(parts[start:]) for start in starts)
        patterns = (rf"(?<!\w){re.escape(one)}s?(?!\w)" for one in endings if content(one))
        if span := next(filter(None, (re.search(one, text, re.I) for one in patterns)), None):
            opens_a_sentence = text[: span.start()].rstrip()[-1:] in ".!?"
            found.append(uncapitalised(span[0]) if opens_a_sentence else span[0])
    return found
