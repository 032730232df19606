"""What `intel parse` does: from its arguments to a job, and from the job to a graph."""

import math
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from rich.text import Text

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.alphabet.model import Alphabet
from intel.cli.outputs import check_same_settings, check_writable, earlier_graph
from intel.cli.progress import counting, progress
from intel.cli.terminal import say, show
from intel.errors import IntelError
from intel.files.document import Document
from intel.graph.file import SUFFIX, write_graph
from intel.graph.ids import slug
from intel.graph.model import Graph, Settings
from intel.graph.scene import Limits, Scene, load_scene, scene_from
from intel.interrogation.loop import Interrogation, check_budget
from intel.models.cache import Cost
from intel.models.provider import ModelOptions, Provider
from intel.reports.conclusions import conclusion_lines, stop_line
from intel.text import digest, one_line

SHOWN = 10


@dataclass(frozen=True)
class Job:
    scene: Scene
    alphabet: Alphabet
    limits: Limits
    output: Path


def plan_job(
    file: Path | None, flags: dict[str, Any], limits: dict[str, Any], output: Path | None
) -> Job:
    """Flags win over the file; those that are None were not given."""
    flags = {key: value for key, value in flags.items() if value is not None}
    limits = {key: value for key, value in limits.items() if value is not None}
    if (file is None) == ("scene" not in flags):
        raise IntelError("Give either a scene file, or --scene and --goal.")
    if not all(map(math.isfinite, limits.values())):
        raise IntelError("--threshold must be a number from 0 to 1.")
    written = msgspec.json.decode(msgspec.json.encode(load_scene(file))) if file else {}
    merged = written | flags | {"settings": written.get("settings", {}) | limits}
    source = scene_from(Document("The command line", merged, dict))
    base = file.parent if file and "alphabet" not in flags else Path()
    alphabet_file = find_alphabet(source.alphabet, base)
    alphabet = load_alphabet(alphabet_file)
    scene = source.scene_under(alphabet)
    check_budget(scene, source.settings)
    name = file.stem if file else f"{slug(scene.scene)}-{digest([scene.scene, scene.goal], 6)}"
    output = output or (file.parent if file else Path())
    if output.is_dir():
        output /= name + SUFFIX
    check_writable(output, filter(None, (file, alphabet_file)))
    return Job(scene, alphabet, source.settings, output)


def run_job(job: Job, options: ModelOptions, *, force: bool) -> int:
    started = time.monotonic()
    graph = None if force else earlier_graph(job.output, job.scene, job.alphabet)
    with progress() as report:
        provider = Provider(options, report)
        settings = Settings(
            **msgspec.structs.asdict(job.limits), model=provider.name, model_digest=provider.digest
        )
        if graph:
            check_same_settings(job.output, graph, settings)
        if graph and not graph.errors:
            summary = f"{job.output} is up to date."
        else:
            model = provider.model()
            pool = ThreadPoolExecutor(provider.concurrency)
            announce = counting(report, settings.budget)
            try:
                parse = Interrogation(
                    job.scene, job.alphabet, settings, model, pool, announce
                ).run()
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
            provider.close()
            graph = parse.graph
            write_graph(job.output, graph)
            for request in parse.unreadable:
                model.reject(request)
            summary = f"{_cost_line(model.cost, time.monotonic() - started)}\nWrote {job.output}."
    closing = [stop_line(graph), *summary.splitlines()]
    show([*conclusion_lines(graph, SHOWN), *(Text(one_line(line)) for line in closing)])
    _report_errors(job.output, graph)
    return 1 if graph.errors else 0


def _cost_line(cost: Cost, seconds: float) -> str:
    return (
        f"Cost: {cost.asked + cost.cached} questions ({cost.cached} from the cache), "
        f"{cost.prompt_tokens:,} prompt tokens ({cost.reused_tokens:,} reused), "
        f"{cost.reply_tokens:,} reply tokens, {seconds:.1f} s."
    )


def _report_errors(output: Path, graph: Graph) -> None:
    for error in graph.errors:
        place = f"{error.node or 'the scene'}, question {error.question}"
        say(f"{output}: {place}: {error.message} {error.rule.advice} [{error.rule}]")
