"""Whoever runs the jobs: by default, threads of this process."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from intel.models.provider import Provider
from intel.progress import Listener
from intel.runs.job import Attempt, Work, attempt


@dataclass(frozen=True)
class Workers:
    executor: Executor
    do: Callable[[Work], Attempt]
    size: int
    """How many jobs to hand to the executor at once."""


@contextmanager
def local_workers(provider: Provider, progress: Listener) -> Iterator[Workers]:
    """All scenes queue at one pool of requests, and enough of them run to keep it busy."""
    with threads(provider) as (scenes, requests):
        yield Workers(
            scenes,
            lambda work: attempt(work, provider, requests, progress),
            provider.scenes_at_once,
        )


@contextmanager
def threads(provider: Provider) -> Iterator[tuple[Executor, Executor]]:
    """A pool for scenes and one for requests. The provider's run ends with them."""
    scenes = ThreadPoolExecutor(provider.concurrency)
    requests = ThreadPoolExecutor(provider.concurrency)
    interrupted = False
    try:
        yield scenes, requests
    except KeyboardInterrupt:
        interrupted = True
        raise
    finally:
        provider.stop()
        if not interrupted:  # the replies in flight are paid for, so wait for them
            scenes.shutdown()
            requests.shutdown()
            provider.close()
