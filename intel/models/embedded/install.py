"""Putting a model from the hub into the cache, so that it is there whole or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from intel.errors import IntelError, ModelError
from intel.files.atomic import replacing
from intel.models.embedded.weights import Checkpoint, HubFile, Report

GIGABYTE = 10**9
_GGUF_SHARE = 0.35
"""Its size over the checkpoint's. Both are on disk until the conversion ends."""


def install(source: Checkpoint | HubFile, path: Path, report: Report) -> None:
    from intel.models.embedded.download import download  # the hub is slow to load

    staging = path.parent / "download"
    with installing(path, report):
        if path.exists():
            return
        for leftover in [*path.parent.glob(".*.partial"), *staging.rglob("*.incomplete")]:
            leftover.unlink()
        if isinstance(source, HubFile):
            download(source.repository, None, source.name, staging, report).replace(path)
        else:
            fetched = sum(shard.stat().st_size for shard in staging.glob("*.safetensors"))
            require_space(path.parent, source.gigabytes * GIGABYTE * (1 + _GGUF_SHARE) - fetched)
            for name in source.files:
                download(source.repository, source.revision, name, staging, report)
            _convert(source, staging, path, report)
        shutil.rmtree(staging)


@contextmanager
def installing(path: Path, report: Report) -> Iterator[None]:
    """One run at a time writes to the folder of this model."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _held(FileLock(path.with_suffix(".lock")), report):
            yield
    except OSError as error:
        raise ModelError(
            f"{path.parent}: Cannot keep the model here: {error.strerror}. Set --cache-dir."
        ) from error


def require_space(folder: Path, needed: float) -> None:
    if (free := shutil.disk_usage(folder).free) < needed:
        raise ModelError(
            f"{folder}: Setting up the model needs {needed / GIGABYTE:.1f} GB on this disk, and "
            f"{free / GIGABYTE:.1f} GB is free. Free some space, or set --cache-dir."
        )


def _held(lock: FileLock, report: Report) -> AbstractContextManager[object]:
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        report("Waiting for another run to fetch the model", 0, 1)
        return lock.acquire()


def _convert(checkpoint: Checkpoint, staging: Path, path: Path, report: Report) -> None:
    from intel.models.embedded.convert import convert  # a ready GGUF needs no numpy

    try:
        with replacing(path) as scratch:
            convert(staging, scratch, lambda *done: report("Converting the model", *done))
    except IntelError as error:
        raise ModelError(f"{error} Free some space and run the same command again.") from error
    except Exception as error:  # each library has errors of its own for a damaged file
        shutil.rmtree(staging)
        raise ModelError(
            f"The download of {checkpoint.repository} was damaged ({error}) and is removed. "
            "Run the same command again."
        ) from error
