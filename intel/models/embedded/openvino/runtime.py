"""OpenVINO in a process of its own, spoken to through pipes.

That process can be ended in the middle of a pass, gives all its memory back, and keeps the guard
against OpenVINO's usage report out of the caller's modules.
"""

import itertools
import os
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

import msgspec

from intel.errors import ModelError
from intel.models.chat import Completion, Request, TokenLimits
from intel.models.embedded.openvino.messages import Done, Failed, Notice, Order, Progress, Refused
from intel.models.embedded.weights import Report
from intel.models.faults import SceneError
from intel.models.pace import Pace

# -P keeps the user's folder off the import path.
_WORKER = [sys.executable, "-P", "-m", "intel.models.embedded.openvino.worker"]
# Each pass reads all the weights, and with glibc's huge pages that takes a tenth less time.
_HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}


def check() -> None:
    trial = subprocess.run(_WORKER, capture_output=True, text=True, errors="replace")
    if trial.returncode:
        cause = trial.stderr.strip().rpartition("\n")[2] or f"exit {trial.returncode}"
        raise ModelError(
            f"OpenVINO cannot be loaded: {cause.rstrip('.')}. Install intel again, or try "
            "--runtime llama.cpp."
        )


class OpenVino:
    def __init__(self, weights: Path, limits: TokenLimits, report: Report) -> None:
        self._limits = limits
        self._report = report
        self._process = subprocess.Popen(
            [*_WORKER, weights.absolute()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=_HUGE_PAGES | os.environ,
        )
        self._orders = cast(IO[bytes], self._process.stdin)
        self._notices = cast(IO[bytes], self._process.stdout)
        self._ids = itertools.count()
        self._pending: dict[int, Future[Completion]] = {}
        self._ordering = threading.Lock()
        self._failure = ""
        self._stopped = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def send(self, request: Request, pace: Pace) -> Completion:
        self._stopped.wait(pace.book())
        order = Order(next(self._ids), request, self._limits.of(request))
        with self._ordering:
            if self._stopped.is_set():
                raise ModelError(self._failure)
            completion = self._pending[order.id] = Future()
            with suppress(OSError):  # the worker has ended, and the listener will say why
                self._orders.write(msgspec.json.encode(order) + b"\n")
                self._orders.flush()
        return completion.result()

    def stop(self, why: str) -> None:
        self._failure = self._failure or why
        self._stopped.set()
        self._process.kill()

    def close(self) -> None:
        self.stop("The model was closed.")
        self._listener.join()

    def _listen(self) -> None:
        try:
            with self._notices, suppress(msgspec.DecodeError):  # a line cut by the worker's end
                for line in self._notices:
                    self._act_on(msgspec.json.decode(line, type=Notice))
        finally:
            self.stop(
                "OpenVINO ended without a word; the machine may be out of memory. The replies "
                "so far are kept. Run the same command again, or try --runtime llama.cpp."
            )
            self._process.wait()
            with self._ordering, suppress(OSError), self._orders:
                for completion in self._pending.values():
                    completion.set_exception(ModelError(self._failure))

    def _act_on(self, notice: Notice) -> None:
        match notice:
            case Done():
                self._pending.pop(notice.id).set_result(notice.completion)
            case Refused():
                self._pending.pop(notice.id).set_exception(SceneError(notice.why))
            case Progress():
                self._report(notice.doing, notice.done, notice.total)
            case Failed():
                self.stop(notice.why)
