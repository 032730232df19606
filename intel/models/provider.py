"""From the user's options to a model that can be asked. Nothing starts until a reply is missing."""

import os
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from intel.errors import IntelError, ModelError
from intel.models.cache import CachedModel
from intel.models.chat import Reply, Request
from intel.models.endpoint import Endpoint, public_url
from intel.models.runtime import Runtime
from intel.models.weights import DEFAULT_MODEL, Report, file_digest, model_file

if TYPE_CHECKING:
    from intel.models.client import Client

# On a processor each token is dear, and the embedded model needs no room for a preamble.
EMBEDDED_LIST_TOKENS = 56
SERVED_LIST_TOKENS = 300
CLOSED_TOKENS = 2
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


class Provider:
    def __init__(self, options: ModelOptions, report: Report) -> None:
        self._options = options
        self._report = report
        self._starting = threading.Lock()
        self._client: Client | None = None
        self._runtime: Runtime | None = None
        self.digest: str | None = None
        if options.base_url:
            self.name = _served_name(options.base_url, options.model)
            self.concurrency = options.concurrency or SERVED_CONCURRENCY
            self._list_tokens = options.max_tokens or SERVED_LIST_TOKENS
        else:
            self._weights, self.digest = self._find_weights()
            self.name = self._weights.name
            # Two cores gain nothing from batching, and alone each reply comes out the same.
            self.concurrency = options.concurrency or 1
            self._list_tokens = options.max_tokens or EMBEDDED_LIST_TOKENS

    def model(self) -> CachedModel:
        """A view of the shared server and cache that counts its own cost."""
        options = self._options
        source = self.digest or [public_url(str(options.base_url)), self.name]
        identity = [source, self._list_tokens, options.max_tokens]
        return CachedModel(options.cache_dir, identity, None if options.offline else self._send)

    def close(self) -> None:
        self._client = self._runtime = None

    def _find_weights(self) -> tuple[Path, str]:
        options, cache = self._options, self._options.cache_dir
        try:
            weights = model_file(
                options.model or DEFAULT_MODEL, cache, self._report, offline=options.offline
            )
            return weights, file_digest(weights, cache)
        except OSError as error:
            raise ModelError(f"{error.filename}: {error.strerror}. Check --cache-dir.") from error

    def _send(self, request: Request) -> Reply:
        with self._starting:
            client = self._client = self._client or self._connect()
        return client.send(request)

    def _connect(self) -> "Client":
        from intel.models.client import Client  # the SDK takes longer to load than a replay

        options = self._options
        url, key = options.base_url, os.environ.get("INTEL_API_KEY")
        if not url:
            self._report("Loading the model", 0, 0)
            self._runtime = Runtime(self._weights, self.concurrency)
            url, key = self._runtime.url, self._runtime.key
        closed_tokens = options.max_tokens or CLOSED_TOKENS
        return Client(
            Endpoint(url, self.name, key, options.timeout, self._list_tokens, closed_tokens)
        )


def _served_name(base_url: str, model: str | None) -> str:
    if not base_url.startswith(("http://", "https://")):
        raise IntelError("--base-url must start with http:// or https://.")
    if not model:
        raise IntelError("--base-url needs --model, the name that the server knows the model by.")
    return model
