"""Running the jobs on a Dask cluster."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from typing import Any

from intel import __version__
from intel.errors import IntelError
from intel.models.endpoint import KEY_VARIABLE
from intel.models.options import ModelOptions
from intel.runs import remote
from intel.runs.workers import Workers
from intel.text import one_line

CONNECT_SECONDS = 5
WORKER_SECONDS = 30


@contextmanager
def cluster_workers(address: str, options: ModelOptions, jobs: int) -> Iterator[Workers]:
    if options.own:
        raise IntelError(
            "A model of your own cannot run on a cluster. Serve it, and name the server."
        )
    if options.endpoint and options.endpoint.url_secrets:
        raise IntelError(
            "--base-url holds a login or a query, which would pass through the scheduler. "
            f"Set {KEY_VARIABLE} on the workers instead."
        )
    run = secrets.token_hex(8)
    with _connect(address) as client:
        size, share = divide(options, _worker_threads(client, address), jobs)
        # Without pure=False, Dask would answer a repeated job from its memory.
        executor = client.get_executor(pure=False)
        try:
            yield Workers(executor, partial(remote.do, run, share), size)
        finally:
            with suppress(OSError, RuntimeError):  # the scheduler may be what was lost
                executor.shutdown(wait=False)
                client.run(remote.release, run, on_error="ignore", callback_timeout=CONNECT_SECONDS)


def divide(options: ModelOptions, threads: list[int], jobs: int) -> tuple[int, ModelOptions]:
    """How many jobs run at once, and the limits of each.

    A share travels with its job, so the totals hold while workers come and go.
    """
    if options.base_url:
        size = min(sum(threads), options.requests_at_once, jobs)
        options = replace(options, concurrency=options.requests_at_once // size)
    else:
        size = min(len(threads), jobs)  # each worker runs a model of its own, as suits its machine
    return size, replace(options, cache_dir=None, rpm=options.rpm and options.rpm / size)


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError as error:
        raise IntelError('--scheduler needs Dask: pip install "intelligance[dask]".') from error
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise IntelError(f"--scheduler: No scheduler answers: {one_line(str(error))}.") from error


def _worker_threads(client: Any, address: str) -> list[int]:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError as error:
        raise IntelError(f"{address} has no workers. Start one with `dask worker`.") from error
    for name, found in client.run(version, "intelligance", on_error="return").items():
        if found != __version__ and not isinstance(found, OSError):
            raise IntelError(f"The worker {name} lacks intel {__version__}. Install it there.")
    return list(client.nthreads().values()) or [1]
