"""The `intel` command."""

import errno
import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from intel import __version__
from intel.cli import commands
from intel.cli.terminal import discard, say, tolerate_any_text
from intel.errors import IntelError

INTERRUPTED = 130
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"intel {__version__}")
        raise typer.Exit


def intel(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Interrogate a language model into a cause-and-effect graph that can be checked.

    \b
    Example:
      intel parse --scene "A kettle boils under a shelf." --goal "What can go wrong?"
    """
    gc.freeze()  # what is loaded by now stays; sweeping it at exit costs a tenth of a short run


def build_app(wanted: str = "") -> typer.Typer:
    """The app with only the wanted command, which starts sooner; or else with all of them."""
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(intel)
    modules = {one.name.rstrip("_"): one.name for one in iter_modules(commands.__path__)}
    for name in [modules[wanted]] if wanted in modules else modules.values():
        app.add_typer(import_module(f"{commands.__name__}.{name}").app)
    return app


@contextmanager
def terminate_as_interrupt() -> Iterator[None]:
    """So that SIGTERM, too, removes scratch files, restores the terminal and stops workers."""
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def main() -> None:
    gc.set_threshold(100_000)  # a graph is many objects with no cycles; the default rescans them
    tolerate_any_text()
    os.environ.pop("OPENAI_LOG", None)  # the SDK would print every prompt
    try:
        build_app(*sys.argv[1:2])(prog_name="intel")
    except IntelError as error:
        say(str(error))
        sys.exit(error.exit_code)
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        discard(sys.stdout)
        say(f"Cannot write the output: {error.strerror}. Free some space, and run it again.")
        sys.exit(IntelError.exit_code)
    except SystemExit as ending:
        if ending.code == INTERRUPTED:
            os._exit(INTERRUPTED)  # a normal exit would wait for the requests in flight
        raise
