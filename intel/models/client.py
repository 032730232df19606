"""The one client for every server: it adapts to the server, and waits out its passing faults."""

import random
import threading
from collections.abc import Callable

from msgspec.structs import replace

from intel.errors import ModelError
from intel.models.chat import Reply, Request
from intel.models.completion import Completion
from intel.models.dialect import Dialect
from intel.models.endpoint import Endpoint
from intel.models.faults import Fault, Kind, SceneError
from intel.models.pace import Pace
from intel.models.transport import Transport
from intel.text import one_line

FIRST_WAIT = 0.1
LONGEST_WAIT = 20
LONGEST_RETRY_AFTER = 300
ATTEMPTS = 16
ATTEMPTS_UNPROVEN = 8
"""A server that has not yet given one reply is more likely the wrong one than a busy one."""
ATTEMPTS_UNREACHABLE = 5


class Client:
    def __init__(
        self, endpoint: Endpoint, dialect: Dialect, timeout: float, warn: Callable[[str], None]
    ) -> None:
        self._endpoint = endpoint
        self._dialect = dialect
        self._warn = warn
        self._transport = Transport(endpoint, timeout)
        self._learning = threading.Lock()
        self._replies = 0
        self._failure = ""
        self._stopped = threading.Event()

    def send(self, request: Request, pace: Pace) -> Reply:
        try:
            return self._negotiate(request, pace)
        except SceneError:
            raise
        except ModelError as error:
            self.stop(str(error))
            raise

    def stop(self, why: str) -> None:
        """Fail every request that is not in flight, now and from now on."""
        self._failure = self._failure or why
        self._stopped.set()

    def close(self) -> None:
        self._transport.close()

    def _negotiate(self, request: Request, pace: Pace) -> Reply:
        """Send the request until it is in a form that the server takes."""
        wasted = Reply("")
        while True:
            dialect = self._dialect
            match self._persist(dialect, request, pace):
                case Completion(reply, reasoned):
                    starved = reply.cut and reasoned
                    if not starved or (reply.answer.strip() and not dialect.for_reasoning()):
                        text = self._endpoint.redact_reply(reply.text)
                        return replace(_with_tokens_of(wasted, reply), text=text)
                    wasted = _with_tokens_of(wasted, reply)
                    better = _with_room(dialect, request)
                case Fault(Kind.FILTERED):
                    return replace(wasted, text="", cut=False)  # as when the reply is filtered
                case Fault(Kind.LIMIT_TOO_LOW):
                    better = _with_room(dialect, request)
                case Fault() as fault:
                    better = self._without_rejected(dialect, request, fault)
            with self._learning:
                if self._dialect is dialect:  # else another thread has just learned something
                    self._dialect = better

    def _without_rejected(self, dialect: Dialect, request: Request, fault: Fault) -> Dialect:
        rejected = fault.kind is Kind.REJECTED
        if rejected and (better := dialect.without_rejected(request, fault.cause)):
            return better
        prompt_at_fault = fault.kind is Kind.TOO_LONG or (rejected and self._replies)
        raise (SceneError if prompt_at_fault else ModelError)(self._describe(fault))

    def _persist(self, dialect: Dialect, request: Request, pace: Pace) -> Completion | Fault:
        """The first outcome that is not a passing fault."""
        failures = unreachable = 0
        replies_before = self._replies
        while True:
            self._wait(pace.book())
            outcome = self._transport.post(dialect.body(request))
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

    def _back_off(self, fault: Fault, failures: int) -> None:
        doubled = min(FIRST_WAIT * 2 ** (failures - 1), LONGEST_WAIT)
        seconds = max(doubled * random.uniform(0.5, 1), fault.wait)
        if fault.kind is Kind.PASSING:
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
        f"The model spent its limit of {dialect.limit(request)} tokens on reasoning, before it "
        "answered. Raise --max-tokens."
    )


def _with_tokens_of(earlier: Reply, reply: Reply) -> Reply:
    """An attempt that was thrown away was still paid for."""
    return replace(
        reply,
        prompt_tokens=earlier.prompt_tokens + reply.prompt_tokens,
        reused_tokens=earlier.reused_tokens + reply.reused_tokens,
        reply_tokens=earlier.reply_tokens + reply.reply_tokens,
    )
