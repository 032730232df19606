"""The findings about a scene or an alphabet."""

from pathlib import Path

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.errors import IntelError, InvalidFileError
from intel.files.document import Document, wrong_kind
from intel.files.schema import schema_of
from intel.files.yaml_file import read_yaml
from intel.findings import Finding, Rule, nearest
from intel.graph.scene import SceneFile, scene_from
from intel.reports.validate.sources import Kind


def check_yaml(path: Path, kind: Kind | None) -> list[Finding]:
    if kind == "alphabet":
        load_alphabet(path)
        return []
    document = read_yaml(path, schema_of(SceneFile))
    keys = document.data if isinstance(document.data, dict) else ()
    if not any(nearest(key, ("scene", "goal")) for key in keys):
        raise wrong_kind(path, "This is no graph, alphabet or scene.")
    findings = []
    try:
        scene_from(document)
    except InvalidFileError as error:
        findings = error.findings
    return findings + _alphabet_findings(document, path.parent)


def _alphabet_findings(scene: Document, folder: Path) -> list[Finding]:
    reference = scene.data.get("alphabet")
    try:
        if isinstance(reference, str):
            load_alphabet(find_alphabet(reference, folder))
    except InvalidFileError as error:
        return error.findings
    except IntelError as error:
        return scene.locate([Finding(Rule.NO_ALPHABET, str(error), pointer=("alphabet",))])
    return []
