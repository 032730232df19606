"""What every part of the benchmark shares: the model, the command, and the results kept so far."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.graph.confidence import BestPaths
from intel.graph.file import load_graph
from intel.graph.scene import DEFAULT_ALPHABET
from intel.models.cache import CachedModel
from intel.models.provider import ModelOptions, Provider
from intel.models.storage import default_cache_dir

INSTALLED = [str(Path(sys.executable).with_name("intel"))]
Row = dict[str, Any]


@dataclass
class Answer:
    id: str
    labels: list[str]
    """The best first."""
    requests: int
    tokens: int
    """Those the server had to compute: new prompt tokens, and reply tokens."""
    seconds: float


class Bench:
    def __init__(self, folder: Path, budget: str) -> None:
        self.folder = folder
        self.alphabet = load_alphabet(find_alphabet(DEFAULT_ALPHABET, Path()))
        self._budget = budget
        self._providers: dict[int | None, Provider] = {}
        folder.mkdir(parents=True, exist_ok=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for provider in self._providers.values():
            provider.close()

    def model(self, max_tokens: int | None = None) -> CachedModel:
        max_tokens = max_tokens or int(os.environ.get("INTEL_MAX_TOKENS", "0")) or None
        if max_tokens not in self._providers:
            cache = Path(os.environ.get("INTEL_CACHE_DIR") or default_cache_dir())
            named = os.environ.get("INTEL_MODEL"), os.environ.get("INTEL_BASE_URL")
            options = ModelOptions(cache, *named, max_tokens=max_tokens)
            self._providers[max_tokens] = Provider(options, lambda *_: None)
        return self._providers[max_tokens].model()

    def kept(self, method: str, case: Row, run: Callable[[], Answer]) -> Answer:
        """The method's answer to the case, from an earlier run if there is one."""
        path = self.folder / f"{method}.jsonl"
        for row in read_rows(path) if path.exists() else ():
            if row["id"] == case["id"]:
                return Answer(**row)
        answer = run()
        with path.open("a", encoding="utf-8") as results:
            print(json.dumps(asdict(answer)), file=results)
        return answer

    def parse(self, case: Row, method: str = "intel", command: Sequence[str] = INSTALLED) -> Answer:
        return self.kept(method, case, lambda: self._run(command, case, self.graph(case, method)))

    def graph(self, case: Row, method: str = "intel") -> Path:
        return self.folder / f"{case['id']}.{method}.graph.json"

    def _run(self, command: Sequence[str], case: Row, output: Path) -> Answer:
        flags = [f"--{key}={case[key]}" for key in ("scene", "goal", "direction") if key in case]
        flags += ["--budget", self._budget, "--format", "json", "--force", "-o", str(output)]
        started = time.monotonic()
        run = subprocess.run([*command, "parse", *flags], capture_output=True, text=True)
        seconds = time.monotonic() - started
        if run.returncode > 1:
            sys.exit(run.stderr)
        cost = json.loads(run.stdout.splitlines()[-1])["cost"]
        graph = load_graph(output)
        paths = BestPaths.of(graph)
        outcomes = graph.alphabet.roles.conclusions
        found = paths.ranked(n.id for n in graph.nodes if n.type in outcomes and not n.given)
        tokens = cost["prompt_tokens"] - cost["reused_tokens"] + cost["reply_tokens"]
        labels = [paths.index.nodes[node].label for node in found]
        return Answer(case["id"], labels, len(graph.questions), tokens, seconds)


def read_rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def mean_cost(answers: Sequence[Answer]) -> str:
    return ", ".join(
        f"{sum(getattr(answer, key) for answer in answers) / len(answers):.0f} {key}"
        for key in ("requests", "tokens", "seconds")
    )
