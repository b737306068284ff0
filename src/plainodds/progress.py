"""Long jobs say where they stand, to whoever watches. By default nobody does."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Watcher = Callable[[str, int, int], None]
"""Is told what is being worked on, how much is done, and the total."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def tell(doing: str, done: int, total: int) -> None:
    if watcher := _watcher.get():
        watcher(doing, done, total)


def through(doing: str, items: Collection[T]) -> Iterator[T]:
    """Each item in turn, as in `for mode in through("Proving kings, mode", modes)`."""
    for done, item in enumerate(items):
        tell(f"{doing} {item}", done, len(items))
        yield item
