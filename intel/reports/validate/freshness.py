"""A graph against the scene and the alphabet as they are now."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import asdict, replace

from intel.alphabet.digest import rules_digest
from intel.alphabet.load import builtin_alphabets, find_alphabet, load_alphabet
from intel.alphabet.model import Alphabet
from intel.errors import IntelError
from intel.findings import Finding, Rule
from intel.graph.confidence import BestPaths
from intel.graph.file import structural_findings
from intel.graph.model import Graph
from intel.graph.scene import Limits, Scene, SceneFile, load_scene
from intel.reports.diff.fields import differences, told


@dataclass(frozen=True)
class Current:
    scene: SceneFile | None
    alphabet: Alphabet
    is_built_in: bool = False
    """The scene names a built-in alphabet, which an upgrade may have changed."""

    @classmethod
    def load(cls, scene_file: Path | None, alphabet: str | None) -> Current:
        """The alphabet is the scene's own, unless another is named."""
        scene = load_scene(scene_file) if scene_file else None
        if scene and scene_file and not alphabet:
            own = load_alphabet(find_alphabet(scene.alphabet, scene_file.parent))
            return cls(scene, own, scene.alphabet in builtin_alphabets())
        return cls(scene, load_alphabet(find_alphabet(str(alphabet), Path())))

    def __call__(self, graph: Graph) -> Iterator[Finding]:
        if self.scene:
            yield from self._scene_findings(graph, self.scene)
        if graph.alphabet != self.alphabet:
            yield from self._alphabet_findings(graph)

    def _scene_findings(self, graph: Graph, scene: SceneFile) -> Iterator[Finding]:
        yield from _changes(graph, scene.as_scene())
        # Only a warning, since a flag of the parse may have won over the file.
        for key, (_, asked) in differences(Limits(), scene.settings).items():
            if (used := asdict(graph.settings.parsed)[key]) != asked:
                message = f"The scene file sets `{key}` to {asked}; the parse ran with {used}."
                yield Finding(
                    Rule.STALE_SCENE, message, None, ("settings", key), severity="warning"
                )

    def _alphabet_findings(self, graph: Graph) -> Iterator[Finding]:
        name = f"`{self.alphabet.name}` version {self.alphabet.version}"
        stale = Finding(Rule.STALE_ALPHABET, "", pointer=("alphabet",))
        if self.is_built_in and graph.alphabet.name == self.alphabet.name:
            yield replace(stale, message=f"The built-in alphabet is now {name}.", severity="note")
            return
        if rules_digest(graph.alphabet) == rules_digest(self.alphabet):
            message = f"{name} has the same rules and differs only in its wording or name."
            yield replace(stale, message=message, severity="note")
            return
        moved = replace(graph, alphabet=self.alphabet)
        own, under_new = (list(structural_findings(one)) for one in (graph, moved))
        known = {(finding.rule, finding.pointer) for finding in own}
        for finding in under_new:
            if (finding.rule, finding.pointer) not in known:
                yield replace(finding, message=f"Under {name}: {finding.message}")
        if own or under_new:
            yield replace(stale, message=f"{name} has other rules.", severity="warning")
        elif BestPaths.of(moved).conclusions() != BestPaths.of(graph).conclusions():
            yield replace(
                stale, message=f"The graph is legal under {name}, with other confidences."
            )
        else:
            message = f"{name} has other rules; the graph is still legal under it."
            yield replace(stale, message=message, severity="warning")


def beside(scene_file: Path, graph: Graph) -> Iterator[Finding]:
    """A graph against the text, the goal and the lists of the scene file that has its name."""
    try:
        scene = load_scene(scene_file).as_scene()
    except IntelError:  # it gets findings of its own
        return
    yield from _changes(graph, replace(scene, direction=None))


def _changes(graph: Graph, scene: Scene) -> Iterator[Finding]:
    for key, values in differences(graph.scene, scene.as_settled_in(graph.scene)).items():
        message = f"The scene file has changed: {told({key: values})}."
        yield Finding(Rule.STALE_SCENE, message, pointer=("scene", key))
