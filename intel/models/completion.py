"""Reading the body of a successful response. The SDK would take any body for one."""

import math
from typing import Any

import msgspec
from msgspec import Struct

from intel.models.chat import Reply


class _Alternative(Struct):
    token: str
    logprob: float | None = None


class _Token(Struct):
    top_logprobs: list[_Alternative] | None = None


class _Logprobs(Struct):
    content: list[_Token] | None = None


class _Part(Struct):
    text: str = ""


class _Message(Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class _Choice(Struct):
    message: _Message | None = None
    finish_reason: str | None = None
    logprobs: _Logprobs | None = None
    error: Any = None


class _Details(Struct):
    cached_tokens: int | None = None
    reasoning_tokens: int | None = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: _Details | None = None
    completion_tokens_details: _Details | None = None


class _Body(Struct):
    choices: list[_Choice]
    usage: _Usage | None = None
    error: Any = None


class Completion(Struct, frozen=True):
    reply: Reply
    reasoned: bool
    """Some of the token limit went on reasoning, shown or not."""


def read_completion(body: object) -> Completion | None:
    """None unless `body`, a decoded JSON value, holds the model's reply."""
    try:
        whole = msgspec.convert(body, _Body)
        choice = whole.choices[0]
    except (msgspec.ValidationError, IndexError):
        return None
    if whole.error or choice.error or choice.finish_reason == "error":
        return None
    if choice.message is None and choice.finish_reason != "content_filter":
        return None
    message, usage = choice.message or _Message(), whole.usage or _Usage()
    text, cut = _text(message), choice.finish_reason == "length"
    reasoned = bool(
        message.reasoning
        or message.reasoning_content
        or (usage.completion_tokens_details or _Details()).reasoning_tokens
        or "think>" in text
        or (cut and not text)
    )
    reply = Reply(
        text=text,
        cut=cut or (choice.finish_reason == "content_filter" and bool(text)),
        # After reasoning, the first token is not the answer's.
        odds={} if reasoned else _odds(choice),
        prompt_tokens=usage.prompt_tokens or 0,
        reused_tokens=(usage.prompt_tokens_details or _Details()).cached_tokens or 0,
        reply_tokens=usage.completion_tokens or 0,
    )
    return Completion(reply, reasoned)


def _text(message: _Message) -> str:
    content = message.content or message.refusal or ""
    return _encodable(content if isinstance(content, str) else "".join(p.text for p in content))


def _odds(choice: _Choice) -> dict[str, float]:
    tokens = choice.logprobs and choice.logprobs.content
    alternatives = (tokens[0].top_logprobs or []) if tokens else []
    return {
        _encodable(one.token): math.exp(min(one.logprob, 0))
        for one in alternatives
        if one.logprob is not None and not math.isnan(one.logprob)
    }


def _encodable(text: str) -> str:
    """A token limit can cut a character in half."""
    return text.encode(errors="replace").decode()
