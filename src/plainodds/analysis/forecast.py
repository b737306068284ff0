"""A long sample says how long it will take, from the pace of its first moments."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic

TRIAL_SECONDS = 0.5
WORTH_SAYING_SECONDS = 10

_listener: ContextVar[Callable[[str], None] | None] = ContextVar("listener", default=None)


@contextmanager
def forecasts_to(listener: Callable[[str], None]) -> Iterator[None]:
    """By default nobody is told."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


class Forecast:
    """Its clock starts with the first piece of work done, which also pays for setting up."""

    def __init__(self, total: int, *, is_large: bool, may_end_early: bool = False) -> None:
        self.total, self.may_end_early = total, may_end_early
        self.listener = _listener.get() if is_large else None
        self.first: tuple[float, int] | None = None

    def note(self, done: int) -> None:
        if not self.listener:
            return
        now = monotonic()
        started, before = self.first = self.first or (now, done)
        if now - started < TRIAL_SECONDS or done == before:
            return
        seconds = (now - started) * (self.total - done) / (done - before)
        if seconds >= WORTH_SAYING_SECONDS:
            at_most = "up to " if self.may_end_early else ""
            self.listener(f"This will take {at_most}about {_roughly(seconds)}. Ctrl-C stops it.")
        self.listener = None


def _roughly(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("hours", 3_600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{round(seconds, -1):.0f} seconds"
