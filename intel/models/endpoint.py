"""Where requests go, and the limits they are sent with."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    model: str
    key: str | None = field(repr=False)
    timeout: float
    list_tokens: int
    closed_tokens: int

    @property
    def shown(self) -> str:
        return public_url(self.url)


def public_url(url: str) -> str:
    """The URL without the places where a key may hide: user, password and query."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"
