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
    budget: Count = 60
    depth: Count = 6
    threshold: Score = 0.02
    dry_rounds: Count = 5


class _Situation(Record, frozen=True, kw_only=True):
    scene: Annotated[str, Meta(min_length=1, max_length=MAX_SCENE)]
    goal: Annotated[str, Meta(min_length=1, max_length=1000)]
    participants: Annotated[tuple[Label, ...], Meta(max_length=MAX_PARTICIPANTS)] = ()
    facts: Annotated[tuple[Label, ...], Meta(max_length=100)] = ()
    ruled_out: Annotated[tuple[Label, ...], Meta(max_length=100)] = ()
    direction: Direction | None = None
    subject: Annotated[tuple[Label, ...], Meta(max_length=MAX_PARTICIPANTS)] = ()
    start: Annotated[tuple[Label, ...], Meta(max_length=MAX_PARTICIPANTS)] = ()
    parts: Parts = ()


class Scene(_Situation, frozen=True, kw_only=True):
    """A scene as a graph records it."""

    layout: str | UnsetType = UNSET
    """The text with its line breaks, if it has any. They tell where statements end."""

    def as_settled_in(self, other: "Scene") -> "Scene":
        """For comparing: with the direction that a parse has found, and in the same lines."""
        return replace(self, direction=self.direction or other.direction, layout=other.layout)


class SceneFile(_Situation, frozen=True, kw_only=True):
    """A situation, and a question about it."""

    alphabet: str = DEFAULT_ALPHABET
    settings: Limits = Limits()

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
