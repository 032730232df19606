"""Naming the model of a call, and keeping one loaded over many."""

from collections.abc import Mapping
from typing import Any, Self, Unpack

from intel.api.graphs import StrPath
from intel.api.keywords import ModelKeywords, check_keywords
from intel.errors import IntelError
from intel.models.connection import Connection
from intel.models.options import ModelOptions
from intel.models.own import Responder


class Model:
    """A model that is loaded at its first question, and stays so until it is closed."""

    def __init__(
        self, model: StrPath | Responder | None = None, **keywords: Unpack[ModelKeywords]
    ) -> None:
        check_keywords(keywords, ModelKeywords)
        self.options = ModelOptions.of({"model": model, **keywords})
        self.connection = Connection(self.options.rpm)
        self.is_named = model is not None

    def close(self) -> None:
        self.connection.stop()
        self.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


AnyModel = Model | StrPath | Responder | None


def chosen(keywords: Mapping[str, Any]) -> tuple[ModelOptions, Connection | None]:
    """The options of a call, and the connection if that is to outlast it."""
    if not isinstance(model := keywords.get("model"), Model):
        return ModelOptions.of(keywords), None
    for name in ModelKeywords.__annotations__:
        if keywords.get(name) is not None:
            raise IntelError(f"Give `{name}` to intel.Model(), and not beside it.")
    return model.options, model.connection
