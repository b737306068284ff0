"""Timing, and the line that reports a figure against its target."""

import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
from numpy.typing import ArrayLike, NDArray

Times = NDArray[np.float64]

EXAMPLES = Path(__file__).parent.parent / "examples"
_BYTECODE = TemporaryDirectory()


@dataclass(frozen=True)
class Result:
    """One figure, or repeats of it. Repeats show their median and range, and the median is held."""

    what: str
    values: ArrayLike
    unit: str
    at_least: float = -inf
    at_most: float = inf

    @property
    def met(self) -> bool:
        return self.at_least <= self._median <= self.at_most

    @property
    def _median(self) -> float:
        return float(np.median(np.asarray(self.values)))

    def __str__(self) -> str:
        values = np.asarray(self.values)
        spread = f"({_figure(values.min())} to {_figure(values.max())})" if values.size > 1 else ""
        line = f"{self.what:<46}{_figure(self._median):>7} {self.unit:<4}{spread:<20}"
        if (self.at_least, self.at_most) == (-inf, inf):
            return line.rstrip()
        target = f">= {self.at_least:g}" if self.at_most == inf else f"<= {self.at_most:g}"
        return f"{line} {target:<8} {'met' if self.met else 'MISSED'}"


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def timings(*calls: Callable[[], object], repeats: int = 7) -> list[Times]:
    """Each call's seconds in every turn. They take turns, so a busy moment slows them alike."""
    seconds = np.empty((len(calls), repeats))
    for turn in range(repeats):
        for index, call in enumerate(calls):
            start = perf_counter()
            call()
            seconds[index, turn] = perf_counter() - start
    return list(seconds)


# A process inherits its parent's peak memory, so a small one stands between us and the command.
_WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def command_cost(*args: object, repeats: int = 5) -> tuple[Times, float]:
    """The seconds of each run of a plainodds command and its peak megabytes, start-up included."""
    command = [sys.executable, "-c", _WATCHER, sys.executable, "-m", "plainodds", *map(str, args)]
    # As on any second run, Python's bytecode is cached, even where the shell turns that off.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": _BYTECODE.name}
    costs = [subprocess.check_output(command, env=env).split() for _ in range(repeats)]
    unit = 1 if sys.platform == "darwin" else 1024
    seconds = np.array([float(time) for time, _ in costs])
    return seconds, max(int(peak) for _, peak in costs) * unit / 1e6


def require_same(ours: object, theirs: object, peer: str) -> None:
    """A race counts only if both reach the same answer."""
    if ours != theirs:
        raise SystemExit(f"plainodds and {peer} disagree: {ours} and {theirs}")
