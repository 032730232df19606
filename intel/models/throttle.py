"""Keeping fewer requests in flight, once a server has shown that it cannot hold them all."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Throttle:
    def __init__(self) -> None:
        self._change = threading.Condition()
        self._most = math.inf
        self._in_flight = 0
        self._peak = 0

    @contextmanager
    def place(self) -> Iterator[float]:
        """Wait for a place. Gives the limit under which it was had."""
        with self._change:
            self._change.wait_for(lambda: self._in_flight < self._most)
            self._in_flight += 1
            self._peak = max(self._peak, self._in_flight)
            limit = self._most
        try:
            yield limit
        finally:
            with self._change:
                self._in_flight -= 1
                self._change.notify()

    def narrow(self, too_many: float) -> None:
        """Requests that fail together name the same limit, and so halve it once."""
        with self._change:
            self._most = min(self._most, max(min(too_many, self._peak) // 2, 1))
