"""From what the caller names to jobs, with every input and output checked and nothing asked."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from msgspec import structs

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.alphabet.model import Alphabet
from intel.errors import IntelError
from intel.files.document import Document
from intel.graph.file import SUFFIX, load_graph
from intel.graph.ids import slug
from intel.graph.scene import Limits, Scene, scene_from
from intel.interrogation.loop import check_budget
from intel.interrogation.scene.cues import default_budget
from intel.models.options import ModelOptions
from intel.progress import Listener
from intel.runs.earlier import Earlier, Owners, scene_of
from intel.runs.job import Job
from intel.runs.outputs import Outputs, id_problem
from intel.runs.overrides import Overrides
from intel.runs.sources import Source, is_batch, sources_in
from intel.runs.status import Status
from intel.text import digest


@dataclass
class Plan:
    batch: bool
    jobs: list[Job] = field(default_factory=list)
    up_to_date: list[Job] = field(default_factory=list)
    bad: list[Status] = field(default_factory=list)

    @property
    def scenes(self) -> int:
        return len(self.jobs) + len(self.up_to_date) + len(self.bad)


def make_plan(
    paths: list[Path],
    overrides: Overrides,
    output: str | None,
    options: ModelOptions,
    *,
    force: bool,
    old: Path | None,
    progress: Listener,
    saves: bool = True,
) -> Plan:
    """A bad scene is left out of the plan. A bad output refuses all of it."""
    refusals = []
    try:
        plan = Plan(is_batch(paths))
        planner = _Planner(overrides, output, plan.batch, old)
        jobs = []
        if old and not (paths or "scene" in overrides.keys):
            jobs.append(planner.repeat(old))
        for source in () if jobs else _sources(paths, overrides, progress):
            if problem := source.id is not None and id_problem(source.id):
                refusals.append(f"{source.place}: {problem}")
                continue
            try:
                jobs.append(planner.job(source))
            except IntelError as error:
                plan.bad.append(Status.failed(source.place, error))
        owners = Owners((job.scene for job, _ in jobs), old)
        inputs = {*planner.inputs, Path(options.model or "")}
        outputs = Outputs(inputs, owners, options.identify(), force)
    except OSError as error:
        raise IntelError(f"{error.filename}: {error.strerror}.") from error
    for job, earlier in _with_earlier(jobs, owners, plan):
        try:
            due = outputs.claim(job, earlier) if saves else replace(job, is_saved=False)
            (plan.jobs if due else plan.up_to_date).append(due or job)
        except IntelError as error:
            refusals.append(str(error))
    if refusals:
        messages = [*(str(status.message) for status in plan.bad), *refusals]
        raise IntelError("\n".join(dict.fromkeys(messages)))
    return plan


def _with_earlier(
    jobs: Iterable[tuple[Job, Path]], owners: Owners, plan: Plan
) -> Iterator[tuple[Job, Earlier | None]]:
    """Each job with what `--from` gives it. If that cannot be read, its scene is a bad one."""
    for job, name in jobs:
        try:
            earlier = owners.source_for(job.scene, name)
        except IntelError as error:
            plan.bad.append(Status.failed(job.place, error))
        else:
            yield replace(job, observations=tuple(earlier.observations if earlier else ())), earlier


def _sources(paths: list[Path], overrides: Overrides, progress: Listener) -> Iterable[Source]:
    if bool(paths) == ("scene" in overrides.keys):
        raise IntelError("Give either scene files, or --scene and --goal.")
    if paths:
        return sources_in(paths, progress)
    if "goal" not in overrides.keys:
        raise IntelError('--scene needs a question, such as --goal "What can go wrong?".')
    return [Source(Document("--scene", {}, dict))]


class _Planner:
    def __init__(
        self, overrides: Overrides, output: str | None, batch: bool, old: Path | None
    ) -> None:
        if old and not old.exists():
            raise IntelError(f"--from: There is no {old}.")
        if old and batch and not old.is_dir():
            raise IntelError("--from: A batch needs a folder, with a graph for each scene.")
        self._overrides = overrides
        self._output = None if output is None else Path(output)
        self._to_folder = batch or not output or output.endswith(("/", os.sep))
        self._load_alphabet = cache(load_alphabet)
        self.inputs: set[Path] = set()

    def job(self, source: Source) -> tuple[Job, Path]:
        """The job, and the name of its graph within a folder."""
        home = source.file.parent if source.file else Path()
        self.inputs.update(filter(None, [source.file]))
        if isinstance(source.content, IntelError):
            raise source.content
        written = scene_from(document := self._overrides.over(source.content))
        base = Path() if "alphabet" in self._overrides.keys else home
        alphabet = self._alphabet(written.alphabet, base)
        scene, limits, reason = written.as_scene(), written.settings, None
        if "budget" not in document.data["settings"]:
            budget, reason = default_budget(scene, alphabet)
            limits = structs.replace(limits, budget=budget)
        self._check_budget(scene, limits)
        text = f"{slug(scene.scene)}-{digest([scene.scene, scene.goal], 6)}"
        name = (source.id or source.stem or text) + SUFFIX
        output = self._path(source.subfolder / name, home / name)
        return Job(
            source.place, scene, alphabet, limits, output, reason=reason
        ), source.subfolder / name

    def repeat(self, old: Path) -> tuple[Job, Path]:
        """The job that made a graph, but for what the caller changes."""
        graph = load_graph(old)
        written = scene_from(self._overrides.over(scene_of(graph, old)))
        is_other = "alphabet" in self._overrides.keys
        alphabet = self._alphabet(written.alphabet, Path()) if is_other else graph.alphabet
        if "goal" in self._overrides.keys and "direction" not in self._overrides.keys:
            written = structs.replace(written, direction=None)
        scene, output = written.as_scene(), self._path(Path(old.name), old)
        self._check_budget(scene, written.settings)
        return Job(str(old), scene, alphabet, written.settings, output), old

    def _alphabet(self, reference: str, base: Path) -> Alphabet:
        self.inputs.add(file := find_alphabet(reference, base))
        return self._load_alphabet(file)

    def _check_budget(self, scene: Scene, limits: Limits) -> None:
        try:
            check_budget(scene, limits)
        except IntelError as error:
            setting = "--budget" if "budget" in self._overrides.limits else "settings.budget"
            raise IntelError(f"{setting}: {error}") from error

    def _path(self, in_folder: Path, by_default: Path) -> Path:
        if self._output is None:
            return by_default
        return (
            self._output / in_folder if self._to_folder or self._output.is_dir() else self._output
        )
