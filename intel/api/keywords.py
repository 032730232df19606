"""The keywords of the calls that ask a model. Each is an option of the command, too."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from intel.alphabet.model import Direction
from intel.api.graphs import StrPath
from intel.findings import nearest

if TYPE_CHECKING:
    from intel.api.model import AnyModel


class ModelKeywords(TypedDict, total=False):
    base_url: str | None
    runtime: Literal["openvino", "llama.cpp"] | None
    concurrency: int | None
    cache_dir: StrPath | None
    timeout: float | None
    max_tokens: int | None
    offline: bool | None
    rpm: float | None


class SceneKeywords(TypedDict, total=False):
    """They win over a scene file."""

    scene: StrPath | None
    goal: str | None
    alphabet: StrPath | None
    direction: Direction | None
    participants: Sequence[str] | None
    facts: Sequence[str] | None
    ruled_out: Sequence[str] | None
    subject: Sequence[str] | None
    start: Sequence[str] | None


class RunKeywords(ModelKeywords, total=False):
    model: AnyModel
    budget: int | None
    depth: int | None
    threshold: float | None
    dry_rounds: int | None
    output: StrPath | None
    force: bool


class ParseKeywords(SceneKeywords, RunKeywords, total=False):
    from_: StrPath | None


class BatchKeywords(ParseKeywords, total=False):
    total_budget: int | None
    dry_run: bool
    scheduler: str | None


class RefineKeywords(RunKeywords, total=False):
    observe: StrPath | Iterable[StrPath] | None
    column: Mapping[str, str] | None
    prune: bool
    dry_run: bool


def check_keywords(given: Iterable[str], kind: Any) -> None:
    for name in given:
        if name not in (known := kind.__optional_keys__):
            raise TypeError(f"Unexpected keyword `{name}`.{nearest(name, known)}")
