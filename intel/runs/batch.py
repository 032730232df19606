"""Feeding jobs to workers within the total budget, and writing each graph as it comes back."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait

from intel.errors import IntelError
from intel.graph.model import Graph
from intel.models.chat import Cost, TokenLimits
from intel.models.faults import SceneError
from intel.runs.job import Attempt, Job
from intel.runs.outputs import save
from intel.runs.status import State, Status
from intel.runs.workers import Workers


class Batch:
    def __init__(self, jobs: Iterable[Job], total_budget: float) -> None:
        self._waiting = deque(jobs)
        self._left = total_budget
        self._running: dict[Future[Attempt], Job] = {}
        self.failure: IntelError | None = None
        """What stopped the batch, because it would fail every scene."""

    def rehearse(self, limits: TokenLimits) -> Iterator[Status]:
        """What would happen if every scene spent its whole budget."""
        for job in self._waiting:
            if job.limits.budget <= self._left:
                self._left -= job.limits.budget
                yield Status(
                    job.place,
                    State.PLANNED,
                    job.output,
                    reason=job.reason,
                    budget=job.limits.budget,
                    reply_tokens=job.most_reply_tokens(limits),
                )
            else:
                yield self._skipped(job)

    def run(self, workers: Workers) -> Iterator[Status]:
        while self._running or (self._waiting and not self.failure):
            yield from self._start(workers)
            # On Windows, Ctrl-C cannot end a wait that has no timeout.
            done, _ = wait(self._running, timeout=1, return_when=FIRST_COMPLETED)
            for future in done:
                yield self._finish(self._running.pop(future), future)

    def _start(self, workers: Workers) -> Iterator[Status]:
        while self._waiting and len(self._running) < workers.size and not self.failure:
            if self._waiting[0].limits.budget <= self._left:
                job = self._waiting.popleft()
                self._left -= job.limits.budget
                self._running[workers.executor.submit(workers.do, job.work)] = job
            elif self._running:
                return  # they may hand back enough of their budgets
            else:
                yield self._skipped(self._waiting.popleft())

    def _finish(self, job: Job, future: Future[Attempt]) -> Status:
        try:
            attempt = future.result()
        except CancelledError:
            attempt = Attempt(IntelError("--scheduler: The connection was lost."))
        except Exception as error:  # such as a scene that kills every worker it is given to
            message = f"The job broke: {error!r}"
            return Status(job.place, State.FAILED, job.output, 2, message, error=error)
        self._left += job.limits.budget - attempt.cost.asked
        if isinstance(attempt.result, SceneError):
            return Status.failed(job.place, attempt.result, job.output, attempt.cost)
        if isinstance(attempt.result, IntelError):
            self.failure = self.failure or attempt.result
            return Status(
                job.place, State.STOPPED, job.output, self.failure.exit_code, cost=attempt.cost
            )
        return _written(job, attempt.result, attempt.cost)

    def _skipped(self, job: Job) -> Status:
        message = f"Its budget is {job.limits.budget}, and {self._left} of --total-budget is left."
        return Status(job.place, State.SKIPPED, job.output, 1, message)


def _written(job: Job, graph: Graph, cost: Cost) -> Status:
    try:
        graph = save(job, graph)
    except IntelError as error:
        return Status.failed(job.place, error, job.output, cost)
    exit_code = 1 if graph.errors else 0
    message = (
        f"The graph that was there did not load. It is kept as {job.copy}." if job.copy else None
    )
    return Status(job.place, State.WRITTEN, job.output, exit_code, message, cost=cost, graph=graph)
