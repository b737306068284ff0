"""How often each entry of the pay table is won, from the symbols' counts."""

from collections import Counter
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import numpy as np

from plainodds.kinds.slot import spin
from plainodds.kinds.slot.counts import diagrams
from plainodds.kinds.slot.spec import Machine, Strips
from plainodds.kinds.slot.spin import Win


class Combination(NamedTuple):
    readings: tuple[Win, ...]
    """All that it qualifies for. Which is the best depends on the prizes."""
    hits: int
    """Over every ticket. Each line and each way counts by itself."""

    @property
    def best(self) -> Win:
        return max(self.readings, key=lambda win: win.units)


def combinations(machine: Machine, strips: Strips) -> list[Combination]:
    """Those of the lines or ways in the pay table's order, and then those of the scatters."""
    hits = _on_lines(machine, strips) if machine.lines else _in_ways(machine, strips)
    for count, tickets in scatter_tickets(machine, strips).items():
        if win := spin.scatter_win(machine, count):
            hits[(win,)] += tickets
    order = [*machine.runs, *(pattern.text for pattern in machine.patterns), machine.scatter]
    found = [Combination(readings, count) for readings, count in hits.items() if readings]
    return sorted(found, key=lambda c: (order.index(c.best.name), -c.best.length, c.best.times))


def scatter_tickets(machine: Machine, strips: Strips) -> dict[int, int]:
    """By the scatters in the window."""
    tickets = np.ones(1, np.int64)
    for views in diagrams.views_by_stop(machine, strips):
        tickets = np.convolve(tickets, np.bincount(views[-1]))
    return {count: ways for count, ways in enumerate(tickets.tolist()) if ways}


def mean_spins_won(machine: Machine, strips: Strips) -> Fraction:
    tickets = scatter_tickets(machine, strips).items()
    won = sum(spin.spins_won(machine, count) * ways for count, ways in tickets)
    return Fraction(won, spin.tickets(strips))


def _on_lines(machine: Machine, strips: Strips) -> Counter[tuple[Win, ...]]:
    """A strip is a ring, so every row shows each symbol equally often, and all lines are alike."""
    counts = [[strip.count(symbol) for symbol in machine.symbols] for strip in strips]
    hits: Counter[tuple[Win, ...]] = Counter()
    for seen, ways in diagrams.cases(partial(diagrams.alike_on_a_line, machine), counts):
        cells = [machine.symbols[number] for number in seen]
        hits[tuple(spin.readings(machine, cells))] += ways * len(machine.lines)
    return hits


def _in_ways(machine: Machine, strips: Strips) -> Counter[tuple[Win, ...]]:
    views = diagrams.views_by_stop(machine, strips)
    hits: Counter[tuple[Win, ...]] = Counter()
    for view, symbol in enumerate(machine.runs):
        stops = [np.bincount(reel[view], minlength=machine.rows + 1).tolist() for reel in views]
        for seen, ways in diagrams.cases(partial(diagrams.alike_in_ways, machine), stops):
            if win := spin.ways_win(machine, symbol, seen):
                hits[(win._replace(times=1),)] += ways * win.times
    return hits
