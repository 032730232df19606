"""llama.cpp inside this process: on loopback, behind a random key, gone when the process is."""

import os
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from intel.errors import ModelError
from intel.models.chat import Completion, Cost, Request, TokenLimits
from intel.models.dialect import Dialect
from intel.models.embedded.limits import TOP_K, TOP_P, WINDOW
from intel.models.endpoint import Endpoint
from intel.models.pace import Pace

SAMPLES_AT_ONCE = 8
_USE_A_SERVER = "start a model server, and pass --base-url and --model."


def library() -> Any:
    try:
        import xllamacpp
    except ModuleNotFoundError as error:
        raise ModelError(
            "The embedded runtime (xllamacpp) is not installed; it has no build for some "
            f"platforms. There, {_USE_A_SERVER}"
        ) from error
    except ImportError as error:
        raise ModelError(
            f"llama.cpp cannot be loaded: {error}. Install that system library (libgomp.so.1 is "
            f"in the package libgomp1 or libgomp), or {_USE_A_SERVER}"
        ) from error
    return xllamacpp


class LlamaCpp:
    def __init__(
        self,
        weights: Path,
        limits: TokenLimits,
        concurrency: int,
        timeout: float,
        warn: Callable[[str], None],
    ) -> None:
        from intel.models.client import Client  # the SDK takes longer to load than a replay

        key = secrets.token_urlsafe(32)
        self._server = _start_server(weights, key, concurrency)
        self.endpoint = Endpoint(f"{self._server.listening_address}/v1", key)
        dialect = Dialect(weights.name, limits, continues_replies=True, takes_a_grammar=True)
        self._client = Client(self.endpoint, dialect, timeout, warn)

    def send(self, request: Request, pace: Pace) -> Completion:
        parts = [
            self._client.send(replace(rest, samples=min(rest.samples, SAMPLES_AT_ONCE)), pace)
            for rest in map(request.after, range(0, request.samples, SAMPLES_AT_ONCE))
        ]
        replies = tuple(reply for part in parts for reply in part.replies)
        return Completion(replies, sum((part.cost for part in parts), Cost()))

    def stop(self, why: str) -> None:
        self._client.stop(why)

    def close(self) -> None:
        self._client.close()
        self._server = None  # it has no other way to stop


def _start_server(weights: Path, key: str, concurrency: int) -> Any:
    xllamacpp = library()
    params = xllamacpp.CommonParams()
    params.model.path = str(weights)
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [key]
    params.ui = params.endpoint_slots = False
    params.verbosity = -1
    params.n_ctx = WINDOW
    params.sampling.top_k, params.sampling.top_p, params.sampling.min_p = TOP_K, TOP_P, 0
    # The samples of a request take a slot each, and share the memory of its prompt.
    params.kv_unified = True
    # Spare slots keep the prefixes of the two kinds of closed question while lists are asked.
    params.n_parallel = max(concurrency, SAMPLES_AT_ONCE) + 2
    params.slot_prompt_similarity = 0.3
    # The default keeps up to 8 GB of old prompts, for no gain.
    params.cache_ram_mib = 0
    # Mapped weights would be held twice, since they are repacked for the processor.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_ENABLED
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = _threads()
    try:
        return xllamacpp.Server(params)
    except RuntimeError as error:
        raise ModelError(
            f"{weights}: The model could not be loaded: it is damaged, not a GGUF, or too "
            "large for this machine. Delete it or fetch it again."
        ) from error


def _threads() -> int:
    """More threads than cores slows llama.cpp badly, and past eight memory is the limit."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 8)
