"""A bar on the terminal for a job that turns out to be long."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from plainodds.display import printable
from plainodds.progress import watched_by

DELAY_SECONDS = 0.5
"""A quicker job would only flash its bar."""


@contextmanager
def progress_bar() -> Iterator[None]:
    """Shows whatever the work inside tells `plainodds.progress`."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn, TextColumn

    doing = TextColumn("{task.description}", markup=False)
    columns = SpinnerColumn(), doing, BarColumn(), TaskProgressColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task("Working", total=None)

    def watch(doing: str, done: int, total: int) -> None:
        bar.update(task, description=printable(doing), completed=done, total=total)

    starter = Timer(DELAY_SECONDS, bar.start)
    starter.start()
    try:
        with watched_by(watch):
            yield
    finally:
        starter.cancel()
        starter.join()
        bar.stop()
