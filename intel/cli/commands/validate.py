"""`intel validate`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from intel.cli.terminal import emit, say, show
from intel.errors import IntelError
from intel.reports.validate import formats
from intel.reports.validate.graphs import ExtraCheck
from intel.reports.validate.run import Checked, check_file, check_table, exit_code
from intel.reports.validate.sources import files_in, kind_of, scene_beside

app = typer.Typer()

_FOR_PROGRAMS = {
    "json": formats.as_json,
    "sarif": formats.as_sarif,
    "github": formats.as_annotations,
}


@app.command()
def validate(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="Graphs, alphabets, scenes, observations, or folders."
        ),
    ],
    fix: Annotated[
        bool, typer.Option("--fix", help="Recompute what is derived; rewrite the canonical form.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    scene: Annotated[
        Path | None, typer.Option(help="Tell whether the graphs are stale against this scene.")
    ] = None,
    alphabet: Annotated[
        str | None,
        typer.Option(help="Tell whether the graphs are legal under this built-in name or file."),
    ] = None,
    output_format: Annotated[
        Literal["text", "json", "sarif", "github"],
        typer.Option("--format", help="How to print the findings."),
    ] = "text",
) -> None:
    """Check graphs, alphabets and scenes, and report every finding with its line.

    \b
    Examples:
      intel validate .
      intel validate pump.graph.json --scene pump.yaml --fix
    """
    current = None
    if scene or alphabet:
        from intel.reports.validate.freshness import Current  # loads YAML, which is slow

        current = Current.load(scene, alphabet)
    checked = [
        _as_table(path) or check_file(path, current or _against_its_scene(path), fix=fix)
        for path in files_in(paths)
    ]
    if current and all(file.kind != "graph" for file in checked):
        raise IntelError("--scene and --alphabet are checked against graphs, and none was given.")
    if output_format == "text":
        show(formats.text_lines(checked))
    else:
        emit(_FOR_PROGRAMS[output_format](checked))
        say(formats.summary(checked))
    raise typer.Exit(exit_code(checked, strict=strict))


def _against_its_scene(graph: Path) -> ExtraCheck | None:
    if not (scene := scene_beside(graph)):
        return None
    from intel.reports.validate.freshness import beside

    return partial(beside, scene)


def _as_table(path: Path) -> Checked | None:
    if path.suffix == ".json" or kind_of(path) == "observations":  # these need no table readers
        return None
    from intel.cli.parsing.tables import ROW_READERS

    read = ROW_READERS.get(path.suffix.lower())
    return check_table(path, ((row.line, row.content) for row in read(path))) if read else None
