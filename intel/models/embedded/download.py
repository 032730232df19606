"""Fetching one file from the Hugging Face hub."""

from collections.abc import Iterator
from contextlib import contextmanager
from logging import ERROR
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, logging
from huggingface_hub.errors import GatedRepoError, RemoteEntryNotFoundError, RepositoryNotFoundError
from huggingface_hub.utils.tqdm import tqdm

from intel.errors import ModelError
from intel.models.embedded.weights import Report
from intel.text import one_line


def download(
    repository: str, revision: str | None, name: str, folder: Path, report: Report
) -> Path:
    """The file appears under its name only once it is whole."""

    class Bar(tqdm):
        def __init__(self, *args: Any, **options: Any) -> None:
            self.done = options.get("initial", 0)
            super().__init__(*args, **options | {"disable": True})  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            self.done += n or 0
            report(f"MB of {repository} downloaded", int(self.done) >> 20, (self.total or 0) >> 20)

        # Xet also counts the bytes on the wire, and makes a second bar unless these take them.
        def update_transfer(self, *_: object, **__: object) -> None:
            pass

        set_transfer_postfix_str = update_transfer

    try:
        with _quietly():
            fetched = hf_hub_download(
                repository, name, revision=revision, local_dir=folder, token=False, tqdm_class=Bar
            )
    except (GatedRepoError, RemoteEntryNotFoundError, RepositoryNotFoundError) as error:
        raise ModelError(
            f"The hub has no public file {name} in {repository}. Check --model. If the file needs "
            "a login, download it yourself and give its path."
        ) from error
    except Exception as error:  # the hub raises its own, its transport's and the disk's errors
        raise ModelError(
            f"Could not download {name} of {repository} to {folder}: "
            f"{one_line(str(error)).rstrip('.')}. Run the same command again."
        ) from error
    return Path(fetched)


@contextmanager
def _quietly() -> Iterator[None]:
    """The hub prints through a handler of its own."""
    before = logging.get_verbosity()
    logging.set_verbosity(ERROR)
    try:
        yield
    finally:
        logging.set_verbosity(before)
