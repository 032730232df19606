"""`intel parse`."""

from pathlib import Path
from typing import Annotated

import typer

from intel.alphabet.model import Direction
from intel.cli import options

app = typer.Typer()


@app.command()
def parse(
    file: Annotated[Path | None, typer.Argument(metavar="[SCENE]", help="A scene file.")] = None,
    scene: Annotated[
        str | None, typer.Option(help="The scene as text, in place of a file.")
    ] = None,
    goal: Annotated[str | None, typer.Option(help="The question to answer.")] = None,
    alphabet: Annotated[str | None, typer.Option(help="A built-in name or a path.")] = None,
    direction: Annotated[
        Direction | None, typer.Option(help="Read off the goal when absent.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Where to write the graph.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace what is there.")] = False,
    budget: options.Budget = None,
    depth: options.Depth = None,
    threshold: options.Threshold = None,
    dry_rounds: options.DryRounds = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    concurrency: options.Concurrency = None,
    cache_dir: options.CacheDir = None,
    timeout: options.Timeout = options.DEFAULT_TIMEOUT,
    max_tokens: options.MaxTokens = None,
    offline: options.Offline = False,
) -> None:
    """Interrogate a model about a scene, write the graph and print its conclusions.

    \b
    Examples:
      intel parse --scene "A kettle boils under a shelf." --goal "What can go wrong?"
      intel parse kitchen.yaml --base-url http://localhost:11434/v1 --model qwen3
    """
    # Imported here so that the commands which need no model start without loading any of it.
    from intel.cli.parsing import plan_job, run_job
    from intel.models.provider import ModelOptions

    job = plan_job(
        file,
        {"scene": scene, "goal": goal, "alphabet": alphabet, "direction": direction},
        {"budget": budget, "depth": depth, "threshold": threshold, "dry_rounds": dry_rounds},
        output,
    )
    where = ModelOptions(
        cache_dir or options.default_cache_dir(),
        model,
        base_url,
        concurrency,
        timeout,
        max_tokens,
        offline,
    )
    raise typer.Exit(run_job(job, where, force=force))
