"""A spin's prize as a sum of parts, each a small automaton that reads the reels from the left.

A part is one line, one symbol's ways, or the scatter. It reads one number from each reel: a symbol,
or a count. It pays at once whatever is certain, so that it can forget it, and states that would pay
alike from there on are one state. Free spins ride along in the low digits of a prize.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from plainodds.kinds.slot.counts import TooLargeError
from plainodds.kinds.slot.spec import ByCount, Machine, Strips

SPIN_RADIX = 128
"""A packed prize is its units times this, plus its free spins."""
MOST_STATES = 4000
"""Of one part before one reel."""

Numbers = NDArray[np.int64]
State = TypeVar("State", bound=Hashable)


class Step(NamedTuple):
    """What a part does at one reel, by its state and by what it reads there."""

    states: Numbers
    paid: Numbers


@dataclass(frozen=True)
class Part:
    steps: Sequence[Step]
    reads: Sequence[Numbers]
    """By reel and stop."""

    def paid_on(self, stops: Sequence[int]) -> int:
        state = paid = 0
        for step, reads, stop in zip(self.steps, self.reads, stops, strict=True):
            paid += int(step.paid[state, reads[stop]])
            state = step.states[state, reads[stop]]
        return paid


def parts_of(machine: Machine, strips: Strips) -> list[Part]:
    return list(_parts(machine, strips))


def _parts(machine: Machine, strips: Strips) -> Iterator[Part]:
    numbered = [np.array([machine.symbols.index(each) for each in strip]) for strip in strips]
    windows = [np.array([np.roll(s, -row) for row in range(machine.rows)]) for s in numbered]

    def counts(*symbols: str | None) -> list[Numbers]:
        counted = np.array([each in symbols for each in machine.symbols])
        return [counted[window].sum(axis=0) for window in windows]

    for line in machine.lines:
        yield Part(_line_steps(machine), [windows[reel][row] for reel, row in enumerate(line)])
    if not machine.lines:
        for symbol, pays in machine.runs.items():
            yield Part(_ways_steps(machine, pays), counts(symbol, *machine.wilds))
    if machine.scatter:
        yield Part(_scatter_steps(machine), counts(machine.scatter))


def _looked_up(table: ByCount | None, count: int) -> int:
    while table and count and count not in table:
        count -= 1
    return table.get(count, 0) if table else 0


class _Line(NamedTuple):
    """What matters of the symbols that a line has read."""

    patterns: tuple[int, ...]
    """Those that still fit."""
    is_running: bool = True
    symbol: str | None = None
    """The run's, once it has one that is not wild."""
    wilds: frozenset[str] = frozenset()
    """Those in the run."""
    best: int = 0
    """Of the runs that have ended."""


@lru_cache(maxsize=4)
def _line_steps(machine: Machine) -> list[Step]:
    def run_prize(line: _Line, length: int) -> int:
        if line.symbol is None:
            return max([0, *(_looked_up(machine.runs.get(wild), length) for wild in line.wilds)])
        times = max([1, *(machine.wilds[wild] for wild in line.wilds)])
        return times * _looked_up(machine.runs.get(line.symbol), length)

    def after(line: _Line, reel: int, read: int) -> _Line:
        symbol = machine.symbols[read]
        fitting = tuple(n for n in line.patterns if symbol in machine.patterns[n].allowed[reel])
        line = line._replace(patterns=fitting)
        if not line.is_running or symbol == line.symbol:
            return line
        if symbol in machine.wilds:
            return line._replace(wilds=line.wilds | {symbol})
        best = max(line.best, run_prize(line, reel))
        if line.symbol is None and symbol in machine.runs:
            return line._replace(symbol=symbol, best=best)
        return _Line(fitting, is_running=False, best=best)

    def prize(line: _Line) -> int:
        patterns = (machine.patterns[number].units for number in line.patterns)
        return SPIN_RADIX * max(line.best, run_prize(line, machine.reels), *patterns)

    start = _Line(tuple(range(len(machine.patterns))))
    return _smallest(machine.reels, len(machine.symbols), start, after, prize)


def _ways_steps(machine: Machine, pays: ByCount) -> list[Step]:
    """A state is the run's length and its ways."""

    def after(run: tuple[int, int], reel: int, count: int) -> tuple[int, int]:
        length, ways = run
        return (length + 1, ways * count) if count and length == reel else run

    def prize(run: tuple[int, int]) -> int:
        length, ways = run
        return SPIN_RADIX * ways * _looked_up(pays, length)

    return _smallest(machine.reels, machine.rows + 1, (0, 1), after, prize)


def _scatter_steps(machine: Machine) -> list[Step]:
    def prize(seen: int) -> int:
        units = _looked_up(machine.scatter_pays, seen)
        return SPIN_RADIX * units + _looked_up(machine.scatter_spins, seen)

    return _smallest(machine.reels, machine.rows + 1, 0, lambda seen, _, more: seen + more, prize)


def _smallest(
    reels: int,
    inputs: int,
    start: State,
    after: Callable[[State, int, int], State],
    prize: Callable[[State], int],
) -> list[Step]:
    """Finds every state from the left, and then merges them from the right."""
    states, moves = [start], []
    for reel in range(reels):
        if len(states) > MOST_STATES:
            raise TooLargeError
        found: dict[State, int] = {}
        table = [
            [found.setdefault(after(state, reel, read), len(found)) for read in range(inputs)]
            for state in states
        ]
        moves.append(np.array(table))
        states = list(found)

    certain = np.array([prize(state) for state in states])
    merged = np.zeros(len(states), np.int64)
    steps: list[Step] = []
    for reel in reversed(range(reels)):
        ahead = certain[moves[reel]]
        # The first reel has no earlier one to hand its certain prize to.
        certain = ahead.min(axis=1) if reel else np.zeros(1, np.int64)
        behaviour = np.hstack([merged[moves[reel]], ahead - certain[:, None]])
        distinct, merged = np.unique(behaviour, axis=0, return_inverse=True)
        merged = merged.ravel()
        steps.insert(0, Step(distinct[:, :inputs], distinct[:, inputs:]))
    return steps
