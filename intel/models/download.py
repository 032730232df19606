"""Fetching one file from the Hugging Face hub."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download
from huggingface_hub.utils.tqdm import tqdm

from intel.errors import ModelError
from intel.text import one_line


def download(
    repository: str,
    revision: str | None,
    name: str,
    folder: Path,
    report: Callable[[str, int, int], None],
) -> Path:
    """The file appears under its name only once it is whole."""

    class Bar(tqdm):
        def __init__(self, *args: Any, **options: Any) -> None:
            self.done = options.get("initial", 0)
            super().__init__(*args, **options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            self.done += n or 0
            report(f"Downloading {repository}", int(self.done) >> 20, int(self.total or 0) >> 20)

    try:
        return Path(
            hf_hub_download(repository, name, revision=revision, local_dir=folder, tqdm_class=Bar)
        )
    except Exception as error:  # the hub raises its own, its transport's and the disk's errors
        raise ModelError(
            f"Could not download {name} of {repository} to {folder}: {one_line(str(error))} "
            "Run the same command again to go on."
        ) from error
