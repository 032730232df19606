"""What runs on a Dask worker. It shares no disk with the client, and reads its own key."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from intel.errors import IntelError
from intel.models.options import ModelOptions
from intel.models.pace import Pace
from intel.models.provider import Provider
from intel.runs.job import Attempt, Work, attempt

_providers: dict[str, Provider] = {}
_opening = threading.Lock()


def do(run: str, share: ModelOptions, work: Work) -> Attempt:
    try:
        provider = _provider(run, share)
    except IntelError as error:
        return Attempt(error)
    pace = Pace(share.rpm)
    pace.book()  # the job that had this share before may have only just used it
    with ThreadPoolExecutor(provider.concurrency) as requests:
        return attempt(work, provider, requests, pace=pace)


def release(run: str) -> None:
    """End the run's jobs, which Dask cannot interrupt, and let go of its model."""
    if provider := _providers.pop(run, None):
        provider.stop()


def _provider(run: str, share: ModelOptions) -> Provider:
    with _opening:
        if run not in _providers:
            options = replace(share, remote=False)
            _providers[run] = Provider(options)
        return _providers[run]
