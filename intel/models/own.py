"""A model that the caller brings: any function from a request to replies."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from intel.errors import ModelError
from intel.models.chat import Completion, Cost, Reply, Request
from intel.models.pace import Pace

Responder = Callable[[Request], str | Reply | Sequence[str | Reply]]


def name_of(responder: Responder) -> str:
    fallback = getattr(responder, "__name__", type(responder).__name__)
    return str(getattr(responder, "name", fallback))


class OwnBackend:
    def __init__(self, responder: Responder) -> None:
        self._responder = responder

    def send(self, request: Request, pace: Pace) -> Completion:
        time.sleep(pace.book())
        answer = self._responder(request)
        samples: Sequence[Any] = answer if isinstance(answer, list | tuple) else [answer]
        replies = tuple(Reply(one) if isinstance(one, str) else one for one in samples)
        if not (replies and all(isinstance(one, Reply) for one in replies)):
            raise ModelError(
                f"{name_of(self._responder)} must return text, a Reply, or a list of them. "
                f"It returned {answer!r:.100}."
            )
        return Completion(replies, Cost())

    def stop(self, why: str) -> None:
        pass

    def close(self) -> None:
        pass
