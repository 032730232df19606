"""Telling the user about each scene as it ends, and about the run however it does."""

import json
import time

import msgspec

from intel.cli.main import INTERRUPTED, terminate_as_interrupt
from intel.cli.progress import progress
from intel.cli.terminal import emit, say, show
from intel.errors import IntelError
from intel.reports.data import REPORT_FORMAT
from intel.runs import telling
from intel.runs.json_lines import scene_line, summary_line
from intel.runs.parsing import Run
from intel.runs.status import Status, Totals


class ParseReport:
    def __init__(self, run: Run, *, as_json: bool) -> None:
        self._run = run
        self._as_json = as_json
        self._totals = Totals(run.plan.scenes)
        self._lone: Status | None = None

    def to_end(self) -> int:
        """The exit code: the highest of any scene."""
        run, totals, started = self._run, self._totals, time.monotonic()

        def record(status: Status) -> None:
            totals.add(status)
            with listener.aside():
                self._tell_scene(status)

        try:
            asks = bool(run.plan.jobs) and not run.dry_run
            with terminate_as_interrupt(), progress(bar=asks) as listener:
                run.carry_out(record, listener)
        except IntelError as error:
            say(str(error))
            totals.exit_code = max(totals.exit_code, error.exit_code)
        except KeyboardInterrupt:
            totals.interrupted, totals.exit_code = True, INTERRUPTED
        self._sum_up(time.monotonic() - started)
        return totals.exit_code

    def _tell_scene(self, status: Status) -> None:
        if self._as_json:
            _say_problems(status)
            _write_line(scene_line(status))
        elif self._run.plan.batch:
            _say_problems(status)
            show([telling.batch_scene_line(status)])
        else:
            self._lone = status  # its conclusions are shown once the progress bar is gone

    def _sum_up(self, seconds: float) -> None:
        if self._as_json:
            _write_line(summary_line(self._totals, seconds))
        elif self._run.plan.batch:
            show(telling.batch_lines(self._totals, seconds))
        elif self._lone:
            show(telling.lone_scene_lines(self._lone, self._totals, seconds))
            _say_problems(self._lone)


def _write_line(line: object) -> None:
    emit(f"{json.dumps({'format': REPORT_FORMAT} | msgspec.to_builtins(line))}\n".encode())


def _say_problems(status: Status) -> None:
    for problem in telling.problems(status):
        say(problem)
