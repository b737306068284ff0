"""Where chunks are played: on this machine's threads, or on a Dask cluster."""

import logging
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from plainodds.analysis.inputs import check_whole
from plainodds.errors import InputError

MAX_WORKERS = 256
CONNECT_SECONDS = 5
FIRST_WORKER_SECONDS = 5


@dataclass(frozen=True)
class Pool:
    submit: Callable[..., Any]
    """Starts a call, and returns a future."""
    share: Callable[[Callable[[], Any]], Any]
    """Makes a value once, to be passed to many calls."""
    threads: int


@contextmanager
def threads(workers: int | None) -> Iterator[Pool]:
    """NumPy releases the interpreter's lock while it works, so threads use every core."""
    count = _cores() if workers is None else check_whole("Workers", workers, 1, MAX_WORKERS)
    executor = ThreadPoolExecutor(count)
    try:
        yield Pool(executor.submit, lambda make: make(), count)
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    with _no_tracebacks(), _connect(address) as client:
        try:
            client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise InputError(
                f"The scheduler at {address} has no workers. Start one: dask worker {address}"
            ) from None
        # A shared value is a task, not scattered data, so Dask can remake it if a worker dies.
        submit = partial(client.submit, pure=False)
        try:
            # The last worker may just have left. A pool of no threads would be given no chunks.
            yield Pool(submit, submit, sum(client.nthreads().values()) or 1)
        except Exception as error:  # Dask raises here whatever went wrong on another machine.
            cause = f"{type(error).__name__}: {error}".splitlines()[0].rstrip(". ")
            raise InputError(
                f"The cluster at {address} failed: {cause}. Check that it is running, "
                "with this version of plainodds on its scheduler and every worker."
            ) from error


@contextmanager
def _no_tracebacks() -> Iterator[None]:
    """A client that loses its scheduler logs tracebacks, besides raising what we report."""

    def plain(record: logging.LogRecord) -> bool:
        return not record.exc_info

    logger = logging.getLogger("distributed.client")
    logger.addFilter(plain)
    try:
        yield
    finally:
        logger.removeFilter(plain)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port
    except ImportError:
        raise InputError("A cluster needs Dask. Install the extra: plainodds[cluster]") from None
    try:
        # A client that is given a malformed address hangs when it is closed, so it never gets one.
        host, port = get_address_host_port(address)
        if host and 0 < port < 2**16:
            return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError):
        pass
    raise InputError(
        f"No Dask scheduler answers at {address!r}. Start one with `dask scheduler`, "
        "and give the address that it prints, such as tcp://127.0.0.1:8786."
    )


def _cores() -> int:
    """The cores that this process may use, which in a container can be fewer than the machine's."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
