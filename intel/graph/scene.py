"""What a parse starts from: the scene, the goal and the four limits."""

import re
from pathlib import Path
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import asdict, replace

from intel.alphabet.model import Direction, Score
from intel.errors import IntelError
from intel.files.document import Document
from intel.files.schema import Record, conform, schema_of
from intel.findings import Finding, Rule
from intel.graph.parts import Parts, tree_findings
from intel.text import one_line, without_controls

DEFAULT_ALPHABET = "physical"
MAX_LABEL = 200
MAX_SCENE = 20_000
MAX_PARTICIPANTS = 30
MAX_COUNT = 1_000_000

Label = Annotated[str, Meta(min_length=1, max_length=MAX_LABEL)]
Count = Annotated[int, Meta(ge=1, le=MAX_COUNT)]


class Limits(Record, frozen=True, kw_only=True):
    """What ends a parse."""

    budget: Count = 60
    """The most requests, with cached ones and second attempts. If it is not set, it grows with
    parts and findings."""
    depth: Count = 6
    """A node this many links from the scene is not expanded."""
    threshold: Score = 0.02
    """A node with less confidence is not expanded."""
    dry_rounds: Count = 5
    """The parse stops after so many expansions since the last wave that added a node."""


class _Situation(Record, frozen=True, kw_only=True):
    scene: Annotated[str, Meta(min_length=1, max_length=MAX_SCENE)]
    """The situation. Each sentence, list item or table row becomes a given node."""
    goal: Annotated[str, Meta(min_length=1, max_length=1000)]
    """The question."""
    participants: Annotated[tuple[Label, ...], Meta(max_length=MAX_PARTICIPANTS)] = ()
    """The things and people that matter. By default the model names them."""
    facts: Annotated[tuple[Label, ...], Meta(max_length=100)] = ()
    """More that is known to be so. Each becomes a given node."""
    ruled_out: Annotated[tuple[Label, ...], Meta(max_length=100)] = ()
    """What is known not to be so. Each becomes a refuted node, and is not proposed."""
    direction: Direction | None = None
    """By default it is read off the goal."""
    subject: Annotated[tuple[Label, ...], Meta(max_length=MAX_PARTICIPANTS)] = ()
    """The participants that the goal asks about. By default it is read off the goal."""
    start: Annotated[tuple[Label, ...], Meta(max_length=MAX_PARTICIPANTS)] = ()
    """The participants or statements to start from. A few words of a statement are enough."""
    parts: Parts = ()
    """The parts of a machine, 1,000 at most."""


class Scene(_Situation, frozen=True, kw_only=True):
    """A scene as a graph records it."""

    layout: str | UnsetType = UNSET
    """The text with its line breaks, if it has any. They tell where statements end."""

    def as_settled_in(self, other: Scene) -> Scene:
        """For comparing: with the direction that a parse has found, and in the same lines."""
        return replace(self, direction=self.direction or other.direction, layout=other.layout)


class SceneFile(_Situation, frozen=True, kw_only=True):
    """A situation, and a question about it."""

    alphabet: str = DEFAULT_ALPHABET
    """A built-in name, or a path from this file."""
    settings: Limits = Limits()
    """A command's options win over these."""

    def as_scene(self) -> Scene:
        """With its text in one spelling."""
        lists = ("participants", "facts", "ruled_out", "subject", "start")
        text = self.scene.strip()
        return Scene(
            scene=one_line(text),
            goal=one_line(self.goal),
            direction=self.direction,
            parts=self.parts,
            layout=without_controls(text) if "\n" in text else UNSET,
            **{key: tuple(map(one_line, getattr(self, key))) for key in lists},
        )


def load_scene(path: Path) -> SceneFile:
    from intel.files.yaml_file import read_yaml  # slow to import, and graphs never need it

    document = read_yaml(path, schema_of(SceneFile))
    if isinstance(document.data, dict):
        for key, kind in (("nodes", "a graph"), ("operators", "an alphabet")):
            if key in document.data:
                raise IntelError(f"{path}: This is {kind}, not a scene.")
    return scene_from(document)


def scene_from(document: Document) -> SceneFile:
    scene = conform(document, SceneFile)
    document.refuse(
        Finding(Rule.SCHEMA, f"`{key}` holds text with no word in it.", pointer=(key,))
        for key, value in asdict(scene).items()
        for text in (value if isinstance(value, tuple) else [value])
        if isinstance(text, str) and not re.search(r"\w", text)
    )
    document.refuse(tree_findings(scene.parts))
    return scene
