"""`intel merge`."""

from pathlib import Path
from typing import Annotated

import typer

from intel.cli.terminal import say

app = typer.Typer()


@app.command()
def merge(
    base: Annotated[Path, typer.Argument(help="The common ancestor; empty if there is none.")],
    ours: Annotated[Path, typer.Argument(help="One version. The result is written here.")],
    theirs: Annotated[Path, typer.Argument(help="The other version.")],
) -> None:
    """Join two people's work on one graph. Exits 1 if they contradict each other.

    \b
    Example, as a merge driver for git:
      echo '*.graph.json merge=intel' >> .gitattributes
      git config merge.intel.driver 'intel merge %O %A %B'
    """
    from intel.runs.merging import merge_into

    if unsettled := merge_into(ours, theirs, base):
        say("\n".join(unsettled))
        raise typer.Exit(1)
