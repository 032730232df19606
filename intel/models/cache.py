"""Replies on disk, so that nothing is paid for twice."""

import threading
from collections.abc import Callable
from pathlib import Path
from weakref import WeakValueDictionary

import msgspec

from intel.errors import IntelError
from intel.files.atomic import write_atomically
from intel.models.chat import Completion, Cost, Reply, Request, Samples
from intel.models.faults import SceneError
from intel.text import digest

Send = Callable[[Request], Completion]


class _Entry(msgspec.Struct):
    reply: Reply
    rejected: bool = False
    more: tuple[Reply, ...] = ()
    """The other samples."""

    @property
    def replies(self) -> tuple[Reply, ...]:
        return (self.reply, *self.more)


class ReplyCache:
    """One file a request: runs can share the folder, and damage costs one question."""

    def __init__(self, folder: Path, *, offline: bool) -> None:
        self._folder = folder
        self._offline = offline
        self._rejected_now: set[Request] = set()
        self._turns: WeakValueDictionary[Request, threading.Lock] = WeakValueDictionary()
        self._queueing = threading.Lock()

    def replies(self, request: Request, send: Send) -> tuple[tuple[Reply, ...], Cost]:
        # Scenes share questions about classes. One asks, and the others wait for its reply.
        with self._queueing:
            turn = self._turns.setdefault(request, threading.Lock())
        with turn:
            request, entry = self._current(request)
            return (entry.replies, Cost(cached=1)) if entry else self._pay_for(request, send)

    def reject(self, request: Request) -> None:
        """Have the next run ask this again, with a new seed. This run keeps the reply."""
        request, entry = self._current(request)
        if entry and not self._offline:
            self._rejected_now.add(request)
            self._store(request, msgspec.structs.replace(entry, rejected=True))

    def _current(self, request: Request) -> tuple[Request, _Entry | None]:
        """The request with the first seed whose reply was not rejected, and that reply."""
        entry = self._load(request)
        while entry and entry.rejected and request not in self._rejected_now:
            reseeded = msgspec.structs.replace(request, seed=request.seed + request.samples)
            newer = self._load(reseeded)
            if newer is None and self._offline:
                break
            request, entry = reseeded, newer
        return request, entry

    def _pay_for(self, request: Request, send: Send) -> tuple[tuple[Reply, ...], Cost]:
        if self._offline:
            raise SceneError(
                f"A reply is not in the cache at {self._folder}. Run once without --offline."
            )
        try:
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise IntelError(
                f"{self._folder}: Cannot keep replies here: {error.strerror}. Set --cache-dir."
            ) from error
        completion = send(request)
        replies, cost = completion.replies[: request.samples], completion.cost + Cost(asked=1)
        if first := self._load(request):  # another run was quicker, and both must replay
            return first.replies, cost
        self._store(request, _Entry(replies[0], more=replies[1:]))
        return replies, cost

    def _path(self, request: Request) -> Path:
        return self._folder / f"{digest(request, 32)}.json"

    def _load(self, request: Request) -> _Entry | None:
        try:
            return msgspec.json.decode(self._path(request).read_bytes(), type=_Entry)
        except OSError, ValueError:
            return None

    def _store(self, request: Request, entry: _Entry) -> None:
        write_atomically(self._path(request), msgspec.json.encode(entry))


class NoCache:
    """For a caller's own model: nothing tells when it has changed."""

    def replies(self, request: Request, send: Send) -> tuple[tuple[Reply, ...], Cost]:
        return send(request).replies[: request.samples], Cost(asked=1)

    def reject(self, request: Request) -> None:
        pass


class CachedModel:
    """The model as one scene sees it: the shared cache and server, and its own cost."""

    def __init__(self, cache: ReplyCache | NoCache, send: Send) -> None:
        self._cache = cache
        self._send = send
        self._counting = threading.Condition()
        self._in_flight = 0
        self._settled = False
        self.cost = Cost()

    def ask(self, request: Request, budget: int = 1) -> Samples:
        """Each request is cached by itself, so a replay takes the same ones and counts the same."""
        replies, requests = self._replies_to(request), 1
        while len(replies) < request.samples and requests < budget:
            replies += self._replies_to(request.after(len(replies)))
            requests += 1
        return Samples(replies, requests)

    def _replies_to(self, request: Request) -> tuple[Reply, ...]:
        with self._counting:
            if self._settled:
                raise SceneError("The scene has ended.")
            self._in_flight += 1
        cost = Cost()
        try:
            replies, cost = self._cache.replies(request, self._send)
        finally:
            with self._counting:
                self.cost += cost
                self._in_flight -= 1
                self._counting.notify()
        return replies

    def settle(self) -> Cost:
        """Ask no more, and give the final cost. A failed scene may have questions in flight."""
        with self._counting:
            self._settled = True
            self._counting.wait_for(lambda: not self._in_flight)
            return self.cost

    def reject(self, request: Request) -> None:
        self._cache.reject(request)
