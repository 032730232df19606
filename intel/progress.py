"""What a long call tells its caller on the way."""

import threading
from collections.abc import Callable
from typing import Literal, NamedTuple, Self


class Progress(NamedTuple):
    kind: Literal["setup", "frame", "question", "scenes", "notice", "warning"]
    text: str
    done: int = 0
    total: int = 0


Listener = Callable[[Progress], object]


def ignore(progress: Progress) -> None:
    pass


class Relay:
    """Calls a listener from one thread at a time. What the listener raises ends the block."""

    def __init__(self, listener: Listener | None) -> None:
        self._listener = listener or ignore
        self._caller = threading.current_thread()
        self._turn = threading.RLock()
        self._raised: Exception | None = None

    def __call__(self, progress: Progress) -> None:
        with self._turn:
            if not self._raised:
                try:
                    self._listener(progress)
                except Exception as error:
                    self._raised = error
        # Other threads belong to the model, which may serve later calls.
        may_end = progress.kind == "question" or threading.current_thread() is self._caller
        if self._raised and may_end:
            raise self._raised

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._listener = ignore
        if self._raised:
            raise self._raised
