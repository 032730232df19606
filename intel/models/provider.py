"""From the user's options to a model that can be asked. Nothing starts until a reply is missing."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Literal

from intel.errors import IntelError, ModelError
from intel.models.cache import CachedModel, ReplyCache
from intel.models.chat import Backend, Completion, Request, TokenLimits
from intel.models.dialect import Dialect
from intel.models.embedded.runtimes import Launch, Runtime, choose_runtime
from intel.models.embedded.weights import DEFAULT_MODEL, Report, file_digest, locate
from intel.models.endpoint import Endpoint, key_from_environment
from intel.models.pace import Pace
from intel.models.storage import REPLIES, default_cache_dir

# On a processor each token is dear, and the embedded model needs no room for a preamble.
EMBEDDED_LIMITS = TokenLimits(lists=48, closed=1, chosen=False)
SERVED_LIMITS = TokenLimits(lists=300, closed=2, chosen=False)
SERVED_CONCURRENCY = 4


@dataclass(frozen=True)
class ModelOptions:
    cache_dir: Path | None = None
    model: str | None = None
    base_url: str | None = field(default=None, repr=False)
    runtime: Literal["openvino", "llama.cpp"] | None = None
    concurrency: int | None = None
    timeout: float = 600
    max_tokens: int | None = None
    offline: bool = False
    rpm: float | None = None
    remote: bool = False
    """Other machines do the asking, so a model file is theirs to find."""

    def __post_init__(self) -> None:
        if self.endpoint and not self.model:
            raise IntelError("--base-url needs --model, the name that the server knows it by.")

    @property
    def cache(self) -> Path:
        return self.cache_dir or default_cache_dir()

    @property
    def embedded_runtime(self) -> Runtime:
        return choose_runtime(self.model or DEFAULT_MODEL, self.runtime)

    @property
    def endpoint(self) -> Endpoint | None:
        """The server that the user named, without its key."""
        return Endpoint(self.base_url) if self.base_url else None

    @property
    def requests_at_once(self) -> int:
        suited = SERVED_CONCURRENCY if self.base_url else self.embedded_runtime.concurrency
        return self.concurrency or suited

    @property
    def token_limits(self) -> TokenLimits:
        if self.max_tokens:
            return TokenLimits(self.max_tokens, self.max_tokens, chosen=True)
        return SERVED_LIMITS if self.base_url else EMBEDDED_LIMITS

    def identify(self) -> tuple[str, str | None]:
        """The model's name in a graph, and the digest of its file unless that is yet to be had."""
        model = self.model or DEFAULT_MODEL
        if self.base_url:
            # Some servers name a model by its path, and a graph holds none.
            served = PureWindowsPath(model)
            return (served.name if served.anchor else model), None
        path, hub = locate(model, self.cache)
        is_here = not self.remote and (hub is None or path.exists())
        return path.name, file_digest(path, self.cache) if is_here else None


class Provider:
    """One model, one cache and one backend, for all the scenes of a run."""

    def __init__(
        self, options: ModelOptions, report: Report, say: Callable[[str], None] = lambda _: None
    ) -> None:
        self._options = options
        self._report = report
        self._say = say
        self._starting = threading.Lock()
        self._backend: Backend | None = None
        self._failure: str | None = None
        self._source: Endpoint | Path
        if options.base_url:
            self._source = Endpoint(options.base_url, key_from_environment())
        else:
            self._source = self._weights()
        self.name, self.digest = options.identify()
        self.concurrency = options.requests_at_once
        source = self._source
        origin = [source.root, options.model] if isinstance(source, Endpoint) else self.digest
        identity = [origin, options.token_limits.lists, options.max_tokens]
        self._cache = ReplyCache(REPLIES.entry(options.cache, identity), offline=options.offline)
        self._pace = Pace(options.rpm)

    def model(self, pace: Pace | None = None) -> CachedModel:
        """A view that counts its own cost, and keeps the run's pace unless given another."""
        return CachedModel(self._cache, partial(self._send, pace=pace or self._pace))

    def stop(self) -> None:
        """Send nothing more. Replies that a server still gives are kept."""
        self._failure = self._failure or "The run was stopped."
        if self._backend:
            self._backend.stop(self._failure)

    def close(self) -> None:
        """Free the connections and the embedded model, once nothing is in flight."""
        if self._backend:
            self._backend.close()
        self._backend = None

    def _weights(self) -> Path:
        """The GGUF, fetched first if need be."""
        options = self._options
        path, source = locate(options.model or DEFAULT_MODEL, options.cache)
        if source is None or path.exists():
            return path
        if options.offline:
            raise ModelError(f"The model is not in {options.cache}. Run once without --offline.")
        options.embedded_runtime.check()
        from intel.models.embedded.install import install  # large, and for the first run only

        install(source, path, self._report)
        return path

    def _send(self, request: Request, pace: Pace) -> Completion:
        with self._starting:
            if not (self._backend or self._failure):
                try:
                    self._backend = self._connect()
                except ModelError as error:
                    self._failure = str(error)
            backend = self._backend
        if self._failure or not backend:
            raise ModelError(self._failure)
        return backend.send(request, pace)

    def _connect(self) -> Backend:
        options, source, limits = self._options, self._source, self._options.token_limits
        if isinstance(source, Endpoint):
            from intel.models.client import Client  # the SDK takes longer to load than a replay

            return Client(source, Dialect(str(options.model), limits), options.timeout, self._say)
        runtime = options.embedded_runtime
        self._say(f"Loading {self.name} on {runtime.name}.")
        return runtime.start(
            Launch(source, limits, self.concurrency, options.timeout, self._report, self._say)
        )
