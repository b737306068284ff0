"""Runs the benchmarks named on the command line, or all. Exits with 1 if a target is missed."""

import os
import platform
import sys
from importlib import import_module
from importlib.metadata import version

# Each is a module here whose `run()` yields `measure.Result`s.
BENCHMARKS = [
    "simulate",
    "prove",
    "hilo",
    "odds",
    "draws",
    "cards",
    "slots",
    "poker",
    "commands",
    "verify",
    "visit",
    "browser",
]


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in BENCHMARKS]:
        print(
            f"No benchmark is called {unknown[0]!r}. Try {', '.join(BENCHMARKS)}.", file=sys.stderr
        )
        return 2
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load "
        f"{os.getloadavg()[0]:.2f}, Python {platform.python_version()}, NumPy {version('numpy')}"
    )
    missed = False
    for name in names or BENCHMARKS:
        print(f"\n{name}")
        for result in import_module(f"benchmarks.{name}").run():
            print(f"  {result}", flush=True)
            missed |= not result.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
