"""`intel validate`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from intel.cli.progress import Log
from intel.cli.terminal import emit, say, show
from intel.reports.validate import formats
from intel.reports.validate.run import check_all, exit_code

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
    """Check graphs, alphabets and scenes. Every finding is reported with its line.

    \b
    Examples:
      intel validate .
      intel validate pump.graph.json --scene pump.yaml --fix
    """
    checked = check_all(paths, fix=fix, scene=scene, alphabet=alphabet, progress=Log())
    if output_format == "text":
        show(formats.text_lines(checked))
    else:
        emit(_FOR_PROGRAMS[output_format](checked))
        say(formats.summary(checked))
    raise typer.Exit(exit_code(checked, strict=strict))
