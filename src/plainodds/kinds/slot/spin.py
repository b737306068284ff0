"""What a real spin and a real round pay. script/rules.js does the same in the page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import NamedTuple

from plainodds.kinds.slot.spec import ByCount, Machine, SlotSpec, Strip, Strips

Stops = tuple[int, ...]
"""For each reel, the place on its strip of the symbol in the top row, from 0."""


class Win(NamedTuple):
    """One entry of the pay table, so many times over."""

    name: str
    """A symbol, or a pattern's text."""
    length: int
    """The entry's count. 0 for a pattern."""
    each: int
    """The entry's units."""
    times: int = 1
    """A wild's multiplier, or the number of ways."""

    @property
    def units(self) -> int:
        return self.each * self.times


@dataclass(frozen=True)
class Spin:
    stops: Stops
    window: tuple[Strip, ...]
    """By reel, from the top."""
    wins: tuple[Win, ...]
    units: int
    """With a free spin's multiplier, and under any cap."""
    spins: int
    """The free spins that it wins."""


@dataclass(frozen=True)
class Round:
    spins: tuple[Spin, ...]
    """The paid one, and then every free one."""
    multiplier: Fraction


def tickets(strips: Strips) -> int:
    return prod(map(len, strips))


def stops_of(strips: Strips, ticket: int) -> Stops:
    """The first reel is the ticket's lowest digit."""
    stops = []
    for strip in strips:
        ticket, stop = divmod(ticket, len(strip))
        stops.append(stop)
    return tuple(stops)


def column(strip: Strip, stop: int, rows: int) -> Strip:
    """What one reel shows."""
    return tuple(strip[(stop + row) % len(strip)] for row in range(rows))


def entry_for(table: ByCount, count: int) -> int:
    """The highest key at or below the count, or 0."""
    return max((key for key in table if key <= count), default=0)


def readings(machine: Machine, cells: Sequence[str]) -> Iterator[Win]:
    """Every entry that the symbols on one line qualify for."""
    wilds = machine.wilds
    lead = next((reel for reel, symbol in enumerate(cells) if symbol not in wilds), len(cells))
    for wild in dict.fromkeys(cells[:lead]):
        yield from _run(machine, wild, lead, 1)
    if lead < len(cells):
        symbol, end = cells[lead], lead
        while end < len(cells) and (cells[end] == symbol or cells[end] in wilds):
            end += 1
        yield from _run(machine, symbol, end, max(wilds.get(each, 1) for each in cells[:end]))
    for pattern in machine.patterns:
        if all(symbol in allowed for symbol, allowed in zip(cells, pattern.allowed, strict=True)):
            yield Win(pattern.text, 0, pattern.units)


def line_win(machine: Machine, cells: Sequence[str]) -> Win | None:
    """A line pays its best reading only."""
    return max(readings(machine, cells), key=lambda win: win.units, default=None)


def matches(machine: Machine, symbol: str, shown: Strip) -> int:
    """The cells of one reel that count as the symbol in a game of ways."""
    return sum(each == symbol or each in machine.wilds for each in shown)


def ways_win(machine: Machine, symbol: str, counts: Sequence[int]) -> Win | None:
    """`counts` are the symbol's matches, by reel."""
    length = counts.index(0) if 0 in counts else len(counts)
    return next(_run(machine, symbol, length, prod(counts[:length])), None)


def entries(machine: Machine) -> Iterator[Win]:
    """Every entry of the pay table."""
    for symbol, pays in machine.runs.items():
        yield from (Win(symbol, length, units) for length, units in pays.items())
    yield from (Win(pattern.text, 0, pattern.units) for pattern in machine.patterns)
    for count, units in machine.scatter_pays.items():
        yield Win(machine.scatter or "", count, units)


def scatter_win(machine: Machine, count: int) -> Win | None:
    key = entry_for(machine.scatter_pays, count)
    return Win(machine.scatter or "", key, machine.scatter_pays[key]) if key else None


def spins_won(machine: Machine, count: int) -> int:
    return machine.scatter_spins.get(entry_for(machine.scatter_spins, count), 0)


def spin(machine: Machine, strips: Strips, stops: Stops, is_free: bool = False) -> Spin:
    window = tuple(column(*reel, machine.rows) for reel in zip(strips, stops, strict=True))
    if machine.lines:
        lines = ([window[reel][row] for reel, row in enumerate(line)] for line in machine.lines)
        found = [line_win(machine, cells) for cells in lines]
    else:
        found = [
            ways_win(machine, symbol, [matches(machine, symbol, shown) for shown in window])
            for symbol in machine.runs
        ]
    scatters = sum(shown.count(machine.scatter) for shown in window)
    wins = tuple(win for win in (*found, scatter_win(machine, scatters)) if win and win.units)
    units = sum(win.units for win in wins) * (machine.free_times if is_free else 1)
    return Spin(stops, window, wins, machine.capped(units), spins_won(machine, scatters))


def play_round(spec: SlotSpec, mode: int, next_stops: Callable[[Strips], Stops]) -> Round:
    """One paid spin, and free ones until none is left."""
    spins: list[Spin] = []
    left = 1
    while left:
        is_free = bool(spins)
        strips = spec.strips_of(mode, is_free)
        spins.append(spin(spec.machine, strips, next_stops(strips), is_free))
        left += spins[-1].spins - 1
    return Round(tuple(spins), spec.machine.multiplier(sum(each.units for each in spins)))


def _run(machine: Machine, symbol: str, length: int, times: int) -> Iterator[Win]:
    pays = machine.runs.get(symbol, {})
    if key := entry_for(pays, length):
        yield Win(symbol, key, pays[key], times)
