"""Putting a model from the hub into the cache, so that it is there whole or not at all."""

import shutil
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from intel.errors import IntelError, ModelError
from intel.files.atomic import replacing
from intel.models.download import download
from intel.models.weights import Checkpoint, HubFile, Report


def install(source: Checkpoint | HubFile, path: Path, report: Report) -> None:
    staging = path.parent / "download"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _held(FileLock(path.with_suffix(".lock")), report):
            if path.exists():
                return
            for leftover in [*path.parent.glob(".*.partial"), *staging.rglob("*.incomplete")]:
                leftover.unlink()
            if isinstance(source, HubFile):
                download(source.repository, None, source.name, staging, report).replace(path)
            else:
                _build(source, staging, path, report)
            shutil.rmtree(staging)
    except OSError as error:
        raise ModelError(
            f"{path.parent}: Cannot keep the model here: {error.strerror}. Set --cache-dir."
        ) from error


def _held(lock: FileLock, report: Report) -> AbstractContextManager[object]:
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        report("Waiting for another run to fetch the model", 0, 1)
        return lock.acquire()


def _build(checkpoint: Checkpoint, staging: Path, path: Path, report: Report) -> None:
    from intel.models.convert import convert  # numpy is slow to load, and a GGUF needs none

    for name in checkpoint.files:
        download(checkpoint.repository, checkpoint.revision, name, staging, report)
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
