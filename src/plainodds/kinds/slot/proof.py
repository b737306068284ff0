"""Holding the whole distribution to the code that pays a real round."""

from collections.abc import Sequence
from itertools import chain, repeat
from random import Random

from plainodds.core.chance import fixed_sample
from plainodds.kinds.slot import spin
from plainodds.kinds.slot.counts.automata import SPIN_RADIX, Part, parts_of
from plainodds.kinds.slot.spec import SlotSpec, Strips
from plainodds.kinds.slot.spin import Stops

METHOD = "two-counts"
EXPLANATION = (
    "Every prize of a spin was counted over all stops, reel by reel. The code that pays a real "
    "spin gave the same mean and variance, over every pair of lines or symbols, and it paid a "
    "fixed sample of whole rounds as they were counted. Free spins follow by an exact formula."
)
MOST_SPINS_CHECKED = 2000
"""The sample ends early if its free spins run long."""


def sample_agrees(spec: SlotSpec, mode: int) -> bool:
    """Whether real rounds pay what the count says of their tickets. One starts with free spins."""
    strips = spec.strips[mode]
    parts = [parts_of(spec.machine, spec.strips_of(mode, is_free)) for is_free in (False, True)]
    checked = 0
    for ticket in [_most_scatters(spec, strips), *fixed_sample(spin.tickets(strips))]:
        drawn = _Draws(ticket)
        played = spin.play_round(spec, mode, drawn.next_stops)
        packed = [
            _counted(each, ticket)
            for each, ticket in zip(chain(parts[:1], repeat(parts[1])), drawn.tickets, strict=False)
        ]
        paid, *free = (each // SPIN_RADIX for each in packed)
        units = spec.machine.capped(paid + spec.machine.free_times * sum(free))
        spins = sum(each % SPIN_RADIX for each in packed)
        if (played.multiplier, len(free)) != (spec.machine.multiplier(units), spins):
            return False
        if (checked := checked + len(packed)) > MOST_SPINS_CHECKED:
            break
    return True


class _Draws:
    """Gives a round its first ticket, and then others that follow from it. It notes them all."""

    def __init__(self, first: int) -> None:
        self.first, self.rng = first, Random(first)
        self.tickets: list[int] = []

    def next_stops(self, strips: Strips) -> Stops:
        ticket = self.rng.randrange(spin.tickets(strips)) if self.tickets else self.first
        self.tickets.append(ticket)
        return spin.stops_of(strips, ticket)


def _counted(parts: Sequence[Part], ticket: int) -> int:
    """The packed prize. It reads the ticket for itself, so that a wrong `stops_of` would show."""
    stops = []
    for reads in parts[0].reads:
        stops.append(ticket % len(reads))
        ticket //= len(reads)
    return sum(part.paid_on(stops) for part in parts)


def _most_scatters(spec: SlotSpec, strips: Strips) -> int:
    ticket, machine = 0, spec.machine
    for strip in reversed(strips):
        shown = [spin.column(strip, stop, machine.rows) for stop in range(len(strip))]
        counts = [each.count(machine.scatter) for each in shown]
        ticket = ticket * len(strip) + counts.index(max(counts))
    return ticket
