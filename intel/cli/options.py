"""Options that more than one command takes."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from intel.graph.scene import Limits

DEFAULT_TIMEOUT = 600
_DEFAULT = Limits()


def named_model(context: typer.Context, model: str | None) -> str | None:
    """Only one that is named on the command line may take over another model's graph."""
    source = context.get_parameter_source("model")
    return model if source and source.name == "COMMANDLINE" else None


Budget = Annotated[
    int | None, typer.Option(help=f"The most questions to ask. [default: from {_DEFAULT.budget}]")
]
Depth = Annotated[
    int | None, typer.Option(help=f"The most links in a chain. [default: {_DEFAULT.depth}]")
]
Threshold = Annotated[
    float | None,
    typer.Option(
        help=f"Ask nothing of a node less sure than this. [default: {_DEFAULT.threshold}]"
    ),
]
DryRounds = Annotated[
    int | None,
    typer.Option(help=f"Stop after so many empty expansions. [default: {_DEFAULT.dry_rounds}]"),
]
Format = Annotated[Literal["text", "json"], typer.Option("--format", help="How to print it.")]
Model = Annotated[
    str | None,
    typer.Option(
        envvar="INTEL_MODEL", help="A GGUF file, hf:REPO/FILE or, with --base-url, a served model."
    ),
]
BaseUrl = Annotated[
    str | None,
    typer.Option(
        envvar="INTEL_BASE_URL", help="An OpenAI-compatible server. Its key is INTEL_API_KEY."
    ),
]
Runtime = Annotated[
    Literal["openvino", "llama.cpp"] | None,
    typer.Option(
        envvar="INTEL_RUNTIME", help="What runs an embedded model. [default: the faster one here]"
    ),
]
Concurrency = Annotated[
    int | None,
    typer.Option(
        envvar="INTEL_CONCURRENCY",
        min=1,
        max=255,
        help="Requests at once. [default: 32 on OpenVINO, 1 on llama.cpp, 4 on a server]",
    ),
]
CacheDir = Annotated[
    Path | None, typer.Option(envvar="INTEL_CACHE_DIR", help="Where models and replies are kept.")
]
Timeout = Annotated[
    float, typer.Option(envvar="INTEL_TIMEOUT", help="Seconds to wait for a server's reply.")
]
MaxTokens = Annotated[
    int | None,
    typer.Option(envvar="INTEL_MAX_TOKENS", min=1, help="The token limit of every reply."),
]
Offline = Annotated[
    bool,
    typer.Option(
        "--offline", envvar="INTEL_OFFLINE", help="Replay from the cache; a miss is an error."
    ),
]
Rpm = Annotated[float | None, typer.Option(envvar="INTEL_RPM", help="The most requests a minute.")]
Column = Annotated[
    list[str] | None, typer.Option(metavar="HEADING=COLUMN", help="What a sheet's heading means.")
]


def mapped_columns(column: list[str] | None) -> dict[str, str]:
    return dict(text.rpartition("=")[::2] for text in column or ())
