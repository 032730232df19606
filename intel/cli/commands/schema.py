"""`intel schema`."""

from typing import Annotated, Literal

import typer

from intel.alphabet.load import alphabet_schema
from intel.cli.terminal import emit
from intel.files.json_file import canonical_json
from intel.files.schema import schema_of
from intel.graph.entries import entries_schema
from intel.graph.model import Graph
from intel.graph.scene import SceneFile

app = typer.Typer()


@app.command()
def schema(
    kind: Annotated[
        Literal["graph", "alphabet", "scene", "observations"],
        typer.Argument(help="A kind of file."),
    ],
) -> None:
    """Print the JSON Schema of a kind of file, for an editor or another tool.

    \b
    Example:
      intel schema scene > scene.schema.json
    """
    schemas = {
        "graph": schema_of(Graph),
        "alphabet": alphabet_schema(),
        "scene": schema_of(SceneFile),
        "observations": entries_schema(),
    }
    emit(canonical_json(schemas[kind]))
