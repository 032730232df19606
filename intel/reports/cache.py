"""What the cache holds."""

from collections.abc import Iterable
from pathlib import Path

from intel.files.document import MEGABYTE
from intel.files.storage import MODELS, REPLIES
from intel.reports.lines import Line


class CacheReport:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._models, self._replies = MODELS.sizes(folder), REPLIES.sizes(folder)
        self._ggufs = sorted(path for path in self._models if path.suffix.lower() == ".gguf")

    def data(self) -> dict[str, object]:
        return {
            "folder": str(self._folder),
            "models": {"bytes": sum(self._models.values()), "files": list(map(str, self._ggufs))},
            "replies": {"bytes": sum(self._replies.values()), "count": len(self._replies)},
        }

    def lines(self) -> Iterable[Line]:
        folder, models, replies = self._folder, self._models, self._replies
        lines = [
            f"Cache:   {folder}",
            f"Replies: {len(replies):,} in {folder / REPLIES.name} ({_size(replies.values())})",
            f"Models:  {len(self._ggufs):,} in {folder / MODELS.name} ({_size(models.values())})",
            *(f"  {path} ({_size([models[path]])})" for path in self._ggufs),
        ]
        return map(Line, lines)


def _size(sizes: Iterable[int]) -> str:
    return f"{sum(sizes) / MEGABYTE:,.1f} MB"
