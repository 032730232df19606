"""`intel alphabet list`, `show` and `extend`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from intel.alphabet import shorthand
from intel.alphabet.extend import extend as write_extension
from intel.alphabet.extend import read_additions
from intel.alphabet.load import builtin_alphabets, load_alphabet
from intel.api.alphabets import alphabet_in
from intel.cli import options
from intel.cli.findings import findings_shown
from intel.cli.terminal import emit, show
from intel.errors import as_refusal
from intel.files.json_file import canonical_json
from intel.reports.alphabet import addition_lines, alphabet_lines, catalogue, catalogue_lines
from intel.reports.data import report_json
from intel.reports.lines import Line

app = typer.Typer()
commands = typer.Typer(no_args_is_help=True)
app.add_typer(commands, name="alphabet")


@commands.callback()
def alphabet() -> None:
    """See the closed lists that graphs are made of, or extend them.

    \b
    Example:
      intel alphabet show software
    """


@commands.command("list")
def list_(
    output_format: options.Format = "text",
) -> None:
    """List the built-in alphabets.

    \b
    Example:
      intel alphabet list
    """
    alphabets = {name: load_alphabet(path) for name, path in builtin_alphabets().items()}
    if output_format == "text":
        show(catalogue_lines(alphabets))
    else:
        emit(report_json(catalogue(alphabets)))


@commands.command("show")
def show_(
    name: Annotated[
        str, typer.Argument(metavar="ALPHABET", help="A built-in name, a file, or a graph.")
    ],
    output_format: Annotated[
        Literal["text", "json", "yaml"],
        typer.Option("--format", help="json has all that it inherits; yaml is its file, to copy."),
    ] = "text",
) -> None:
    """Show an alphabet's types, modalities, rules and questions.

    \b
    Examples:
      intel alphabet show physical
      intel alphabet show pump.graph.json
      intel alphabet show software --format yaml > mine.yaml
    """
    found, file = alphabet_in(name, needs_file=output_format == "yaml")
    if output_format == "text":
        show(alphabet_lines(found))
    else:
        emit(canonical_json(found) if output_format == "json" else file.read_bytes())


@commands.command()
def extend(
    base: Annotated[str, typer.Argument(metavar="ALPHABET", help="A built-in name or a file.")],
    node_type: Annotated[
        list[str] | None,
        typer.Option(
            metavar=shorthand.NODE_TYPE, help="A node type. FORM is name, statement or action."
        ),
    ] = None,
    connect: Annotated[
        list[str] | None,
        typer.Option(
            metavar=shorthand.CONNECT, help="Let an edge type, old or new, join two node types."
        ),
    ] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar=shorthand.RULE, help="A rule that composes two edge types."),
    ] = None,
    modality: Annotated[
        list[str] | None, typer.Option(metavar=shorthand.MODALITY, help="A modality.")
    ] = None,
    add: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="YAML with operators, or any other keys to add."),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="The new version's name. [default: the old one's]")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A new file. [default: NAME-VERSION.yaml]"),
    ] = None,
) -> None:
    """Write and check the next version of an alphabet. It only adds to the old one.

    \b
    Examples:
      intel alphabet extend physical --node-type hazard --connect event:poses:hazard
      intel alphabet extend physical --add operators.yaml --name plant -o plant.yaml
    """
    flagged = shorthand.additions(node_type, connect, rule, modality)
    with findings_shown(), as_refusal():
        path, old, new = write_extension(
            base, [*flagged, *map(read_additions, add or ())], name, output
        )
    wrote = Line(f"Wrote {path}: {new.name}, version {new.version}, which extends {base}.")
    show([wrote, *addition_lines(old, new)])
