"""The file of weights, read without staying in memory beside the copy that OpenVINO packs."""

import mmap
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from intel.models.embedded.openvino.library import ov

_SECONDS_BETWEEN_RELEASES = 0.05


class MappedWeights:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._pages = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
        self.tensor = ov.Tensor(np.frombuffer(self._pages, np.uint8), shared_memory=True)

    @contextmanager
    def being_packed(self) -> Iterator[None]:
        """Give back the pages that were read. One that is needed again comes from the file."""
        packed = threading.Event()

        def release() -> None:
            while hasattr(mmap, "MADV_DONTNEED") and not packed.wait(_SECONDS_BETWEEN_RELEASES):
                self._pages.madvise(mmap.MADV_DONTNEED)

        threading.Thread(target=release, daemon=True).start()
        try:
            yield
        finally:
            packed.set()
