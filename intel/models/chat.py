"""What the interrogation needs of a model."""

from typing import Literal, Protocol

from msgspec import Struct


class Message(Struct, frozen=True):
    role: Literal["system", "user", "assistant"]
    content: str


class Request(Struct, frozen=True):
    messages: tuple[Message, ...]
    temperature: float
    seed: int
    closed: bool = False
    """One word is expected, and the odds of its alternatives are wanted."""


class Reply(Struct, frozen=True):
    text: str
    cut: bool = False
    """The token limit ended it."""
    odds: dict[str, float] = {}
    """For a closed request, the probability of each likely first token, if the server tells."""
    prompt_tokens: int = 0
    reused_tokens: int = 0
    reply_tokens: int = 0

    @property
    def answer(self) -> str:
        """The text without any reasoning; some servers leave only its closing tag."""
        return self.text.rpartition("</think>")[2].partition("<think>")[0]


class Model(Protocol):
    def ask(self, request: Request) -> Reply: ...
