"""Replies on disk, so that nothing is paid for twice."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from intel.errors import IntelError, ModelError
from intel.files.atomic import write_atomically
from intel.models.chat import Reply, Request
from intel.text import digest


@dataclass
class Cost:
    asked: int = 0
    cached: int = 0
    prompt_tokens: int = 0
    reused_tokens: int = 0
    reply_tokens: int = 0


class _Entry(msgspec.Struct):
    reply: Reply
    rejected: bool = False


class CachedModel:
    """One file a reply: runs can share the folder, and damage costs one question."""

    def __init__(
        self, folder: Path, identity: object, send: Callable[[Request], Reply] | None
    ) -> None:
        """`identity` is all that shapes a reply besides the request. No `send` means offline."""
        self._folder = folder / "replies" / digest(identity, 16)
        self._send = send
        self._counting = threading.Lock()
        self.cost = Cost()

    def ask(self, request: Request) -> Reply:
        request, entry = self._current(request)
        if entry is None:
            return self._pay_for(request)
        with self._counting:
            self.cost.cached += 1
        return entry.reply

    def reject(self, request: Request) -> None:
        """Have the next run ask this again, with a new seed."""
        request, entry = self._current(request)
        if entry and self._send:
            self._store(request, _Entry(entry.reply, rejected=True))

    def _current(self, request: Request) -> tuple[Request, _Entry | None]:
        """The request with the first seed whose reply was not rejected, and that reply."""
        entry = self._load(request)
        while entry and entry.rejected:
            reseeded = msgspec.structs.replace(request, seed=request.seed + 1)
            newer = self._load(reseeded)
            if newer is None and self._send is None:
                break
            request, entry = reseeded, newer
        return request, entry

    def _pay_for(self, request: Request) -> Reply:
        if self._send is None:
            raise ModelError(
                f"A reply is not in the cache at {self._folder}. Run once without --offline."
            )
        try:
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise IntelError(
                f"{self._folder}: Cannot keep replies here: {error.strerror}. Set --cache-dir."
            ) from error
        reply = self._send(request)
        self._store(request, _Entry(reply))
        with self._counting:
            self.cost.asked += 1
            self.cost.prompt_tokens += reply.prompt_tokens
            self.cost.reused_tokens += reply.reused_tokens
            self.cost.reply_tokens += reply.reply_tokens
        return reply

    def _path(self, request: Request) -> Path:
        return self._folder / f"{digest(request, 32)}.json"

    def _load(self, request: Request) -> _Entry | None:
        try:
            return msgspec.json.decode(self._path(request).read_bytes(), type=_Entry)
        except (OSError, ValueError):
            return None

    def _store(self, request: Request, entry: _Entry) -> None:
        write_atomically(self._path(request), msgspec.json.encode(entry))
