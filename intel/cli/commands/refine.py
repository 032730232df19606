"""`intel refine`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from intel.cli import options
from intel.cli.commands.diff import DiffFormat, print_diff
from intel.cli.findings import findings_shown
from intel.cli.main import terminate_as_interrupt
from intel.cli.progress import progress
from intel.cli.terminal import say, show

app = typer.Typer()


@app.command()
def refine(
    context: typer.Context,
    graph: Annotated[Path, typer.Argument(metavar="GRAPH", help="A graph file.")],
    observe: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="YAML, JSON Lines or a sheet; - is stdin. Repeat for more."
        ),
    ] = None,
    column: options.Column = None,
    budget: Annotated[
        int | None,
        typer.Option(
            min=0,
            help="The most questions to ask on top of the graph's. "
            "[default: 0 with --observe or --prune, else that of the parse]",
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The new graph. [default: GRAPH itself]")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace another file at -o.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print what the observations change; ask nothing.")
    ] = False,
    prune: Annotated[
        bool, typer.Option("--prune", help="Drop the observations that find no target.")
    ] = False,
    depth: Annotated[
        int | None, typer.Option(help="The most links in a chain. [default: the graph's]")
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(help="Ask nothing of a node less sure than this. [default: the graph's]"),
    ] = None,
    dry_rounds: Annotated[
        int | None,
        typer.Option(help="Stop after this many expansions find nothing. [default: the graph's]"),
    ] = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    runtime: options.Runtime = None,
    concurrency: options.Concurrency = None,
    cache_dir: options.CacheDir = None,
    timeout: options.Timeout = options.DEFAULT_TIMEOUT,
    max_tokens: options.MaxTokens = None,
    offline: options.Offline = False,
    rpm: options.Rpm = None,
    output_format: Annotated[
        DiffFormat, typer.Option("--format", help="How to print the diff.")
    ] = "text",
) -> None:
    """Take in observations and corrections, or ask more questions. It prints what changed.

    \b
    Examples:
      intel refine pump.graph.json --observe inspection.yaml
      intel refine pump.graph.json --observe checks.jsonl --budget 60 -o next.graph.json
      intel refine pump.graph.json --budget 100 --depth 8
    """
    # Imported here so that the other commands start without any of it.
    from intel.api.refining import planned
    from intel.graph.entries import entries_from
    from intel.reports.additions import addition_lines
    from intel.reports.diff import diff_graphs

    output = output or graph
    with findings_shown(output_format), terminate_as_interrupt():
        sources = [
            entries_from(sys.stdin.buffer) if path == Path("-") else path for path in observe or ()
        ]
        changed = {
            "output": output,
            "observe": sources or None,
            "column": options.mapped_columns(column),
            "model": options.named_model(context, model),
        }
        refinement = planned(graph, None, context.params | changed)
        with progress(bar=bool(refinement.further)) as listener:
            refined = refinement.run(listener)
    if output_format == "text" and refined.is_only_more_rows:
        show(addition_lines(refined.old, refined.new))
    else:
        print_diff(diff_graphs(refined.old, refined.new), output_format)
    for line in refined.problems():
        say(f"{output}: {line}")
    outcome = f"Wrote {output}." if refined.is_written else f"{output} is up to date."
    say("Nothing was written." if dry_run else outcome)
    raise typer.Exit(int(bool(refined.errors)))
