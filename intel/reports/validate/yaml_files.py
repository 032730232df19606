"""The findings about a scene, an alphabet or a file of observations."""

from pathlib import Path

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.errors import IntelError, InvalidFileError
from intel.files.document import Document, wrong_kind
from intel.files.schema import schema_of
from intel.files.yaml_file import read_yaml
from intel.findings import Finding, Rule, nearest
from intel.graph.entries import read_entries
from intel.graph.scene import SceneFile, scene_from
from intel.reports.validate.sources import Kind


def check_yaml(path: Path, kind: Kind | None) -> list[Finding]:
    if kind == "alphabet":
        load_alphabet(path)
        return []
    if kind == "observations":
        return read_entries(path).faults
    document = read_yaml(path, schema_of(SceneFile))
    keys = document.data if isinstance(document.data, dict) else ()
    if not any(nearest(key, ("scene", "goal")) for key in keys):
        raise wrong_kind(path, "This is no graph, alphabet or scene.")
    return SceneCheck(path.parent)(document)


class SceneCheck:
    """Checks the scenes of one folder, and each alphabet that they name once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sound: set[str] = set()

    def __call__(self, scene: Document) -> list[Finding]:
        findings = []
        try:
            scene_from(scene)
        except InvalidFileError as error:
            findings = error.findings
        return findings + self._alphabet_findings(scene)

    def _alphabet_findings(self, scene: Document) -> list[Finding]:
        reference = scene.data.get("alphabet")
        try:
            if isinstance(reference, str) and reference not in self._sound:
                load_alphabet(find_alphabet(reference, self._folder))
                self._sound.add(reference)
        except InvalidFileError as error:
            return error.findings
        except IntelError as error:
            return scene.locate([Finding(Rule.NO_ALPHABET, str(error), pointer=("alphabet",))])
        return []
