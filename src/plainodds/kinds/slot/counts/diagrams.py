"""The code that pays a real spin, run on every case and written down as decision diagrams.

There is one for each line or each symbol's ways, one for the scatters' prize and one for their free
spins. The second count, the sampler and the tuning of strips all read them.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.kinds.slot import spin
from plainodds.kinds.slot.counts import TooLargeError
from plainodds.kinds.slot.spec import Machine, Strip, Strips

MOST_CASES = 200_000
MOST_NODES = 1500
"""After one reel."""

Numbers = NDArray[np.int64]
Seen = tuple[int, ...]
"""One number from each reel so far."""
Alike = Callable[[Seen], list[list[int]]]
"""Sorts the numbers that the next reel may give into groups that must pay the same."""


class Diagram(NamedTuple):
    """Node 0 after each reel stands for all that can no longer pay. The root is node 1."""

    children: Sequence[Numbers]
    """By reel, node and what is seen there."""
    values: Numbers
    """By the node after the last reel."""


class Term(NamedTuple):
    diagram: Diagram
    views: tuple[int, ...]
    """For each reel, which of its `views` the diagram sees."""


@dataclass(frozen=True)
class Terms:
    prizes: list[Term]
    """Those of the lines or the ways, and last that of the scatters."""
    spins: Term


def views(machine: Machine, shown: Strip) -> list[int]:
    """The numbers that diagrams see of one reel. The last is its scatters."""
    if machine.lines:
        seen = [machine.symbols.index(symbol) for symbol in shown]
    else:
        seen = [spin.matches(machine, symbol, shown) for symbol in machine.runs]
    return [*seen, shown.count(machine.scatter)]


def views_by_stop(machine: Machine, strips: Strips) -> list[Numbers]:
    """By reel, view and stop."""
    return [
        np.array(
            [views(machine, spin.column(strip, stop, machine.rows)) for stop in range(len(strip))]
        ).T.copy()
        for strip in strips
    ]


@lru_cache(maxsize=4)
def terms_of(machine: Machine) -> Terms:
    def line_units(seen: Seen) -> int:
        return _units(spin.line_win(machine, [machine.symbols[each] for each in seen]))

    def ways_units(symbol: str, seen: Seen) -> int:
        return _units(spin.ways_win(machine, symbol, seen))

    def of_scatters(value: Callable[[int], int]) -> Term:
        alike = partial(every_count, machine)
        diagram = _diagram(machine.reels, alike, lambda seen: value(sum(seen)))
        return Term(diagram, (-1,) * machine.reels)

    if machine.lines:
        diagram = _diagram(machine.reels, partial(alike_on_a_line, machine), line_units)
        prizes = [Term(diagram, line) for line in machine.lines]
    else:
        alike = partial(alike_in_ways, machine)
        prizes = [
            Term(_diagram(machine.reels, alike, partial(ways_units, symbol)), (at,) * machine.reels)
            for at, symbol in enumerate(machine.runs)
        ]
    prizes.append(of_scatters(lambda count: _units(spin.scatter_win(machine, count))))
    return Terms(prizes, of_scatters(partial(spin.spins_won, machine)))


def alike_on_a_line(machine: Machine, seen: Seen) -> list[list[int]]:
    """Symbols differ only if they carry the run on, or fit different patterns."""
    cells = [machine.symbols[each] for each in seen]
    plain = set(cells).difference(machine.wilds)
    going_on: set[str] = set()
    if len(plain) <= 1 and plain <= machine.runs.keys():
        going_on = {*(plain or machine.runs), *machine.wilds}
    fitting = [
        pattern.allowed[len(cells)]
        for pattern in machine.patterns
        if all(map(frozenset.__contains__, pattern.allowed, cells))
    ]
    groups: dict[Hashable, list[int]] = {}
    for number, symbol in enumerate(machine.symbols):
        effect = symbol if symbol in going_on else tuple(symbol in each for each in fitting)
        groups.setdefault(effect, []).append(number)
    return list(groups.values())


def alike_in_ways(machine: Machine, seen: Seen) -> list[list[int]]:
    """After a reel with no match, nothing matters."""
    return [list(range(machine.rows + 1))] if 0 in seen else every_count(machine, seen)


def every_count(machine: Machine, seen: Seen) -> list[list[int]]:
    return [[count] for count in range(machine.rows + 1)]


def cases(
    alike: Alike, weights: Sequence[Sequence[int]], seen: Seen = (), ways: int = 1
) -> Iterator[tuple[Seen, int]]:
    """One example of each case that can happen, and its ways. `weights` go by reel and number."""
    if len(seen) == len(weights):
        yield seen, ways
        return
    for group in alike(seen):
        if stops := sum(weights[len(seen)][number] for number in group):
            yield from cases(alike, weights, (*seen, group[0]), ways * stops)


def _units(win: spin.Win | None) -> int:
    return win.units if win else 0


def _diagram(reels: int, alike: Alike, value: Callable[[Seen], int]) -> Diagram:
    """Walks the tree of cases, and keeps equal branches once."""
    width = sum(map(len, alike(())))
    nodes: list[dict[Seen, int]] = [{(0,) * width: 0} for _ in range(reels)]
    values = {0: 0}
    budget = iter(range(MOST_CASES))

    def node(seen: Seen) -> int:
        if len(seen) == reels:
            if next(budget, None) is None or len(values) > MOST_NODES:
                raise TooLargeError
            return values.setdefault(value(seen), len(values))
        children = [0] * width
        for group in alike(seen):
            child = node((*seen, group[0]))
            for number in group:
                children[number] = child
        level = nodes[len(seen)]
        if len(level) > MOST_NODES:
            raise TooLargeError
        return level.setdefault(tuple(children), len(level))

    root = node(())
    children = [np.array(list(level)) for level in nodes]
    children[0] = children[0][[0, root]]
    return Diagram(children, np.array(list(values)))
