"""Checking each file by its kind."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from intel.errors import IntelError, InvalidFileError
from intel.files.document import Document
from intel.files.outputs import Output
from intel.findings import Finding, Rule
from intel.graph.file import document_of, read_graph_document
from intel.graph.model import Graph
from intel.progress import Listener, ignore
from intel.reports.validate.graphs import ExtraCheck, GraphCheck
from intel.reports.validate.sources import Kind, files_in, kind_of, scene_beside


@dataclass(frozen=True)
class Checked:
    path: Path
    kind: Kind | None
    findings: list[Finding]
    fixed: bool = False


def check_all(
    sources: Sequence[Path | Graph],
    *,
    fix: bool = False,
    scene: Path | None = None,
    alphabet: str | None = None,
    progress: Listener = ignore,
) -> list[Checked]:
    current = None
    if scene or alphabet:
        from intel.reports.validate.freshness import Current  # loads YAML, which is slow

        current = Current.load(scene, alphabet)
    checked = [
        _as_table(path, progress) or _check_file(path, current or _against_its_scene(path), fix)
        for path in files_in(one for one in sources if isinstance(one, Path))
    ]
    checked += (
        Checked(Path(document.file), "graph", GraphCheck(document, current).findings)
        for document in (document_of(one) for one in sources if isinstance(one, Graph))
    )
    if current and all(file.kind != "graph" for file in checked):
        raise IntelError("--scene and --alphabet are checked against graphs, and none was given.")
    return checked


def _against_its_scene(graph: Path) -> ExtraCheck | None:
    if not (scene := scene_beside(graph)):
        return None
    from intel.reports.validate.freshness import beside

    return partial(beside, scene)


def _as_table(path: Path, progress: Listener) -> Checked | None:
    if path.suffix == ".json" or kind_of(path) == "observations":  # these need no table readers
        return None
    from intel.graph.scene_tables import ROW_READERS

    if not (read := ROW_READERS.get(path.suffix.lower())):
        return None
    return _check_table(path, ((row.line, row.content) for row in read(path, progress)))


def _check_file(path: Path, extra: ExtraCheck | None, fix: bool) -> Checked:
    kind, fixed = kind_of(path), False
    try:
        if kind == "graph":
            output = Output.at(path) if fix else None
            check = GraphCheck(read_graph_document(path), extra)
            fixed = bool(output and check.fix(output))
            findings = (GraphCheck(read_graph_document(path), extra) if fixed else check).findings
        else:
            from intel.reports.validate.yaml_files import check_yaml  # graphs never need YAML

            findings = check_yaml(path, kind)
    except IntelError as error:
        findings = _findings_of(error, path)
    return Checked(path, kind, sorted(findings, key=lambda one: (one.file, one.line or 0)), fixed)


def _check_table(path: Path, rows: Iterable[tuple[int, Document | IntelError]]) -> Checked:
    """A file with a scene a row. Each comes with its line."""
    from intel.reports.validate.yaml_files import SceneCheck

    check, findings = SceneCheck(path.parent), []
    try:
        for line, row in rows:
            if isinstance(row, Document):
                findings += check(row)
            else:
                findings += _findings_of(row, path, Rule.SYNTAX, line)
    except IntelError as error:
        findings += _findings_of(error, path)
    return Checked(path, "scene", findings)


def _findings_of(
    error: IntelError, path: Path, rule: Rule = Rule.UNUSABLE_FILE, line: int | None = None
) -> list[Finding]:
    """What keeps a file from being read is a finding too, so that the others get their turn."""
    if isinstance(error, InvalidFileError):
        return error.findings
    message = str(error).removeprefix(f"{path}:{line}: " if line else f"{path}: ")
    return [Finding(rule, message, file=str(path), line=line)]


def findings_in(checked: list[Checked]) -> list[Finding]:
    """Each once, though several scenes may lead to the same alphabet."""
    return list(dict.fromkeys(finding for file in checked for finding in file.findings))


def exit_code(checked: list[Checked], *, strict: bool) -> int:
    findings = findings_in(checked)
    if any(finding.rule == Rule.UNUSABLE_FILE for finding in findings):
        return 2
    failing = ("error", "warning") if strict else ("error",)
    return int(any(finding.severity in failing for finding in findings))
