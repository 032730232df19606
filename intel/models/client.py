"""The one client for every server, the embedded one included."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import msgspec
import openai

from intel.errors import ModelError
from intel.models.chat import Reply, Request
from intel.models.endpoint import Endpoint
from intel.text import one_line

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_ALTERNATIVES = 10
_RETRIES = 5


class Client:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        is_local = urlsplit(endpoint.url).hostname in _LOOPBACK
        with _without_openai_variables():
            self._openai = openai.OpenAI(
                base_url=endpoint.url,
                api_key=endpoint.key or "none",
                timeout=endpoint.timeout,
                max_retries=_RETRIES,
                # A proxy or a redirect would take the prompt somewhere the user did not name.
                http_client=openai.DefaultHttpxClient(
                    trust_env=not is_local, follow_redirects=False
                ),
            )

    def send(self, request: Request) -> Reply:
        endpoint = self._endpoint
        limit = endpoint.closed_tokens if request.closed else endpoint.list_tokens
        options: dict[str, Any] = (
            {"logprobs": True, "top_logprobs": _ALTERNATIVES} if request.closed else {}
        )
        try:
            completion = self._openai.chat.completions.create(
                model=endpoint.model,
                messages=msgspec.to_builtins(request.messages),
                temperature=request.temperature,
                seed=request.seed,
                max_tokens=limit,
                **options,
            )
            reply = _reply_from(completion)
        except openai.OpenAIError as error:
            raise self._failure(str(error)) from error
        except (ValueError, TypeError, AttributeError, IndexError) as error:
            raise self._failure("Its answer is not a chat completion.") from error
        if reply.cut and not reply.answer.strip():
            raise ModelError(
                f"The model spent its limit of {limit} tokens before it answered, probably on "
                "reasoning. Raise --max-tokens."
            )
        return reply

    def _failure(self, cause: str) -> ModelError:
        if self._endpoint.key:
            cause = cause.replace(self._endpoint.key, "***")
        return ModelError(f"{self._endpoint.shown} could not be used: {one_line(cause)[:500]}")


def _reply_from(completion: Any) -> Reply:
    choice, usage = completion.choices[0], completion.usage
    tokens = choice.logprobs and choice.logprobs.content
    alternatives = (tokens and tokens[0].top_logprobs) or []
    details = usage and usage.prompt_tokens_details
    return Reply(
        text=(choice.message.content or "").encode(errors="replace").decode(),
        cut=choice.finish_reason == "length",
        odds={one.token: math.exp(one.logprob) for one in alternatives},
        prompt_tokens=usage.prompt_tokens if usage else 0,
        reused_tokens=(details and details.cached_tokens) or 0,
        reply_tokens=usage.completion_tokens if usage else 0,
    )


@contextmanager
def _without_openai_variables() -> Iterator[None]:
    """The SDK would send the keys and headers in them to whatever server it is given."""
    hidden = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith("OPENAI_")}
    try:
        yield
    finally:
        os.environ.update(hidden)
