"""`intel diagnose`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from intel.cli import options
from intel.cli.main import terminate_as_interrupt
from intel.cli.progress import Log, progress
from intel.cli.terminal import say, show
from intel.errors import IntelError, ModelError

app = typer.Typer()

_PROMPT = "yes, no, unknown, or what you found (Enter ends): "


@app.command()
def diagnose(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A scene or a graph.")],
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    runtime: options.Runtime = None,
    concurrency: options.Concurrency = None,
    cache_dir: options.CacheDir = None,
    timeout: options.Timeout = options.DEFAULT_TIMEOUT,
    max_tokens: options.MaxTokens = None,
    offline: options.Offline = False,
    rpm: options.Rpm = None,
) -> None:
    """Find why something happened, one check at a time. With no terminal, print the next check.

    \b
    Example:
      intel diagnose outage.yaml
    """
    # Imported here so that the other commands start without any of it.
    from intel.api.diagnosing import Diagnosis
    from intel.api.model import Model
    from intel.reports.explain.text import standings

    keywords = {key: one for key, one in context.params.items() if key not in ("file", "model")}
    named = options.named_model(context, model)
    with terminate_as_interrupt(), Model(named, **keywords) as loaded, progress() as bar:
        diagnosis = Diagnosis(file, loaded, bar)
        diagnosis.follow_up()
        with bar.aside():
            show(standings(diagnosis.standing))
        while sys.stdin.isatty() and sys.stdout.isatty() and (text := _typed(bar)):
            try:
                diagnosis.answer(text)
            except ModelError:
                raise
            except IntelError as error:
                say(str(error))
            else:
                with bar.aside():
                    show(standings(diagnosis.standing))
    say(f"All is saved in {diagnosis.path}.")


def _typed(bar: Log) -> str:
    with bar.aside():
        try:
            return input(f"\n{_PROMPT}").strip()
        except EOFError:
            return ""
