"""Keeping a caller that is not trusted with the whole disk to one folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from intel.errors import IntelError

_folder: ContextVar[Path | None] = ContextVar("folder", default=None)


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """It also holds for a file that another names, such as a scene's alphabet."""
    before = _folder.set(folder.resolve())
    try:
        yield
    finally:
        _folder.reset(before)


def check_reach(path: Path, *, reading: bool = True) -> None:
    """Whatever reads or writes a user's file calls this first."""
    if (folder := _folder.get()) is None:
        return
    if "\0" in str(path):
        raise IntelError(f"{str(path)!r} cannot name a file.")
    from importlib.resources import files  # slow to import, and most runs are not confined

    built_in = [Path(str(files("intel.alphabets"))).resolve()] if reading else []
    if not any(map(Path(os.path.realpath(path)).is_relative_to, [folder, *built_in])):
        raise IntelError(f"{path}: This is outside {folder}, and only files below it may be used.")
