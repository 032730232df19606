"""Caches that have the user's models, and none of the user's replies."""

from pathlib import Path

from intel.files.storage import DIGESTS, MODELS, default_cache_dir


def own_cache(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for shelf in (MODELS, DIGESTS):
        shared = default_cache_dir().absolute() / shelf.name
        shared.mkdir(parents=True, exist_ok=True)
        if not (folder / shelf.name).exists():
            (folder / shelf.name).symlink_to(shared, target_is_directory=True)
    return folder
