"""From the user's options to a model that one run can ask."""

import math
from functools import partial
from pathlib import Path

from intel.errors import ModelError
from intel.files.storage import REPLIES
from intel.models.cache import CachedModel, NoCache, ReplyCache
from intel.models.chat import Backend, Completion, Request
from intel.models.connection import STOPPED, Connection
from intel.models.dialect import Dialect
from intel.models.embedded.runtimes import Launch
from intel.models.embedded.weights import DEFAULT_MODEL, locate
from intel.models.endpoint import Endpoint, key_from_environment
from intel.models.options import ModelOptions
from intel.models.own import OwnBackend, Responder
from intel.models.pace import Pace
from intel.progress import Listener, ignore

REQUESTS_A_SCENE = 4


class Provider:
    """One model, one cache and one connection, for all the scenes of a run."""

    def __init__(
        self, options: ModelOptions, progress: Listener = ignore, kept: Connection | None = None
    ) -> None:
        """A `kept` connection outlasts the run."""
        self._options = options
        self._is_kept = kept is not None
        self._is_stopped = False
        self._connection = kept or Connection(options.rpm)
        self._connection.serve(progress)
        self._source = options.own or self._endpoint() or self._weights()
        self.name, self.digest = options.identify()
        self.concurrency = options.requests_at_once
        # An embedded model forgets a scene's context while many others have their turn.
        is_embedded = isinstance(self._source, Path)
        self.scenes_at_once = math.ceil(self.concurrency / (REQUESTS_A_SCENE if is_embedded else 1))
        self._cache = NoCache() if options.own else self._reply_cache()

    def model(self, pace: Pace | None = None) -> CachedModel:
        """A view that counts its own cost, and keeps the run's pace unless given another."""
        return CachedModel(self._cache, partial(self._send, pace=pace or self._connection.pace))

    def stop(self) -> None:
        self._is_stopped = True
        if not self._is_kept:
            self._connection.stop()

    def close(self) -> None:
        if not self._is_kept:
            self._connection.close()

    def _endpoint(self) -> Endpoint | None:
        url = self._options.base_url
        return Endpoint(url, key_from_environment()) if url else None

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

        install(source, path, self._connection.report)
        return path

    def _reply_cache(self) -> ReplyCache:
        options, source = self._options, self._source
        origin = [source.root, options.model] if isinstance(source, Endpoint) else self.digest
        identity = [origin, options.token_limits.lists, options.max_tokens]
        return ReplyCache(REPLIES.entry(options.cache, identity), offline=options.offline)

    def _send(self, request: Request, pace: Pace) -> Completion:
        if self._is_stopped:
            raise ModelError(STOPPED)
        return self._connection.send(request, pace, partial(self._connect, self._source))

    def _connect(self, source: Endpoint | Path | Responder) -> Backend:
        options, limits = self._options, self._options.token_limits
        report, warn = self._connection.report, self._connection.warn
        if isinstance(source, Endpoint):
            from intel.models.client import Client  # the SDK takes longer to load than a replay

            return Client(source, Dialect(str(options.model), limits), options.timeout, warn)
        if isinstance(source, Path):
            runtime = options.embedded_runtime
            warn(f"Loading {self.name} on {runtime.name}.")
            launch = Launch(source, limits, self.concurrency, options.timeout, report, warn)
            return runtime.start(launch)
        return OwnBackend(source)
