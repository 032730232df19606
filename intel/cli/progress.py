"""One line of progress on stderr: a bar on a terminal, an occasional line in a log."""

import itertools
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

    console = Console(stderr=True)
    if not console.is_terminal:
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
        refresh_per_second=2,
    ) as bar:
        task = bar.add_task("Starting", count="")

        def report(doing: str, done: int, total: int) -> None:
            count = f"{done}/{total}" if total else ""
            bar.update(
                task, description=one_line(doing), completed=done, total=total or 1, count=count
            )

        yield report


def counting(report: Report, total: int) -> Callable[[str], None]:
    """A function to call with each question as it is asked."""
    numbers = itertools.count(1)
    return lambda question: report(question, next(numbers), total)


def _logger() -> Report:
    """Writes a line at each quarter of the way."""
    last = None

    def report(doing: str, done: int, total: int) -> None:
        nonlocal last
        if total and last != (stage := (total, 4 * done // total)):
            last = stage
            say(f"{done}/{total} {one_line(doing)}")

    return report
