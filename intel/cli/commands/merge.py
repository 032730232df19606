"""`intel merge`."""

from pathlib import Path
from typing import Annotated

import typer

from intel.cli.terminal import say
from intel.files.json_file import canonical_json
from intel.files.outputs import Output
from intel.graph.file import load_graph
from intel.reports.merging import contradiction_lines, two_parses_lines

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
    from intel.refinement.joining.join import join

    output = Output.at(ours)
    is_empty = base.is_char_device() or (base.is_file() and not base.stat().st_size)
    sides = load_graph(ours), load_graph(theirs)
    joined = join(None if is_empty else load_graph(base), *sides)
    if joined is None:
        say("\n".join(two_parses_lines(*sides)))
        raise typer.Exit(1)
    output.write(canonical_json(joined.graph))
    if joined.contradictions:
        say("\n".join(contradiction_lines(joined.graph, joined.contradictions)))
        raise typer.Exit(1)
