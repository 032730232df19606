"""One request over HTTP, through the `openai` SDK but with none of its own settings."""

import json
from typing import Any

import httpx2
import openai

from intel import __version__
from intel.errors import ModelError
from intel.models.chat import Completion
from intel.models.completion import read_completion
from intel.models.endpoint import Endpoint
from intel.models.faults import Fault, Kind, fault_in

_CONNECT_SECONDS = 5


class Transport:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self._timeout = timeout
        self._headers = {
            "Accept": "application/json",
            "Authorization": endpoint.authorization,
            "Content-Type": "application/json",
            "User-Agent": f"intel/{__version__}",
        }
        try:
            # A proxy or a redirect would take the prompt somewhere the user did not name.
            http = openai.DefaultHttpxClient(
                trust_env=not endpoint.is_local,
                follow_redirects=False,
                event_hooks={"request": [self._set_headers]},
            )
        except (ValueError, ImportError, OSError) as error:
            raise ModelError(
                "The proxy or certificate variables cannot be used "
                f"({type(error).__name__}). Check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE."
            ) from error
        self._openai = openai.OpenAI(
            base_url=endpoint.root,
            default_query=endpoint.query,
            api_key=endpoint.key or "none",
            timeout=openai.Timeout(timeout, connect=min(timeout, _CONNECT_SECONDS)),
            max_retries=0,
            http_client=http,
        )

    def post(self, body: dict[str, Any]) -> Completion | Fault:
        try:
            response = self._openai.post("/chat/completions", body=body, cast_to=httpx2.Response)
        except openai.APIStatusError as error:
            response = error.response
        except openai.APIConnectionError as error:
            return self._broken(error.__cause__)
        answer = _decoded(response.text)
        completion = read_completion(answer) if response.is_success else None
        return completion or fault_in(response.status_code, response.headers, answer)

    def close(self) -> None:
        self._openai.close()

    def _set_headers(self, request: httpx2.Request) -> None:
        """The SDK would send the keys and headers in its OPENAI_* variables to any server."""
        place = {"Host": request.url.netloc.decode(), "Content-Length": str(len(request.content))}
        request.headers = httpx2.Headers(place | self._headers)

    def _broken(self, error: BaseException | None) -> Fault:
        if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            advice = "Check that the server is running, and --base-url."
            return Fault(Kind.UNREACHABLE, f"no connection ({error})", advice)
        if isinstance(error, httpx2.TimeoutException):
            return Fault(Kind.PASSING, f"no reply in {self._timeout:g} s", "Raise --timeout.")
        return Fault(Kind.PASSING, f"the connection broke ({error})", "Check the server's log.")


def _decoded(text: str) -> Any:
    """The JSON value, else the text unless it is a page. `json` lets -Infinity through."""
    try:
        return json.loads(text)
    except ValueError, RecursionError:
        return None if text.lstrip().startswith(("<", "{")) else text
