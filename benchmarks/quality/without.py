"""python -m benchmarks.quality.without CHANGE GRAPHS ARGUMENT...: `intel` with one thing changed.

A question that the scene's graph in GRAPHS has asked gets the same replies, whatever its context
now is. So a difference comes from the change, and not from new dice. With --offline, any other
question gets "None" or Yes, which adds nothing and drops nothing.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any
from unittest.mock import patch

from msgspec.structs import replace

from benchmarks.quality.bench import Bench, Labels, Row
from intel.cli.main import main
from intel.graph.file import load_graph
from intel.graph.model import Graph, Question
from intel.interrogation.asking.examiner import seed_of
from intel.interrogation.asking.replies import replies_of
from intel.interrogation.loop import Interrogation
from intel.models.chat import Reply, Request, Sampler, Samples

Withheld = Callable[[Graph, Question], bool]


def _of_kind(kind: str) -> Withheld:
    def withheld(graph: Graph, asked: Question) -> bool:
        operator = graph.alphabet.operators.get(asked.operator)
        return bool(operator and operator.kind == kind)

    return withheld


def _of_evidence(_: Graph, asked: Question) -> bool:
    return asked.angle in ("support", "contradiction") or asked.operator == "suggest"


WITHHELD: dict[str, Withheld] = {
    "lift": _of_kind("lift"),
    "interaction": _of_kind("interact"),
    "evidence": _of_evidence,
}
"""The model says "None" or No to these."""
SWITCHES = ("completeness", *WITHHELD, "gradient", "samples")
"""The last leaves one reply to a question, and no odds, as a plain server gives."""
NO_GRADIENT = patch(
    "intel.interrogation.choosing.offers.pulls",
    lambda _, __, paths, *___: dict.fromkeys(paths.support, 1),
)


class Silent:
    def ask(self, request: Request, budget: int = 1) -> Samples:
        return Samples((Reply("Yes" if request.closed else "None"),), 1)


class Replay:
    def __init__(self, graph: Graph, model: Sampler, change: str) -> None:
        self._graph, self._model, self._change = graph, model, change
        self._recorded = {seed_of(asked.id): asked for asked in graph.questions}

    def ask(self, request: Request, budget: int = 1) -> Samples:
        if self._change != "samples":
            return self._answer(request, budget)
        first = self._answer(replace(request, samples=1), budget).replies[0]
        return Samples((Reply(first.text, first.cut),), 1)

    def _answer(self, request: Request, budget: int) -> Samples:
        asked, withheld = self._recorded.get(request.seed), WITHHELD.get(self._change)
        if self._change == "completeness" and request.follows:
            return Samples((Reply("None"),), 1)
        if not asked:
            return self._model.ask(request, budget)
        if withheld and withheld(self._graph, asked):
            return Samples((Reply("No" if request.closed else "None"),), 1)
        return Samples(tuple(replies_of(asked)), 1)


def each(bench: Bench, cases: Sequence[Row], switches: Sequence[str]) -> dict[str, Labels]:
    """The answers of `intel` as it is, and with each of these mechanisms off in turn."""
    as_it_is = {"intel": bench.parse(cases)}
    return as_it_is | {f"no-{switch}": parse(bench, cases, switch) for switch in switches}


def parse(bench: Bench, cases: Sequence[Row], switch: str) -> Labels:
    """The cases, which have been parsed as they are, with one mechanism off."""
    command = [sys.executable, "-m", __name__, switch, str(bench.folder / "intel")]
    return bench.parse(cases, f"no-{switch}", command)


def replaying(change: str, folder: Path, *, offline: bool) -> Any:
    graphs = {(one.scene.scene, one.scene.goal): one for one in map(load_graph, folder.iterdir())}
    begin = Interrogation.begin

    def replayed(scene: Any, alphabet: Any, settings: Any, model: Sampler, *rest: Any) -> Any:
        replay = Replay(graphs[scene.scene, scene.goal], Silent() if offline else model, change)
        return begin(scene, alphabet, settings, replay, *rest)

    return patch.object(Interrogation, "begin", replayed)


if __name__ == "__main__":
    change, graphs = sys.argv.pop(1), Path(sys.argv.pop(1))
    replay = replaying(change, graphs, offline="--offline" in sys.argv)
    with replay, NO_GRADIENT if change == "gradient" else nullcontext():
        main()
