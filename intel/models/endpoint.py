"""Where requests go, and keeping the secrets that go with them out of everything else."""

import ipaddress
import os
from base64 import b64encode
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from intel.errors import IntelError

KEY_VARIABLE = "INTEL_API_KEY"
_PUBLIC_PARAMETERS = ("api-version",)
# Shorter text may be a word: local servers take any key, and people give them "none".
_SHORTEST_REAL_KEY = 16


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    key: str | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid or not self.url.isprintable():
            raise IntelError("--base-url must be a URL such as http://localhost:11434/v1.")

    @property
    def origin(self) -> str:
        """All of the URL that a message may show."""
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"

    @property
    def root(self) -> str:
        """The URL without user, password and query, so that a new key keeps the cache."""
        return self.origin + urlsplit(self.url).path.rstrip("/").removesuffix("/chat/completions")

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query))

    @property
    def login(self) -> tuple[str, str] | None:
        parts = urlsplit(self.url)
        if parts.username is None:
            return None
        return unquote(parts.username), unquote(parts.password or "")

    @property
    def authorization(self) -> str:
        if self.login:
            return f"Basic {b64encode(':'.join(self.login).encode()).decode()}"
        return f"Bearer {self.key or 'none'}"

    @property
    def is_local(self) -> bool:
        host = str(urlsplit(self.url).hostname)
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            return host == "localhost"
        return address.is_loopback or address.is_unspecified

    @property
    def url_secrets(self) -> list[str]:
        values = [value for name, value in self.query.items() if name not in _PUBLIC_PARAMETERS]
        return [secret for secret in (*values, *(self.login or ())) if secret]

    def redact(self, text: str, *, shortest: int = 4) -> str:
        """The text without any secret of this endpoint that the server may have echoed."""
        in_path = (part for part in urlsplit(self.url).path.split("/") if _may_be_key(part))
        secrets = {self.key or "", *self.url_secrets, *in_path}
        for secret in sorted(secrets, key=len, reverse=True):
            if len(secret) >= shortest:
                text = text.replace(secret, "***")
        return text

    def redact_reply(self, text: str) -> str:
        return self.redact(text, shortest=_SHORTEST_REAL_KEY)


def _may_be_key(text: str) -> bool:
    return len(text) >= _SHORTEST_REAL_KEY


def key_from_environment() -> str | None:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise IntelError(f"{KEY_VARIABLE} holds characters that no key has. Copy the key again.")
    return key or None
