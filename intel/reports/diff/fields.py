"""Where two values differ, and how to say so."""

from collections.abc import Iterator
from typing import Any

import msgspec

from intel.reports.diff.model import Fields

_LONGEST_VALUE = 300
_KEPT_BEFORE_A_DIFFERENCE = 60


def differences(old: object, new: object) -> Fields:
    """By dotted key, through any depth of records."""
    pair = msgspec.json.decode(msgspec.json.encode([old, new]))
    return dict(_differences(*pair, prefix=""))


def _differences(old: Any, new: Any, *, prefix: str) -> Iterator[tuple[str, tuple[Any, Any]]]:
    for key in sorted(old.keys() | new.keys()):
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _differences(before, after, prefix=f"{prefix}{key}.")
        elif before != after:
            yield prefix + key, (before, after)


def told(fields: Fields) -> str:
    return "; ".join(f"{key}: {_told(*values)}" for key, values in fields.items())


def written(value: Any) -> str:
    return "none" if value is None else msgspec.json.encode(value).decode()


def _told(old: Any, new: Any) -> str:
    if isinstance(old, list) and isinstance(new, list):
        before, after = (dict.fromkeys(map(written, items)) for items in (old, new))
        signed = [f"+{item}" for item in after if item not in before]
        signed += [f"-{item}" for item in before if item not in after]
        if signed:
            return _cut(", ".join(signed))
    was, now = written(old), written(new)
    if max(len(was), len(now)) > _LONGEST_VALUE:
        same = next((n for n, (a, b) in enumerate(zip(was, now, strict=False)) if a != b), 0)
        if (skipped := same - _KEPT_BEFORE_A_DIFFERENCE) > 0:
            was, now = f"...{was[skipped:]}", f"...{now[skipped:]}"
    return f"{_cut(was)} -> {_cut(now)}"


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
