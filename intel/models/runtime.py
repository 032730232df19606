"""llama.cpp inside this process: on loopback, behind a random key, gone when the process is."""

import os
import secrets
from pathlib import Path

from intel.errors import ModelError

WINDOW = 8192


class Runtime:
    """The server runs for as long as this object lives; it has no other way to stop."""

    def __init__(self, weights: Path, concurrency: int) -> None:
        try:
            import xllamacpp
        except ImportError as error:
            raise ModelError(
                "The embedded runtime (xllamacpp) is not installed; it has no build for some "
                "platforms. Start a model server, and pass --base-url and --model."
            ) from error

        self.key = secrets.token_urlsafe(32)
        params = xllamacpp.CommonParams()
        params.model.path = str(weights)
        params.hostnames = ["127.0.0.1"]
        params.api_keys = [self.key]
        params.ui = params.endpoint_slots = False
        params.verbosity = -1
        params.n_ctx = WINDOW
        params.kv_unified = True
        # Spare slots keep the prefixes of the two kinds of closed question while lists are asked.
        params.n_parallel = concurrency + 2
        params.slot_prompt_similarity = 0.3
        # The default keeps up to 8 GB of old prompts, for no gain.
        params.cache_ram_mib = 0
        # Mapped weights would be held twice, since they are repacked for the processor.
        params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        params.cpuparams.n_threads = params.cpuparams_batch.n_threads = _threads()
        try:
            self._server = xllamacpp.Server(params)
        except RuntimeError as error:
            raise ModelError(
                f"{weights}: The model could not be loaded: it is damaged, not a GGUF, or too "
                "large for this machine. Delete it or fetch it again."
            ) from error
        self.url = f"{self._server.listening_address}/v1"


def _threads() -> int:
    """More threads than cores slows llama.cpp badly, and past eight memory is the limit."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 8)
