"""`intel mcp`."""

from importlib.util import find_spec

import typer

from intel.cli import options
from intel.errors import IntelError

app = typer.Typer()


@app.command()
def mcp(
    context: typer.Context,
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
    """Serve an agent over MCP on stdio. It reaches the files below this folder.

    \b
    Example:
      intel mcp --base-url http://localhost:11434/v1 --model qwen3
    """
    if not find_spec("mcp"):
        raise IntelError('`intel mcp` needs the MCP SDK: pip install "intelligance[mcp]".')
    from intel.api.model import Model
    from intel.mcp.server import build_server

    del context.params["model"]
    with Model(options.named_model(context, model), **context.params) as kept:
        build_server(kept).run()
