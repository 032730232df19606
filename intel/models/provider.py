"""From the user's options to a model that can be asked. Nothing starts until a reply is missing."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from intel.errors import IntelError, ModelError
from intel.models.cache import CachedModel, ReplyCache
from intel.models.chat import Reply, Request
from intel.models.dialect import Dialect, TokenLimits
from intel.models.endpoint import Endpoint, key_from_environment
from intel.models.pace import Pace
from intel.models.runtime import Runtime
from intel.models.storage import REPLIES
from intel.models.weights import DEFAULT_MODEL, Report, file_digest, locate, model_file

if TYPE_CHECKING:
    from intel.models.client import Client

# On a processor each token is dear, and the embedded model needs no room for a preamble.
EMBEDDED_LIMITS = TokenLimits(lists=48, closed=1, chosen=False)
SERVED_LIMITS = TokenLimits(lists=300, closed=2, chosen=False)
# Two cores gain nothing from batching, and alone each reply comes out the same.
EMBEDDED_CONCURRENCY = 1
SERVED_CONCURRENCY = 4


@dataclass(frozen=True)
class ModelOptions:
    cache_dir: Path
    model: str | None = None
    base_url: str | None = field(default=None, repr=False)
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
    def endpoint(self) -> Endpoint | None:
        """The server that the user named, without its key."""
        return Endpoint(self.base_url) if self.base_url else None

    @property
    def requests_at_once(self) -> int:
        return self.concurrency or (SERVED_CONCURRENCY if self.base_url else EMBEDDED_CONCURRENCY)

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
        path, hub = locate(model, self.cache_dir)
        is_here = not self.remote and (hub is None or path.exists())
        return path.name, file_digest(path, self.cache_dir) if is_here else None


class Provider:
    """One model, one cache and one client, for all the scenes of a run."""

    def __init__(
        self, options: ModelOptions, report: Report, warn: Callable[[str], None] = lambda _: None
    ) -> None:
        self._options = options
        self._report = report
        self._warn = warn
        self._starting = threading.Lock()
        self._client: Client | None = None
        self._runtime: Runtime | None = None
        self._failure: str | None = None
        self._source: Endpoint | Path
        if options.base_url:
            self._source = Endpoint(options.base_url, key_from_environment())
        else:
            model = options.model or DEFAULT_MODEL
            self._source = model_file(model, options.cache_dir, report, offline=options.offline)
        self.name, self.digest = options.identify()
        self.concurrency = options.requests_at_once
        source = self._source
        origin = [source.root, options.model] if isinstance(source, Endpoint) else self.digest
        identity = [origin, options.token_limits.lists, options.max_tokens]
        self._cache = ReplyCache(
            REPLIES.entry(options.cache_dir, identity), offline=options.offline
        )
        self._pace = Pace(options.rpm)

    def model(self, pace: Pace | None = None) -> CachedModel:
        """A view that counts its own cost, and keeps the run's pace unless given another."""
        return CachedModel(self._cache, partial(self._send, pace=pace or self._pace))

    def stop(self) -> None:
        """Send nothing more. Requests in flight end, and their replies are kept."""
        self._failure = self._failure or "The run was stopped."
        if self._client:
            self._client.stop(self._failure)

    def close(self) -> None:
        """Free the connections and the embedded model, once nothing is in flight."""
        if self._client:
            self._client.close()
        self._client = self._runtime = None

    def _send(self, request: Request, pace: Pace) -> Reply:
        with self._starting:
            if not (self._client or self._failure):
                try:
                    self._client = self._connect()
                except ModelError as error:
                    self._failure = str(error)
            client = self._client
        if self._failure or not client:
            raise ModelError(self._failure)
        return client.send(request, pace)

    def _connect(self) -> "Client":
        from intel.models.client import Client  # the SDK takes longer to load than a replay

        options, endpoint, model = self._options, self._source, str(self._options.model)
        if isinstance(endpoint, Path):
            self._report("Loading the model", 0, 0)
            self._runtime = Runtime(endpoint, self.concurrency)
            endpoint, model = Endpoint(self._runtime.url, self._runtime.key), self.name
        return Client(endpoint, Dialect(model, options.token_limits), options.timeout, self._warn)
