"""Reading the body of a successful response. The SDK would take any body for one."""

import math
from typing import Any

import msgspec
from msgspec import Struct

from intel.models.chat import Completion, Cost, Reply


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
    total_tokens: int | None = None
    prompt_tokens_details: _Details | None = None
    completion_tokens_details: _Details | None = None


class _Body(Struct):
    choices: list[_Choice]
    usage: _Usage | None = None
    error: Any = None


def read_completion(body: object) -> Completion | None:
    """None unless `body`, a decoded JSON value, holds a reply of the model."""
    try:
        whole = msgspec.convert(body, _Body)
    except msgspec.ValidationError:
        return None
    choices = [choice for choice in whole.choices if _is_a_reply(choice)]
    if whole.error or not choices:
        return None
    usage = whole.usage or _Usage()
    unlisted = _unlisted_tokens(usage)
    reasoned = bool(
        unlisted
        or (usage.completion_tokens_details or _Details()).reasoning_tokens
        or any(map(_shows_reasoning, choices))
    )
    cost = Cost(
        prompt_tokens=usage.prompt_tokens or 0,
        reused_tokens=(usage.prompt_tokens_details or _Details()).cached_tokens or 0,
        reply_tokens=(usage.completion_tokens or 0) + unlisted,
    )
    return Completion(tuple(_reply(choice, reasoned) for choice in choices), cost, reasoned)


def _is_a_reply(choice: _Choice) -> bool:
    if choice.error or choice.finish_reason == "error":
        return False
    return choice.message is not None or choice.finish_reason == "content_filter"


def _unlisted_tokens(usage: _Usage) -> int:
    """Gemini's thinking is in the total, and nowhere else."""
    if usage.total_tokens is None or usage.prompt_tokens is None:
        return 0
    return max(usage.total_tokens - usage.prompt_tokens - (usage.completion_tokens or 0), 0)


def _shows_reasoning(choice: _Choice) -> bool:
    message = choice.message or _Message()
    text = _text(message)
    came_to_nothing = choice.finish_reason == "length" and not text
    return bool(
        message.reasoning or message.reasoning_content or "think>" in text or came_to_nothing
    )


def _reply(choice: _Choice, reasoned: bool) -> Reply:
    text, ending = _text(choice.message or _Message()), choice.finish_reason
    return Reply(
        text=text,
        cut=ending == "length" or (ending in ("content_filter", "abort") and bool(text)),
        # After reasoning, the first token is not the answer's.
        odds={} if reasoned else _odds(choice),
    )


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
