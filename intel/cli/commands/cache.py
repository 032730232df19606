"""`intel cache`."""

from typing import Annotated, Literal

import typer

from intel.cli import options
from intel.cli.terminal import emit, show
from intel.files.storage import DIGESTS, EXPORTS, MODELS, REPLIES, default_cache_dir
from intel.reports.cache import CacheReport
from intel.reports.data import report_json

_SHELVES = {
    "replies": [REPLIES],
    "models": [MODELS, DIGESTS],
    "all": [REPLIES, MODELS, DIGESTS, EXPORTS],
}

app = typer.Typer()


@app.command()
def cache(
    clear: Annotated[
        Literal["replies", "models", "all"] | None,
        typer.Option(help="Remove these first. Replies must then be paid for again."),
    ] = None,
    cache_dir: options.CacheDir = None,
    format_: options.Format = "text",
) -> None:
    """Show where the models and the replies are kept, or clear them.

    \b
    Examples:
      intel cache
      intel cache --clear replies
    """
    folder = (cache_dir or default_cache_dir()).absolute()
    for shelf in _SHELVES[clear] if clear else ():
        shelf.clear(folder)
    report = CacheReport(folder)
    if format_ == "json":
        emit(report_json(report.data()))
    else:
        show(report.lines())
