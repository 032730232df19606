"""Carrying out a plan, with one progress bar, and a summary however it ends."""

import itertools
import math
import time
from contextlib import AbstractContextManager
from dataclasses import dataclass

from intel.cli.main import INTERRUPTED, terminate_as_interrupt
from intel.cli.parsing.batch import Batch
from intel.cli.parsing.cluster import cluster_crew
from intel.cli.parsing.crew import Crew, local_crew
from intel.cli.parsing.plan import Plan
from intel.cli.parsing.reporters import BatchReporter, JsonReporter, Reporter, SceneReporter
from intel.cli.parsing.status import State, Status, Tally
from intel.cli.progress import Log, progress
from intel.cli.terminal import say
from intel.errors import IntelError
from intel.graph.model import Graph
from intel.models.provider import ModelOptions, Provider
from intel.reports.framing import frame_line


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    dry_run: bool = False
    total_budget: int | None = None
    scheduler: str | None = None
    json: bool = False


class Run:
    def __init__(self, plan: Plan, model: ModelOptions, options: RunOptions) -> None:
        self._plan = plan
        self._model = model
        self._options = options
        self._tally = Tally(plan.scenes)
        self._batch = Batch(plan.jobs, options.total_budget or math.inf)
        text: Reporter = BatchReporter() if plan.batch else SceneReporter()
        self._reporter = JsonReporter() if options.json else text

    def to_end(self) -> int:
        """The exit code: the highest of any scene."""
        started = time.monotonic()
        try:
            with terminate_as_interrupt():
                self._run()
        except IntelError as error:
            say(str(error))
            self._tally.exit_code = max(self._tally.exit_code, error.exit_code)
        except KeyboardInterrupt:
            self._tally.interrupted, self._tally.exit_code = True, INTERRUPTED
        self._reporter.summary(self._tally, time.monotonic() - started)
        return self._tally.exit_code

    def _run(self) -> None:
        for status in self._plan.bad:
            self._record(status)
        for job in self._plan.up_to_date:
            self._record(Status(job.place, State.UP_TO_DATE, job.output))
        if self._options.dry_run:
            for status in self._batch.rehearse(self._model.token_limits):
                self._record(status)
        elif self._plan.jobs:
            with progress() as report, self._crew(report) as crew:
                self._show_scenes(report)
                for status in self._batch.run(crew):
                    with report.aside():
                        self._record(status)
                    self._show_scenes(report)
            if self._batch.failure:
                raise self._batch.failure

    def _crew(self, report: Log) -> AbstractContextManager[Crew]:
        if self._options.scheduler:
            return cluster_crew(self._options.scheduler, self._model, len(self._plan.jobs))
        numbers = itertools.count(1)

        def announce(question: str) -> None:
            if self._plan.batch:
                self._show_scenes(report, f", {next(numbers):,} questions")
            else:
                report(question, next(numbers), self._plan.jobs[0].limits.budget)

        def framed(graph: Graph) -> None:
            if not self._plan.batch:
                report.warn(frame_line(graph))

        return local_crew(Provider(self._model, report, report.warn), announce, framed)

    def _show_scenes(self, report: Log, more: str = "") -> None:
        if self._plan.batch and not self._batch.failure:
            report(f"scenes{more}", self._tally.ended, self._tally.scenes)

    def _record(self, status: Status) -> None:
        self._tally.add(status)
        self._reporter.scene(status)
