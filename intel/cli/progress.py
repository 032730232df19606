"""One line of progress on stderr: a bar on a terminal, an occasional line in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from intel.cli.terminal import say
from intel.text import one_line

Report = Callable[[str, int, int], None]


@contextmanager
def progress() -> Iterator[Report]:
    """A function to tell what is being done, how much is done, and how much there is."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
    from rich.table import Column

    console = Console(stderr=True, soft_wrap=True)
    if not console.is_interactive:
        yield _logger()
        return
    rest_of_line = Column(ratio=1, no_wrap=True, overflow="ellipsis")
    with Progress(
        TimeElapsedColumn(),
        BarColumn(bar_width=20),
        TextColumn("{task.fields[count]}"),
        TextColumn("{task.description}", markup=False, table_column=rest_of_line),
        console=console,
        expand=True,
        transient=True,
        # Results that go to a pipe must stay there; on the terminal they scroll above the bar.
        redirect_stdout=sys.stdout.isatty(),
        refresh_per_second=2,
    ) as bar:
        task = bar.add_task("Starting", count="")

        def report(doing: str, done: int, total: int) -> None:
            count = f"{done}/{total}" if total else ""
            bar.update(
                task, description=one_line(doing), completed=done, total=total or 1, count=count
            )

        yield report


def warnings() -> Callable[[str], None]:
    """A function that passes on a warning at most twice a minute."""
    quiet_until = 0.0

    def warn(message: str) -> None:
        nonlocal quiet_until
        if time.monotonic() >= quiet_until:
            quiet_until = time.monotonic() + 30
            say(message)

    return warn


def _logger() -> Report:
    """Writes a line at each quarter of the way."""
    last = None

    def report(doing: str, done: int, total: int) -> None:
        nonlocal last
        if total and last != (stage := (total, 4 * done // total)):
            last = stage
            say(f"{done}/{total} {one_line(doing)}")

    return report
