"""Carrying out a plan."""

import itertools
import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from intel.models.connection import Connection
from intel.models.options import ModelOptions
from intel.models.provider import Provider
from intel.progress import Listener, Progress
from intel.runs.batch import Batch
from intel.runs.plan import Plan
from intel.runs.status import State, Status
from intel.runs.workers import Workers, local_workers


@dataclass(kw_only=True)
class Run:
    plan: Plan
    options: ModelOptions
    kept: Connection | None = None
    total_budget: int | None = None
    scheduler: str | None = None
    dry_run: bool = False
    _ended: int = 0

    def carry_out(self, record: Callable[[Status], object], progress: Listener) -> None:
        """Records each scene as it ends. Raises what would fail them all."""
        plan = self.plan
        batch = Batch(plan.jobs, self.total_budget or math.inf)
        done = (Status(job.place, State.UP_TO_DATE, job.output) for job in plan.up_to_date)
        rehearsed = batch.rehearse(self.options.token_limits) if self.dry_run else ()
        for status in itertools.chain(plan.bad, done, rehearsed):
            self._ended += 1
            record(status)
        if self.dry_run or not plan.jobs:
            return
        with self._workers(progress) as workers:
            self._count_scenes(progress)
            for status in batch.run(workers):
                self._ended += 1
                record(status)
                if not batch.failure:
                    self._count_scenes(progress)
        if batch.failure:
            raise batch.failure

    def _workers(self, progress: Listener) -> AbstractContextManager[Workers]:
        if self.scheduler:
            from intel.runs.cluster import cluster_workers  # slow to import

            return cluster_workers(self.scheduler, self.options, len(self.plan.jobs))
        numbers = itertools.count(1)

        def as_a_whole(event: Progress) -> None:
            if event.kind == "question":
                self._count_scenes(progress, f", {next(numbers):,} questions")

        provider = Provider(self.options, progress, self.kept)
        return local_workers(provider, as_a_whole if self.plan.batch else progress)

    def _count_scenes(self, progress: Listener, more: str = "") -> None:
        if self.plan.batch:
            progress(Progress("scenes", f"scenes{more}", self._ended, self.plan.scenes))
