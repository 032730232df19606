"""Parsing scenes."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack, cast

from intel.api.arguments import check_count
from intel.api.graphs import StrPath, as_path, load
from intel.api.keywords import BatchKeywords, ParseKeywords, SceneKeywords, check_keywords
from intel.api.model import chosen
from intel.errors import IntelError
from intel.graph.model import Graph
from intel.graph.scene import Limits
from intel.progress import Listener, Relay
from intel.runs.overrides import Overrides
from intel.runs.parsing import Run
from intel.runs.plan import make_plan
from intel.runs.sources import is_batch
from intel.runs.status import Status


def parse(
    file: StrPath | None = None,
    *,
    progress: Listener | None = None,
    **keywords: Unpack[ParseKeywords],
) -> Graph:
    """The graph of a scene file, or of `scene` and `goal`. It is written only to an `output`."""
    check_keywords(keywords, ParseKeywords)
    if file is None and isinstance(scene := keywords.get("scene"), os.PathLike):
        file, keywords["scene"] = scene, None
    return parse_one(file, keywords, progress, saves=keywords.get("output") is not None)[0]


def parse_all(
    paths: StrPath | Iterable[StrPath],
    *,
    progress: Listener | None = None,
    **keywords: Unpack[BatchKeywords],
) -> list[Status]:
    """Write a graph for each scene in these files, folders and tables, as the command does."""
    check_keywords(keywords, BatchKeywords)
    named = [Path(paths)] if isinstance(paths, str | os.PathLike) else list(map(Path, paths))
    ended: list[Status] = []
    with Relay(progress) as relay:
        run = planned(named, keywords, relay)
        run.carry_out(lambda status: ended.append(replace(status, graph=None)), relay)
    return ended


def parse_one(
    file: StrPath | None, keywords: Mapping[str, Any], progress: Listener | None, *, saves: bool
) -> tuple[Graph, Path]:
    paths = [] if file is None else [Path(file)]
    if is_batch(paths):
        raise IntelError(f"{file}: This holds many scenes. Name one, or parse them as a batch.")
    ended: list[Status] = []
    with Relay(progress) as relay:
        planned(paths, keywords, relay, saves=saves).carry_out(ended.append, relay)
    (status,) = ended
    if status.error:
        raise status.error
    output = cast(Path, status.output)
    return status.graph or load(output), output


def planned(
    paths: list[Path], keywords: Mapping[str, Any], progress: Listener, *, saves: bool = True
) -> Run:
    """With every input and output checked, and nothing asked yet."""
    given = {key: os.fspath(v) if isinstance(v, os.PathLike) else v for key, v in keywords.items()}
    check_count("total_budget", given.get("total_budget"))
    overrides = Overrides.checked(
        {key: given.get(key) for key in SceneKeywords.__annotations__},
        {key: given.get(key) for key in Limits.__struct_fields__},
    )
    options, kept = chosen(given)
    options = replace(options, remote=bool(given.get("scheduler")))
    force, old = bool(given.get("force")), as_path(given.get("from_"))
    plan = make_plan(
        paths,
        overrides,
        given.get("output"),
        options,
        force=force,
        old=old,
        progress=progress,
        saves=saves,
    )
    return Run(
        plan=plan,
        options=options,
        kept=kept,
        total_budget=given.get("total_budget"),
        scheduler=given.get("scheduler"),
        dry_run=bool(given.get("dry_run")),
    )
