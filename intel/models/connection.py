"""The backend of a model. It starts when the first reply is missing, and may serve many runs."""

import threading
from collections.abc import Callable

from intel.errors import ModelError
from intel.models.chat import Backend, Completion, Request
from intel.models.faults import SceneError
from intel.models.pace import Pace
from intel.progress import Listener, Progress, ignore

STOPPED = "The run was stopped."


class Connection:
    def __init__(self, rpm: float | None) -> None:
        self.pace = Pace(rpm)
        self._listener: Listener = ignore
        self._starting = threading.Lock()
        self._backend: Backend | None = None
        self._failure: str | None = None

    def serve(self, listener: Listener) -> None:
        """Begin a run. What failed an earlier one may have passed, so it is tried afresh."""
        self._listener = listener
        if self._failure:
            self.close()
            self._failure = None

    def report(self, doing: str, done: int, total: int) -> None:
        self._listener(Progress("setup", doing, done, total))

    def warn(self, message: str) -> None:
        self._listener(Progress("warning", message))

    def send(self, request: Request, pace: Pace, connect: Callable[[], Backend]) -> Completion:
        try:
            return self._started(connect).send(request, pace)
        except ModelError as error:
            if not isinstance(error, SceneError):
                self._failure = self._failure or str(error)
            raise

    def stop(self) -> None:
        """Send nothing more. Replies that a server still gives are kept."""
        self._failure = self._failure or STOPPED
        if self._backend:
            self._backend.stop(self._failure)

    def close(self) -> None:
        """Free the connections and the embedded model, once nothing is in flight."""
        with self._starting:
            if self._backend:
                self._backend.close()
            self._backend = None

    def _started(self, connect: Callable[[], Backend]) -> Backend:
        with self._starting:
            if not (self._backend or self._failure):
                try:
                    self._backend = connect()
                except ModelError as error:
                    self._failure = str(error)
            if self._failure or not self._backend:
                raise ModelError(self._failure)
            return self._backend
