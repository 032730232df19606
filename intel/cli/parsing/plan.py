"""From the command line to jobs, with every input and output checked and nothing asked."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.cli.parsing.job import Job
from intel.cli.parsing.outputs import Outputs, id_problem
from intel.cli.parsing.overrides import Overrides
from intel.cli.parsing.sources import Source, is_batch, sources_in
from intel.cli.parsing.status import Status
from intel.errors import IntelError
from intel.files.document import Document
from intel.graph.file import SUFFIX
from intel.graph.ids import slug
from intel.graph.scene import Limits, Scene, scene_from
from intel.interrogation.loop import check_budget
from intel.models.provider import ModelOptions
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
    paths: list[Path], overrides: Overrides, output: str | None, options: ModelOptions, force: bool
) -> Plan:
    """A bad scene is left out of the plan. A bad output refuses all of it."""
    refusals = []
    try:
        plan = Plan(is_batch(paths))
        planner = _Planner(overrides, output, plan.batch)
        jobs = []
        for source in _sources(paths, overrides):
            if problem := source.id is not None and id_problem(source.id):
                refusals.append(f"{source.place}: {problem}")
                continue
            try:
                jobs.append(planner.job(source))
            except IntelError as error:
                plan.bad.append(Status.failed(source.place, error))
        outputs = Outputs({*planner.inputs, Path(options.model or "")}, options.identify(), force)
    except OSError as error:
        raise IntelError(f"{error.filename}: {error.strerror}.") from error
    for job in jobs:
        try:
            (plan.jobs if outputs.claim(job) else plan.up_to_date).append(job)
        except IntelError as error:
            refusals.append(str(error))
    if refusals:
        messages = [*(str(status.message) for status in plan.bad), *refusals]
        raise IntelError("\n".join(dict.fromkeys(messages)))
    return plan


def _sources(paths: list[Path], overrides: Overrides) -> Iterable[Source]:
    if bool(paths) == ("scene" in overrides.keys):
        raise IntelError("Give either scene files, or --scene and --goal.")
    if paths:
        return sources_in(paths)
    if "goal" not in overrides.keys:
        raise IntelError('--scene needs a question, such as --goal "What can go wrong?".')
    return [Source(Document("--scene", {}, dict))]


class _Planner:
    def __init__(self, overrides: Overrides, output: str | None, batch: bool) -> None:
        self._overrides = overrides
        self._output = None if output is None else Path(output)
        self._to_folder = batch or not output or output.endswith(("/", os.sep))
        self._load_alphabet = cache(load_alphabet)
        self.inputs: set[Path] = set()

    def job(self, source: Source) -> Job:
        home = source.file.parent if source.file else Path()
        self.inputs.update(filter(None, [source.file]))
        if isinstance(source.content, IntelError):
            raise source.content
        written = scene_from(self._overrides.over(source.content))
        base = Path() if "alphabet" in self._overrides.keys else home
        alphabet_file = find_alphabet(written.alphabet, base)
        self.inputs.add(alphabet_file)
        alphabet = self._load_alphabet(alphabet_file)
        scene = written.scene_under(alphabet)
        self._check_budget(scene, written.settings)
        return Job(source.place, scene, alphabet, written.settings, self._path(source, scene, home))

    def _check_budget(self, scene: Scene, limits: Limits) -> None:
        try:
            check_budget(scene, limits)
        except IntelError as error:
            setting = "--budget" if "budget" in self._overrides.limits else "settings.budget"
            raise IntelError(f"{setting}: {error}") from error

    def _path(self, source: Source, scene: Scene, home: Path) -> Path:
        if self._output and not (self._to_folder or self._output.is_dir()):
            return self._output
        text = f"{slug(scene.scene)}-{digest([scene.scene, scene.goal], 6)}"
        name = source.id or source.stem or text
        return (self._output / source.subfolder if self._output else home) / (name + SUFFIX)
