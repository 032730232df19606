"""Which model to ask, and how."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal, Self, get_type_hints

import msgspec
from msgspec import Meta

from intel.errors import IntelError
from intel.files.storage import default_cache_dir
from intel.models.chat import TokenLimits
from intel.models.embedded.runtimes import Runtime, choose_runtime
from intel.models.embedded.weights import DEFAULT_MODEL, file_digest, locate
from intel.models.endpoint import Endpoint
from intel.models.own import Responder, name_of

# On a processor each token is dear, and the embedded model needs no room for a preamble.
EMBEDDED_LIMITS = TokenLimits(lists=48, closed=1, chosen=False)
SERVED_LIMITS = TokenLimits(lists=300, closed=2, chosen=False)
SERVED_CONCURRENCY = 4
_A_WEEK = 7 * 24 * 3600
_TRUTHS = dict.fromkeys(("y", "yes", "on", "t"), "1") | dict.fromkeys(("n", "no", "off", "f"), "0")


@dataclass(frozen=True, kw_only=True)
class ModelOptions:
    model: str | None = None
    base_url: str | None = field(default=None, repr=False)
    runtime: Literal["openvino", "llama.cpp"] | None = None
    concurrency: Annotated[int, Meta(ge=1, le=255)] | None = None
    cache_dir: str | None = None
    timeout: Annotated[float, Meta(ge=0.01, le=_A_WEEK)] = 600
    max_tokens: Annotated[int, Meta(ge=1)] | None = None
    offline: bool = False
    rpm: Annotated[float, Meta(ge=0.01, le=1e9)] | None = None
    own: Responder | None = None
    remote: bool = False
    """Other machines do the asking, so a model file is theirs to find."""

    @classmethod
    def of(cls, keywords: Mapping[str, object]) -> Self:
        """What the keywords leave open comes from the variables INTEL_MODEL and so on."""
        kinds = get_type_hints(cls, include_extras=True)
        del kinds["own"], kinds["remote"]
        chosen: dict[str, Any] = {}
        if callable(model := keywords.get("model")):
            chosen["own"] = model
            del kinds["model"], kinds["base_url"]
        for name, kind in kinds.items():
            source, value = f"--{name.replace('_', '-')}", keywords.get(name)
            if value is None:
                value = os.environ.get(source := f"INTEL_{name.upper()}") or None
            if value is not None:
                chosen[name] = _checked(value, kind, source)
        return cls(**chosen)

    @property
    def cache(self) -> Path:
        return Path(self.cache_dir) if self.cache_dir else default_cache_dir()

    @property
    def embedded_runtime(self) -> Runtime:
        return choose_runtime(self.model or DEFAULT_MODEL, self.runtime)

    @property
    def endpoint(self) -> Endpoint | None:
        """The server that the user named, without its key."""
        return Endpoint(self.base_url) if self.base_url else None

    @property
    def requests_at_once(self) -> int:
        if self.own:
            return self.concurrency or 1  # it need not be safe for threads
        suited = SERVED_CONCURRENCY if self.base_url else self.embedded_runtime.concurrency
        return self.concurrency or suited

    @property
    def token_limits(self) -> TokenLimits:
        if self.max_tokens:
            return TokenLimits(self.max_tokens, self.max_tokens, chosen=True)
        return SERVED_LIMITS if self.base_url else EMBEDDED_LIMITS

    def identify(self) -> tuple[str, str | None]:
        """The model's name in a graph, and the digest of its file unless that is yet to be had."""
        if self.own:
            return name_of(self.own), None
        model = self.model or DEFAULT_MODEL
        if self.endpoint:
            if not self.model:
                raise IntelError("--base-url needs --model, the name that the server knows it by.")
            # Some servers name a model by its path, and a graph holds none.
            served = PureWindowsPath(model)
            return (served.name if served.anchor else model), None
        path, hub = locate(model, self.cache)
        is_here = not self.remote and (hub is None or path.exists())
        return path.name, file_digest(path, self.cache) if is_here else None


def _checked(value: object, kind: Any, source: str) -> Any:
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if kind is bool and isinstance(value, str):
        value = _TRUTHS.get(value.lower(), value)
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise IntelError(f"{source}: {error}.") from error
