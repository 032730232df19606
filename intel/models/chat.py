"""What the interrogation needs of a model, and what a model needs of a server or a runtime."""

import re
from dataclasses import astuple, dataclass
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from intel.models.pace import Pace

_BEFORE_ANSWER = re.compile(r"</(?:think|thought)>|<channel\|>|<\|channel\|>final<\|message\|>")
_AFTER_ANSWER = re.compile(r"<(?:think|thought)>|<\|channel\|?>|(?:<\|\w+\|>|<end_of_turn>)\s*\Z")


class Message(Struct, frozen=True):
    role: Literal["system", "user", "assistant"]
    content: str


class Request(Struct, frozen=True, omit_defaults=True):
    """Its digest names its replies in the cache. A new field needs a default, to keep them."""

    messages: tuple[Message, ...]
    temperature: float
    seed: int
    closed: bool
    """One word is expected, and the odds of its alternatives are wanted."""
    samples: int = 1
    """How many replies are wanted."""
    start: str = ""
    """The words that each reply is to begin with."""
    room: int = 0
    """The tokens that a reply needs, if that is more than usual."""
    lines: int = 0
    """So many lines of a reply are enough. A small model may write on, whatever it is asked."""
    follows: str = ""
    """In a completeness round, the question of the first round."""

    def __post_init__(self) -> None:
        if self.samples < 1 or (self.samples > 1 and not self.temperature):
            raise ValueError("Ask for one sample, or for more at a temperature above 0.")

    @property
    def question(self) -> str:
        """Without the context that stands before it."""
        return self.messages[-1].content.rpartition("\n")[2]

    def after(self, samples: int) -> Request:
        """The request for the rest, once so many samples have come."""
        return replace(self, samples=self.samples - samples, seed=self.seed + samples)


class Reply(Struct, frozen=True):
    text: str
    """With its start, if one was given."""
    cut: bool = False
    """The token limit ended it."""
    odds: dict[str, float] = {}
    """For a closed request, the probability of each likely first token, if the server tells."""

    @property
    def answer(self) -> str:
        """The text without any reasoning; some servers leave only its closing tag."""
        return _AFTER_ANSWER.split(_BEFORE_ANSWER.split(self.text)[-1])[0]


class Samples(NamedTuple):
    replies: tuple[Reply, ...]
    requests: int
    """What they count against a budget, whether they were paid for now or in an earlier run."""


class Sampler(Protocol):
    def ask(self, request: Request, budget: int = 1) -> Samples:
        """At least one reply. Where a request gives only one, `budget` caps how many are made."""


@dataclass(frozen=True)
class TokenLimits:
    lists: int
    closed: int
    chosen: bool
    """The user set them, so they are never raised."""

    def of(self, request: Request) -> int:
        return self.closed if request.closed else self.for_list(request.room)

    def for_list(self, room: int) -> int:
        return self.lists if self.chosen else max(self.lists, room)


@dataclass(frozen=True)
class Cost:
    asked: int = 0
    cached: int = 0
    prompt_tokens: int = 0
    reused_tokens: int = 0
    """Those of the prompts that the model did not have to read again."""
    reply_tokens: int = 0

    def __add__(self, other: Cost) -> Cost:
        return Cost(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def line(self, seconds: float) -> str:
        return (
            f"Cost: {self.asked + self.cached:,} questions ({self.cached:,} from the cache), "
            f"{self.prompt_tokens:,} prompt tokens ({self.reused_tokens:,} reused), "
            f"{self.reply_tokens:,} reply tokens, {seconds:.1f} s."
        )


class Completion(Struct, frozen=True):
    """What one request gave: at least one reply, and perhaps fewer than it asked for."""

    replies: tuple[Reply, ...]
    cost: Cost
    reasoned: bool = False
    """Some of the token limit went on reasoning, shown or not."""


class Backend(Protocol):
    """A server or an embedded runtime. Many threads send to it at once."""

    def send(self, request: Request, pace: Pace) -> Completion: ...

    def stop(self, why: str) -> None:
        """Fail every request from now on. Those in flight may still end well."""

    def close(self) -> None:
        """Free the connections or the model, once nothing is in flight."""
