"""`intel parse`."""

import warnings
from pathlib import Path
from typing import Annotated, Literal

import typer

from intel.alphabet.model import Direction
from intel.cli import options
from intel.cli.findings import findings_shown
from intel.cli.progress import Log

app = typer.Typer()


@app.command()
def parse(
    context: typer.Context,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[SCENE]...",
            readable=False,
            help="Scene files, folders of them, or CSV or JSON Lines with a scene a row.",
        ),
    ] = None,
    scene: Annotated[
        str | None, typer.Option(help="The scene as text, in place of a file.")
    ] = None,
    goal: Annotated[str | None, typer.Option(help="The question to answer.")] = None,
    alphabet: Annotated[str | None, typer.Option(help="A built-in name or a path.")] = None,
    direction: Annotated[
        Direction | None, typer.Option(help="Read off the goal when absent.")
    ] = None,
    output: Annotated[
        str | None,
        typer.Option(
            "--output", "-o", metavar="PATH", help="The graph file, or for a batch a folder."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace what is there.")] = False,
    from_: Annotated[
        Path | None,
        typer.Option(
            "--from",
            metavar="OLD",
            help="Carry over this graph's observations; with no scene, parse its scene again. "
            "For a batch, a folder.",
        ),
    ] = None,
    budget: options.Budget = None,
    depth: options.Depth = None,
    threshold: options.Threshold = None,
    dry_rounds: options.DryRounds = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    runtime: options.Runtime = None,
    concurrency: options.Concurrency = None,
    cache_dir: options.CacheDir = None,
    timeout: options.Timeout = options.DEFAULT_TIMEOUT,
    max_tokens: options.MaxTokens = None,
    offline: options.Offline = False,
    rpm: options.Rpm = None,
    total_budget: Annotated[
        int | None, typer.Option(min=1, help="The most questions to pay for, over all scenes.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would be asked at most, and ask nothing.")
    ] = False,
    scheduler: Annotated[
        str | None,
        typer.Option(envvar="INTEL_SCHEDULER", metavar="ADDRESS", help="Run on this Dask cluster."),
    ] = None,
    format_: Annotated[
        Literal["text", "json"], typer.Option("--format", help="json prints a line a scene.")
    ] = "text",
) -> None:
    """Interrogate a model about scenes, and write a graph for each.

    \b
    Examples:
      intel parse --scene "A kettle boils under a shelf." --goal "What can go wrong?"
      intel parse kitchen.yaml --base-url http://localhost:11434/v1 --model qwen3
      intel parse kitchen.yaml --from kitchen.graph.json
      intel parse scenes.csv -o graphs --total-budget 5000 --dry-run
    """
    # Imported here so that the commands which need no model start without loading any of it.
    from intel.api.parsing import planned
    from intel.cli.parse_report import ParseReport

    with findings_shown(format_):
        run = planned(paths or [], context.params, Log())
    if scheduler:
        import logging  # Dask logs a traceback for each fault that the run reports

        logging.disable(logging.ERROR)
        warnings.filterwarnings("ignore", module="distributed")
    raise typer.Exit(ParseReport(run, as_json=format_ == "json").to_end())
