"""`intel schema`."""

from typing import Annotated

import typer

from intel.api import schemas
from intel.cli.terminal import emit
from intel.files.json_file import canonical_json

app = typer.Typer()


@app.command()
def schema(
    kind: Annotated[
        schemas.Kind, typer.Argument(help="A kind of file, or a command for its --format json.")
    ],
) -> None:
    """Print the JSON Schema of a kind of file or report. Editors and other tools use it.

    \b
    Example:
      intel schema scene > scene.schema.json
    """
    emit(canonical_json(schemas.schema(kind)))
