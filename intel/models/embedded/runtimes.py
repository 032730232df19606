"""Which runtime runs an embedded model. Neither is loaded until it is needed."""

import platform
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from intel.errors import IntelError
from intel.models.chat import Backend, TokenLimits
from intel.models.embedded import llama_cpp
from intel.models.embedded.openvino import runtime as openvino
from intel.models.embedded.weights import CHECKPOINTS, Report


@dataclass(frozen=True)
class Launch:
    weights: Path
    limits: TokenLimits
    concurrency: int
    timeout: float
    report: Report
    warn: Callable[[str], None]


@dataclass(frozen=True)
class Runtime:
    name: str
    concurrency: int
    """The requests at once that suit it."""
    check: Callable[[], object]
    """Raises, naming the cause, if this machine cannot load it."""
    start: Callable[[Launch], Backend]


OPENVINO = Runtime(
    "OpenVINO",
    32,
    openvino.check,
    lambda how: openvino.OpenVino(how.weights, how.limits, how.report),
)
# Its slots share nothing between requests, so each further one computes the same beginning again.
LLAMA_CPP = Runtime(
    "llama.cpp",
    1,
    llama_cpp.library,
    lambda how: llama_cpp.LlamaCpp(how.weights, how.limits, how.concurrency, how.timeout, how.warn),
)


def choose_runtime(model: str, wanted: str | None) -> Runtime:
    is_built_in = model in CHECKPOINTS
    if wanted == "openvino" and not is_built_in:
        raise IntelError(
            f"--runtime openvino runs only the built-in models: {', '.join(CHECKPOINTS)}."
        )
    if wanted:
        return OPENVINO if wanted == "openvino" else LLAMA_CPP
    is_x86_64 = platform.machine().lower() in ("x86_64", "amd64")
    return OPENVINO if is_built_in and is_x86_64 and find_spec("openvino") else LLAMA_CPP
