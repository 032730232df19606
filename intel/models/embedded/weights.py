"""The model file for the embedded runtime: where it is, where it comes from, and its digest."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from intel.errors import IntelError, ModelError
from intel.files.atomic import write_atomically
from intel.files.storage import DIGESTS, MODELS
from intel.findings import nearest

Report = Callable[[str, int, int], None]
"""Told what is being done, how much of it is done, and how much there is."""


@dataclass(frozen=True)
class Checkpoint:
    """Safetensors on the hub, to be converted."""

    repository: str
    revision: str
    gigabytes: float
    shards: int = 1

    @property
    def files(self) -> list[str]:
        numbered = (f"-{n:05}-of-{self.shards:05}" for n in range(1, self.shards + 1))
        parts = numbered if self.shards > 1 else [""]
        weights = (f"model{part}.safetensors" for part in parts)
        return ["config.json", "tokenizer.json", "tokenizer_config.json", *weights]

    @property
    def file_name(self) -> str:
        return f"{self.repository.partition('/')[2]}-Q4_0.gguf"


@dataclass(frozen=True)
class HubFile:
    """A ready GGUF on the hub."""

    repository: str
    name: str


DEFAULT_MODEL = "granite-3.3-2b"
CHECKPOINTS = {
    DEFAULT_MODEL: Checkpoint(
        "ibm-granite/granite-3.3-2b-instruct", "707f574c62054322f6b5b04b6d075f0a8f05e0f0", 5.1, 2
    ),
    "smollm2-1.7b": Checkpoint(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct", "31b70e2e869a7173562077fd711b654946d38674", 3.5
    ),
    "smollm2-135m": Checkpoint(
        "HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac", 0.3
    ),
}
_HUB_FILE = re.compile(r"hf:(\w[\w.-]*/\w[\w.-]*)/((?:\w[^/\\]*/)*\w[^/\\]*\.gguf)", re.IGNORECASE)
_ONE_OF_SEVERAL = re.compile(r"-\d{5}-of-\d{5}\.gguf$")


def locate(model: str, cache: Path) -> tuple[Path, Checkpoint | HubFile | None]:
    """Where the GGUF is or will be, and where to get it."""
    if checkpoint := CHECKPOINTS.get(model):
        folder = cache / MODELS.name / checkpoint.revision[: MODELS.digits]
        return folder / checkpoint.file_name, checkpoint
    if model.startswith("hf:"):
        file = _hub_file(model)
        return MODELS.entry(cache, file) / Path(file.name).name, file
    if model.lower().endswith(".gguf") or Path(model).is_file():
        return Path(model).expanduser(), None
    raise ModelError(
        f"--model {model} is not a GGUF file, hf:REPO/FILE or built in ({', '.join(CHECKPOINTS)})."
        f"{nearest(model, CHECKPOINTS)} For a served model, add --base-url."
    )


def file_digest(path: Path, cache: Path) -> str:
    """Hashing a gigabyte takes seconds, so the digest is kept for as long as the file is."""
    try:
        stat = path.stat()
        note = DIGESTS.entry(cache, [str(path.resolve()), stat.st_size, stat.st_mtime_ns])
        with suppress(OSError, ValueError):
            if re.fullmatch("[0-9a-f]{64}", noted := note.read_text(encoding="ascii")):
                return noted
        with path.open("rb") as weights:
            sha256 = hashlib.file_digest(weights, "sha256").hexdigest()
    except OSError as error:
        raise ModelError(
            f"{path}: Cannot read the model: {error.strerror}. Check --model."
        ) from error
    with suppress(OSError, IntelError):  # a read-only cache still replays
        note.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(note, sha256.encode())
    return sha256


def _hub_file(model: str) -> HubFile:
    match = _HUB_FILE.fullmatch(model)
    if not match:
        raise IntelError(f"--model {model} must have the form hf:OWNER/REPO/FILE.gguf.")
    if _ONE_OF_SEVERAL.search(model):
        raise IntelError(
            f"--model {model} is one part of several. Download all of them into one folder, "
            "and give the path of the first."
        )
    return HubFile(match[1], match[2])
