"""One line of progress on stderr: a bar on a terminal, an occasional line in a log."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from intel.cli.terminal import say
from intel.progress import Progress
from intel.text import one_line

if TYPE_CHECKING:
    import rich.progress

_SECONDS_BETWEEN_WARNINGS = 30


class Log:
    """Writes a line at each quarter of the way."""

    def __init__(self) -> None:
        self._stage: tuple[int, int] | None = None
        self._quiet_until: dict[str, float] = {}

    def __call__(self, event: Progress) -> None:
        if event.kind in ("frame", "notice"):
            say(event.text)
        elif event.kind == "warning":
            self._warn(event.text)
        else:
            self._advance(event.text, event.done, event.total)

    def _advance(self, doing: str, done: int, total: int) -> None:
        if total and self._stage != (stage := (total, 4 * done // total)):
            self._stage = stage
            say(f"{done}/{total} {one_line(doing)}")

    def _warn(self, message: str) -> None:
        """Every thread meets a server's trouble, so most messages that begin alike are dropped."""
        kind = message.partition(":")[0]
        if time.monotonic() >= self._quiet_until.get(kind, 0):
            self._quiet_until[kind] = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
            say(message)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Make way for results."""
        yield


class Bar(Log):
    def __init__(self, bar: rich.progress.Progress) -> None:
        super().__init__()
        self._bar = bar
        self._task = bar.add_task("Starting", count="")

    def _advance(self, doing: str, done: int, total: int) -> None:
        count = f"{done}/{total}" if total else ""
        # Rich stops the clock of a task that is complete, and this one has several stages.
        share = min(done / total, 0.999) if total else 0
        self._bar.update(
            self._task, description=one_line(doing), completed=share, total=1, count=count
        )

    @contextmanager
    def aside(self) -> Iterator[None]:
        self._bar.stop()
        yield
        self._bar.start()


@contextmanager
def progress(*, bar: bool = True) -> Iterator[Log]:
    if not (bar and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"):
        yield Log()
        return
    from rich.console import Console  # slow to import, and only a terminal needs it
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
    from rich.table import Column

    rest_of_line = Column(ratio=1, no_wrap=True, overflow="ellipsis")
    with Progress(
        TimeElapsedColumn(),
        BarColumn(bar_width=20),
        TextColumn("{task.fields[count]}"),
        TextColumn("{task.description}", markup=False, table_column=rest_of_line),
        console=Console(stderr=True),
        expand=True,
        transient=True,
        redirect_stdout=False,  # results that go to a pipe must stay there
        refresh_per_second=2,
    ) as display:
        yield Bar(display)
