"""What the caller says about scenes. It wins over every scene file and row."""

import math
import re
from dataclasses import dataclass, replace
from typing import Any

from intel.errors import IntelError, InvalidFileError
from intel.files.document import Document
from intel.graph.scene import scene_from

_KEY = re.compile(r"^`(?:settings\.)?(\w+)`")


@dataclass(frozen=True)
class Overrides:
    keys: dict[str, Any]
    limits: dict[str, Any]

    @classmethod
    def checked(cls, keys: dict[str, Any], limits: dict[str, Any]) -> Overrides:
        """The values that were given, which is those that are not None."""
        overrides = cls(_given(keys), _given(limits))
        for key, value in (overrides.keys | overrides.limits).items():
            if isinstance(value, float) and not math.isfinite(value):
                raise IntelError(f"{_flag(key)} must be a number.")
            if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
                raise IntelError(f"{_flag(key)} is not text in this locale. Use a UTF-8 file.")
        try:
            scene_from(overrides.over(Document("", {"scene": "any", "goal": "any"}, dict)))
        except InvalidFileError as error:
            lines = (_KEY.sub(lambda key: _flag(key[1]), one.message) for one in error.findings)
            raise IntelError("\n".join(lines)) from error
        return overrides

    def over(self, document: Document) -> Document:
        if not isinstance(document.data, dict):
            return document
        data = document.data | self.keys
        if isinstance(settings := data.get("settings", {}), dict):
            data["settings"] = settings | self.limits
        return replace(document, data=data)


def _given(flags: dict[str, Any]) -> dict[str, Any]:
    given = {key: value for key, value in flags.items() if value is not None}
    return given | {key: list(one) for key, one in given.items() if isinstance(one, tuple)}


def _flag(key: str) -> str:
    return f"--{key.replace('_', '-')}"
