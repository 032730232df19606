"""Spacing requests evenly, so that no minute holds more than its share."""

import threading
import time


class Pace:
    def __init__(self, per_minute: float | None = None) -> None:
        self._interval = 60 / per_minute if per_minute else 0
        self._next = 0.0
        self._booking = threading.Lock()

    def book(self) -> float:
        """Take the next free moment; return the seconds until then."""
        with self._booking:
            now = time.monotonic()
            moment = max(now, self._next)
            self._next = moment + self._interval
        return moment - now
