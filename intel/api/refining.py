"""Refining a graph."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Unpack

from msgspec.structs import replace

from intel.api.arguments import check_count
from intel.api.graphs import GraphOrPath, StrPath, as_path
from intel.api.keywords import RefineKeywords, check_keywords
from intel.errors import IntelError
from intel.graph.entries import Entries, Entry, entry_from
from intel.graph.model import Graph, Observation
from intel.progress import Listener, Relay
from intel.runs.overrides import Overrides
from intel.runs.refining import Further, Refined, Refinement

Observed = Mapping[str, Any] | Entry | Observation | StrPath


def refine(
    graph: GraphOrPath,
    observations: Observed | Iterable[Observed] | None = None,
    *,
    progress: Listener | None = None,
    **keywords: Unpack[RefineKeywords],
) -> Graph:
    """A new graph: with the observations taken in, and with `budget` more questions asked.

    It is written only to an `output`, which may be the file that it came from.
    """
    check_keywords(keywords, RefineKeywords)
    return refined(graph, observations, keywords, progress).new


def refined(
    graph: GraphOrPath, observations: object, keywords: Mapping[str, Any], progress: Listener | None
) -> Refined:
    with Relay(progress) as relay:
        return planned(graph, observations, keywords).run(relay)


def planned(graph: GraphOrPath, observations: object, keywords: Mapping[str, Any]) -> Refinement:
    """With its options checked, and nothing done yet."""
    budget, prune, files = (keywords.get(key) for key in ("budget", "prune", "observe"))
    check_count("budget", budget, 0)
    asks = observations is None and files is None and not prune if budget is None else budget > 0
    named = {key: keywords.get(key) for key in ("depth", "threshold", "dry_rounds")}
    if (limits := Overrides.checked({}, named).limits) and not asks:
        raise IntelError("A limit only shapes new questions. Give a --budget too.")
    writes, said = not keywords.get("dry_run"), [*_each(observations), *_each(files)]
    return Refinement(
        graph=graph if isinstance(graph, Graph) else Path(graph),
        observations=[_source(one, number) for number, one in enumerate(said, 1)],
        column=keywords.get("column") or {},
        further=_further(keywords, limits) if asks and writes else None,
        prune=bool(prune),
        output=as_path(keywords.get("output")) if writes else None,
        force=bool(keywords.get("force")),
    )


def _further(keywords: Mapping[str, Any], limits: dict[str, Any]) -> Further:
    # Imported here, since observations alone need no model.
    from intel.api.model import Model, chosen
    from intel.runs.further import FurtherQuestions

    model = keywords.get("model")
    is_named = model.is_named if isinstance(model, Model) else model is not None
    return FurtherQuestions(keywords.get("budget"), limits, *chosen(keywords), any_model=is_named)


def _each(given: object) -> list[object]:
    if isinstance(given, Iterable) and not isinstance(given, str | Mapping):
        return list(given)
    return [] if given is None else [given]


def _source(given: object, number: int) -> Path | Entries:
    match given:
        case Entries():
            return given
        case str() | os.PathLike():
            return Path(given)
        case Observation(adds=False):  # its sketch is made anew, from this graph
            given = replace(given, node=None, edge=None)
        case Mapping():
            given = dict(given)
    return entry_from(given, f"observation {number}")
