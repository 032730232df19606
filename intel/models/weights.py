"""The model file for the embedded runtime: fetched and converted once, then known by its digest."""

import hashlib
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from intel.errors import ModelError
from intel.files.atomic import replacing, write_atomically
from intel.text import digest

Report = Callable[[str, int, int], None]
"""Told what is being done, how much of it is done, and how much there is."""


@dataclass(frozen=True)
class Checkpoint:
    repository: str
    revision: str

    @property
    def file_name(self) -> str:
        return f"{self.repository.partition('/')[2]}-Q4_0.gguf"


DEFAULT_MODEL = "smollm2-1.7b"
CHECKPOINTS = {
    DEFAULT_MODEL: Checkpoint(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674"
    ),
    "smollm2-135m": Checkpoint(
        "HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac"
    ),
}


def model_file(model: str, cache: Path, report: Report, *, offline: bool) -> Path:
    """The GGUF behind a built-in name or a path."""
    checkpoint = CHECKPOINTS.get(model)
    if checkpoint is None:
        if not Path(model).is_file():
            raise ModelError(
                f"--model {model} is neither a GGUF file nor built in ({', '.join(CHECKPOINTS)}). "
                "For a served model, add --base-url."
            )
        return Path(model)
    path = cache / "models" / checkpoint.revision[:12] / checkpoint.file_name
    if not path.exists():
        if offline:
            raise ModelError(f"The model is not in {cache}. Run once without --offline.")
        _install(checkpoint, path, report)
    return path


def file_digest(path: Path, cache: Path) -> str:
    """Hashing a gigabyte takes seconds, so the digest is kept for as long as the file is."""
    stat = path.stat()
    note = cache / "digests" / digest([str(path.resolve()), stat.st_size, stat.st_mtime_ns], 32)
    if not note.exists():
        with path.open("rb") as weights:
            sha256 = hashlib.file_digest(weights, "sha256").hexdigest()
        note.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(note, sha256.encode())
    return note.read_text(encoding="ascii")


def _install(checkpoint: Checkpoint, path: Path, report: Report) -> None:
    # Both load large libraries, which a run with its model in place does without.
    from intel.models.convert import convert
    from intel.models.download import download

    names = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
    source = path.parent / "download"
    source.mkdir(parents=True, exist_ok=True)
    report("Waiting for another run to fetch the model", 0, 0)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            for leftover in path.parent.glob(".*.partial"):
                leftover.unlink()
            for name in names:
                download(checkpoint.repository, checkpoint.revision, name, source, report)
            with replacing(path) as scratch:
                convert(source, scratch, lambda *done: report("Converting the model", *done))
        shutil.rmtree(source, ignore_errors=True)
