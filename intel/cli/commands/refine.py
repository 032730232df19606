"""`intel refine`."""

from pathlib import Path
from typing import Annotated

import typer

from intel.cli import options
from intel.cli.commands.diff import DiffFormat, print_diff
from intel.cli.main import terminate_as_interrupt
from intel.errors import IntelError

app = typer.Typer()


@app.command()
def refine(
    context: typer.Context,
    graph: Annotated[Path, typer.Argument(metavar="GRAPH", help="A graph file.")],
    observe: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Observations, as YAML or JSON Lines. Repeat for more."),
    ] = None,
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
    """Take in observations and corrections, ask more questions, and print what changed.

    \b
    Examples:
      intel refine pump.graph.json --observe inspection.yaml
      intel refine pump.graph.json --observe checks.jsonl --budget 60 -o next.graph.json
      intel refine pump.graph.json --budget 100 --depth 8
    """
    # Imported here so that the other commands start without any of it.
    from intel.cli.parsing.overrides import Overrides
    from intel.cli.refining.run import Refinement

    flags = {"depth": depth, "threshold": threshold, "dry_rounds": dry_rounds}
    limits = Overrides.checked({}, flags).limits
    digs = not (observe or prune) if budget is None else budget > 0
    if limits and not digs:
        raise IntelError("A limit only shapes new questions. Give a --budget too.")
    dig = None
    if digs:
        from intel.cli.refining.digging import Digging
        from intel.models.provider import ModelOptions

        source = context.get_parameter_source("model")
        dig = Digging(
            budget=budget,
            limits=limits,
            any_model=source is not None and source.name == "COMMANDLINE",
            options=lambda recorded: ModelOptions(
                cache_dir=cache_dir,
                model=model or (recorded.model if base_url else None),
                base_url=base_url,
                runtime=runtime,
                concurrency=concurrency,
                timeout=timeout,
                max_tokens=max_tokens,
                offline=offline,
                rpm=rpm,
            ),
        )
    refinement = Refinement(
        graph=graph,
        observe=observe or [],
        output=output or graph,
        dig=dig,
        prune=prune,
        force=force,
        dry_run=dry_run,
    )
    with terminate_as_interrupt():
        raise typer.Exit(refinement.run(lambda diff: print_diff(diff, output_format)))
