"""What every part of the benchmark shares: the model, the command, and what was spent so far.

Every reply is kept in the results folder. Each run works its answers out anew from those, so a
change to the reading, grouping or ranking of replies is scored again without the model.
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from benchmarks.caches import own_cache
from intel.graph.file import SUFFIX, load_graph
from intel.models.chat import Cost
from intel.models.options import ModelOptions
from intel.models.provider import Provider
from intel.reports.explain.explainer import Explainer

INSTALLED = [sys.executable, "-m", "intel"]
SCENE_KEYS = ("id", "scene", "goal", "direction", "alphabet", "facts", "parts", "participants")
MOST_RANKS = 100
Row = dict[str, Any]
Labels = dict[str, list[str]]
"""The answers to each case, best first."""


@dataclass
class Spent:
    """What a method cost until it first finished, over however many runs that took."""

    requests: int = 0
    tokens: int = 0
    """New prompt tokens, and reply tokens."""
    seconds: float = 0
    rounds: int = 0
    finished: bool = False

    def add(self, cost: Cost, seconds: float) -> None:
        if not self.finished:
            self.requests += cost.asked
            self.tokens += cost.prompt_tokens - cost.reused_tokens + cost.reply_tokens
            self.seconds += seconds

    def a_case(self, cases: int) -> str:
        figures = ("requests", "tokens", "seconds")
        return ", ".join(f"{getattr(self, name) / cases:.0f} {name}" for name in figures)


class Bench:
    def __init__(self, folder: Path, budget: str | None, *, offline: bool) -> None:
        self.folder = folder
        self._flags = [*(["--budget", budget] if budget else []), *["--offline"] * offline]
        self.cache = own_cache(folder / "cache")
        options = ModelOptions.of({"cache_dir": self.cache, "offline": offline})
        self.provider = Provider(options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.provider.stop()
        self.provider.close()

    def spent(self, method: str) -> Spent:
        path = self.folder / f"{method}.spent.json"
        return Spent(**json.loads(path.read_bytes())) if path.exists() else Spent()

    @contextmanager
    def spending(self, method: str) -> Iterator[Spent]:
        spent = self.spent(method)
        try:
            yield spent
            spent.finished = True
        finally:
            (self.folder / f"{method}.spent.json").write_text(json.dumps(asdict(spent)))

    def parse(
        self, cases: Sequence[Row], method: str = "intel", command: Sequence[str] = INSTALLED
    ) -> Labels:
        """As one batch. The labels are the conclusions as `intel explain` lists them."""
        scenes = self.folder / "scenes.jsonl"
        write_rows(scenes, [{key: one[key] for key in SCENE_KEYS if key in one} for one in cases])
        flags = ["-o", self.folder / method, "--cache-dir", self.cache, "--force", *self._flags]
        with self.spending(method) as spent:
            cost, started = Cost(), time.monotonic()
            try:
                run = subprocess.run(
                    [*command, "parse", scenes, *flags, "--format", "json"], stdout=subprocess.PIPE
                )
                if run.returncode > 1:
                    sys.exit(run.returncode)
                cost = Cost(**json.loads(run.stdout.splitlines()[-1])["cost"])
            finally:
                spent.add(cost, time.monotonic() - started)
        return {case["id"]: self._shown(case, method) for case in cases}

    def graph(self, case: Row, method: str = "intel") -> Path:
        return self.folder / method / f"{case['id']}{SUFFIX}"

    def _shown(self, case: Row, method: str) -> list[str]:
        ranking = Explainer(load_graph(self.graph(case, method))).ranking(MOST_RANKS)
        return [conclusion.title for conclusion in ranking.conclusions]


def read_rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def write_rows(path: Path, rows: Sequence[Row]) -> Path:
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")
    return path
