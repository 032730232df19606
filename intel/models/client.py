"""The one client for every server: it adapts to the server, and waits out its passing faults."""

import random
import threading
import time
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from intel.errors import ModelError
from intel.models.chat import Completion, Cost, Reply, Request
from intel.models.dialect import Dialect
from intel.models.endpoint import Endpoint
from intel.models.faults import Fault, Kind, SceneError
from intel.models.pace import Pace
from intel.models.throttle import Throttle
from intel.models.transport import Transport
from intel.text import one_line

FIRST_WAIT = 0.1
LONGEST_WAIT = 20
LONGEST_RETRY_AFTER = 300
ATTEMPTS = 16
ATTEMPTS_UNPROVEN = 8
"""A server that has not yet given one reply is more likely the wrong one than a busy one."""
ATTEMPTS_UNREACHABLE = 5
LONGEST_WAIT_FOR_LOADING = 2


class Client:
    def __init__(
        self, endpoint: Endpoint, dialect: Dialect, timeout: float, warn: Callable[[str], None]
    ) -> None:
        self._endpoint = endpoint
        self._dialect = dialect
        self._warn = warn
        self._transport = Transport(endpoint, timeout)
        self._timeout = timeout
        self._throttle = Throttle()
        self._learning = threading.Lock()
        self._replies = 0
        self._failure = ""
        self._stopped = threading.Event()

    def send(self, request: Request, pace: Pace) -> Completion:
        try:
            return self._negotiate(request, pace)
        except SceneError:
            raise
        except ModelError as error:
            self.stop(str(error))
            raise

    def stop(self, why: str) -> None:
        self._failure = self._failure or why
        self._stopped.set()

    def close(self) -> None:
        self._transport.close()

    def _negotiate(self, request: Request, pace: Pace) -> Completion:
        """Send the request until it is in a form that the server takes."""
        wasted = Cost()  # an attempt that was thrown away was still paid for
        while True:
            dialect = self._dialect
            match self._persist(dialect, request, pace):
                case Completion() as completion:
                    if replies := self._usable(completion, dialect):
                        return Completion(replies, wasted + completion.cost)
                    wasted += completion.cost
                    better = _with_room(dialect, request)
                case Fault(Kind.FILTERED):  # as when every reply is filtered
                    return Completion((Reply(""),) * request.samples, wasted)
                case Fault(Kind.LIMIT_TOO_LOW):
                    better = _with_room(dialect, request)
                case Fault() as fault:
                    better = self._without_rejected(dialect, request, fault)
            with self._learning:
                if self._dialect is dialect:  # else another thread has just learned something
                    self._dialect = better

    def _usable(self, completion: Completion, dialect: Dialect) -> tuple[Reply, ...]:
        """Without those that reasoning cut short, unless they are the best that can be had."""
        return tuple(
            replace(reply, text=self._endpoint.redact_reply(reply.text))
            for reply in completion.replies
            if not (reply.cut and completion.reasoned)
            or (reply.answer.strip() and not dialect.for_reasoning())
        )

    def _without_rejected(self, dialect: Dialect, request: Request, fault: Fault) -> Dialect:
        rejected = fault.kind is Kind.REJECTED
        may_be_a_field = rejected or fault.kind is Kind.CROWDED  # several samples fill memory too
        if may_be_a_field and (better := dialect.without_rejected(request, fault.cause)):
            return better
        too_long = fault.kind in (Kind.TOO_LONG, Kind.CROWDED)
        prompt_at_fault = too_long or (rejected and self._replies)
        raise (SceneError if prompt_at_fault else ModelError)(self._describe(fault))

    def _persist(self, dialect: Dialect, request: Request, pace: Pace) -> Completion | Fault:
        """The first outcome that is not a passing fault."""
        failures = unreachable = 0
        replies_before = self._replies
        while True:
            outcome = self._post(dialect.body(request), pace)
            if isinstance(outcome, Completion):
                self._replies += 1
                return outcome
            if outcome.kind not in (Kind.PASSING, Kind.UNREACHABLE):
                return outcome
            failures += 1
            unreachable = unreachable + 1 if outcome.kind is Kind.UNREACHABLE else 0
            if unreachable >= ATTEMPTS_UNREACHABLE or outcome.wait > LONGEST_RETRY_AFTER:
                raise ModelError(self._describe(outcome))
            if failures >= (ATTEMPTS if self._replies else ATTEMPTS_UNPROVEN):
                serves_others = self._replies > replies_before
                raise (SceneError if serves_others else ModelError)(self._describe(outcome))
            replies_before = self._replies
            self._back_off(outcome, failures)

    def _post(self, body: dict[str, Any], pace: Pace) -> Completion | Fault:
        """The outcome once the server has loaded its model, and has room for this request."""
        deadline, pause, tries_alone = time.monotonic() + self._timeout, FIRST_WAIT, 0
        while True:
            with self._throttle.place() as at_once:
                self._wait(pace.book())
                outcome = self._transport.post(body)
            match outcome:
                case Fault(Kind.CROWDED) if at_once > 1:
                    self._throttle.narrow(at_once)
                    self._warn("The server's context is full. Sending fewer requests at once.")
                case Fault(Kind.CROWDED) if (tries_alone := tries_alone + 1) < ATTEMPTS_UNPROVEN:
                    self._back_off(outcome, tries_alone)  # other clients may be filling it
                case Fault(Kind.LOADING) if time.monotonic() < deadline:
                    self._warn(f"Waiting for {self._endpoint.origin} to load its model.")
                    self._wait(pause := min(2 * pause, LONGEST_WAIT_FOR_LOADING))
                case _:
                    return outcome

    def _back_off(self, fault: Fault, failures: int) -> None:
        doubled = min(FIRST_WAIT * 2 ** (failures - 1), LONGEST_WAIT)
        seconds = max(doubled * random.uniform(0.5, 1), fault.wait)
        if fault.kind is not Kind.UNREACHABLE:
            self._warn(f"Trying again after: {self._cause(fault)}")
        self._wait(seconds)

    def _wait(self, seconds: float) -> None:
        if self._stopped.wait(seconds):
            raise ModelError(self._failure)

    def _cause(self, fault: Fault) -> str:
        return one_line(self._endpoint.redact(fault.cause))[:500].rstrip(".")

    def _describe(self, fault: Fault) -> str:
        asked = f" It asks for a pause of {fault.wait:.0f} s." if fault.wait >= 1 else ""
        origin = self._endpoint.origin
        return f"{origin} could not be used: {self._cause(fault)}.{asked} {fault.advice}"


def _with_room(dialect: Dialect, request: Request) -> Dialect:
    if better := dialect.for_reasoning():
        return better
    raise ModelError(
        f"The model spent its limit of {dialect.limits.of(request)} tokens on reasoning, before it "
        "answered. Raise --max-tokens."
    )
