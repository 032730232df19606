"""What went wrong with a request, told from the status and the words of the response."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from typing import Any

from intel.errors import ModelError
from intel.models.endpoint import KEY_VARIABLE

_NO_MONEY = r"insufficient_quota|credit[ _]balance|spend_limit|billing_not_active"
_TOO_LONG = (
    r"context[ _](?:length|size|window)|maximum model length|prompt is too long|tokens\W* is too"
)
_CROWDED = r"context size has been exceeded"
_LOADING = r"loading model|model is (?:currently |still )?loading"
_FILTERED = r"content_filter|content_policy|invalid_prompt"
_BLOCKED = r"moderation|guardrail|request blocked|refusal"
_LIMIT_TOO_LOW = r"output limit was reached|tokens\W.*below minimum"
TOO_LONG_ADVICE = "Shorten the scene, lower --max-tokens or widen the model's window."


class SceneError(ModelError):
    """The model could not be used for this scene; it may still serve others."""


class Kind(Enum):
    PASSING = auto()
    """Worth sending again as it is."""
    UNREACHABLE = auto()
    LOADING = auto()
    CROWDED = auto()
    """The requests in flight have filled a memory that they share."""
    REJECTED = auto()
    """Perhaps for one field, which can be left out."""
    FILTERED = auto()
    LIMIT_TOO_LOW = auto()
    TOO_LONG = auto()
    FINAL = auto()


@dataclass(frozen=True)
class Fault:
    kind: Kind
    cause: str
    advice: str = ""
    wait: float = 0
    """The seconds that the server asked for."""


def fault_in(status: int, headers: Mapping[str, str], body: Any) -> Fault:
    """`body` is the decoded JSON of a response that holds no reply, or None if it is not JSON."""
    error = _error_in(body)
    if status == 200 and str(error.get("code")).isdecimal():
        status = int(error["code"])  # a gateway that had already sent its 200
    said = _said(error)
    cause = f"HTTP {status}, {said or 'with no chat completion'}"
    words = " ".join([*_codes(error), said]).lower()
    kind, advice = _named_in(words, status) or _told_by(status, words)
    return Fault(kind, cause, advice, _retry_after(headers))


def too_long(prompt: int, window: int) -> str:
    return f"the prompt has {prompt} tokens, and the model's context window holds {window}"


def _named_in(words: str, status: int) -> tuple[Kind, str] | None:
    """Servers give these causes under all sorts of statuses."""
    if status == 402 or re.search(_NO_MONEY, words):
        return Kind.FINAL, "The account is out of credit or quota."
    if status >= 500 and re.search(_CROWDED, words):
        return Kind.CROWDED, TOO_LONG_ADVICE
    if status >= 500 and re.search(_LOADING, words):
        return Kind.LOADING, "Wait until the server has loaded its model, or raise --timeout."
    if status == 413 or (status != 429 and re.search(_TOO_LONG, words)):
        return Kind.TOO_LONG, TOO_LONG_ADVICE
    if re.search(_FILTERED, words) or (status in (400, 403) and re.search(_BLOCKED, words)):
        return Kind.FILTERED, ""
    return None


def _told_by(status: int, words: str) -> tuple[Kind, str]:
    if status in (408, 409, 429) or status >= 500:
        return Kind.PASSING, "Try again later, or lower --concurrency or --rpm."
    if status < 400:
        kind = Kind.PASSING if status < 300 else Kind.FINAL
        return kind, "Check that --base-url is the API's own address; most end with /v1."
    if re.search(_LIMIT_TOO_LOW, words):
        return Kind.LIMIT_TOO_LOW, ""
    # OpenAI refuses logprobs with a 403.
    if status in (400, 422) or (status == 403 and "logprobs" in words):
        return Kind.REJECTED, "Check --model and --base-url."
    if status in (401, 403):
        return Kind.FINAL, f"Check the key in {KEY_VARIABLE}, and that it may use this model."
    return Kind.FINAL, "Check --model, and --base-url: most end with /v1."


def _error_in(body: Any) -> dict[str, Any]:
    """Servers put the error at the top, under `error`, in a choice or in a list of one."""
    match body:
        case [inner] | {"choices": [{"error": inner}]}:
            return _error_in(inner)
        case {"error": inner} | {"detail": inner} if inner:
            return inner if isinstance(inner, dict) else {"message": inner}
        case dict():
            return body
        case str():
            return {"message": body}
    return {}


def _codes(error: dict[str, Any]) -> list[str]:
    details = error.get("metadata")
    details = details if isinstance(details, dict) else {}
    codes = [error.get("type"), error.get("code"), details.get("error_type")]
    # OpenRouter's guardrails also cap spending, and then only these figures say so.
    return [*map(str, codes), "spend_limit" if "limit_usd" in details else ""]


def _said(error: dict[str, Any]) -> str:
    said = str(error.get("message") or "")
    match error:
        case {"n_prompt_tokens": size, "n_ctx": window}:
            return too_long(size, window)
        case {"metadata": {"raw": upstream}}:
            return f"{said}: {upstream}"
        case {"param": str(field)} if field not in said:
            return f"{field}: {said}"
    return said


def _retry_after(headers: Mapping[str, str]) -> float:
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return 0
