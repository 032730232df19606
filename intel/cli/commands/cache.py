"""`intel cache`."""

from collections.abc import Iterable
from typing import Annotated, Literal

import typer

from intel.cli import options
from intel.files.document import MEGABYTE
from intel.files.json_file import canonical_json
from intel.models.storage import DIGESTS, EXPORTS, MODELS, REPLIES, default_cache_dir
from intel.text import without_controls

app = typer.Typer()


@app.command()
def cache(
    clear: Annotated[
        Literal["replies", "models", "all"] | None,
        typer.Option(help="Remove these first. Replies must then be paid for again."),
    ] = None,
    cache_dir: options.CacheDir = None,
    format_: Annotated[Literal["text", "json"], typer.Option("--format")] = "text",
) -> None:
    """Show where the models and the replies are kept, or clear them.

    \b
    Examples:
      intel cache
      intel cache --clear replies
    """
    folder = (cache_dir or default_cache_dir()).absolute()
    if clear in ("replies", "all"):
        REPLIES.clear(folder)
    if clear in ("models", "all"):
        MODELS.clear(folder)
        DIGESTS.clear(folder)
    if clear == "all":
        EXPORTS.clear(folder)
    models, replies = MODELS.sizes(folder), REPLIES.sizes(folder)
    ggufs = {path: size for path, size in models.items() if path.suffix.lower() == ".gguf"}
    if format_ == "json":
        report = {
            "format": 1,
            "folder": str(folder),
            "models": {"bytes": sum(models.values()), "files": sorted(map(str, ggufs))},
            "replies": {"bytes": sum(replies.values()), "count": len(replies)},
        }
        typer.echo(canonical_json(report), nl=False)
        return
    lines = [
        f"Cache:   {folder}",
        f"Replies: {len(replies):,} in {folder / REPLIES.name} ({_size(replies.values())})",
        f"Models:  {len(ggufs):,} in {folder / MODELS.name} ({_size(models.values())})",
        *(f"  {path} ({_size([size])})" for path, size in sorted(ggufs.items())),
    ]
    typer.echo(without_controls("\n".join(lines)))


def _size(sizes: Iterable[int]) -> str:
    return f"{sum(sizes) / MEGABYTE:,.1f} MB"
