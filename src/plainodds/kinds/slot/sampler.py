"""Playing whole rounds in columns. Every spin draws its stops, and every line of it is read."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Self

import numpy as np

from plainodds.core.bits import Bits, below
from plainodds.kinds.slot.counts.diagrams import Numbers, Term, terms_of, views_by_stop
from plainodds.kinds.slot.spec import SlotSpec

BLOCK = 2**13
"""Spins at a time, so that all their columns stay in the cache."""


@dataclass(frozen=True)
class _Reader:
    """A term's diagram in flat tables. Each gives the start of a row of the next, and the last a
    value."""

    tables: Sequence[Numbers]
    views: tuple[int, ...]

    @classmethod
    def of(cls, term: Term) -> Self:
        first, *middle, last = term.diagram.children
        width = first.shape[1]
        tables = [first[1] * width, *(each * width for each in middle), term.diagram.values[last]]
        return cls([table.ravel() for table in tables], term.views)

    def read(self, seen: Sequence[Numbers]) -> Numbers:
        # Every place is in range, and the default mode would check that again.
        place: Numbers = self.tables[0].take(seen[0][self.views[0]], mode="wrap")
        for reel in range(1, len(seen)):
            place += seen[reel][self.views[reel]]
            place = self.tables[reel].take(place, mode="wrap")
        return place


@dataclass(frozen=True)
class SlotPlayer:
    prizes: Sequence[_Reader]
    spins: _Reader
    paid_views: Sequence[Numbers]
    free_views: Sequence[Numbers]
    free_times: int
    cap: int | None

    @classmethod
    def of(cls, spec: SlotSpec, mode: int) -> Self:
        machine, terms = spec.machine, terms_of(spec.machine)
        return cls(
            prizes=[_Reader.of(term) for term in terms.prizes],
            spins=_Reader.of(terms.spins),
            paid_views=views_by_stop(machine, spec.strips_of(mode, is_free=False)),
            free_views=views_by_stop(machine, spec.strips_of(mode, is_free=True)),
            free_times=machine.free_times,
            cap=machine.cap,
        )

    def play(self, bits: Bits, rounds: int) -> int:
        units = self.play_each(bits, rounds)
        # In two halves, so that neither sum passes 64 bits.
        return (int((units >> 32).sum()) << 32) + int((units & 0xFFFFFFFF).sum())

    def play_each(self, bits: Bits, rounds: int) -> Numbers:
        units, left = self._spin(bits, self.paid_views, rounds)
        playing = left.nonzero()[0]
        while playing.size:
            owners = playing.repeat(np.minimum(left[playing], 1 + 8 * BLOCK // playing.size))
            won, spins = self._spin(bits, self.free_views, len(owners))
            np.add.at(units, owners, won * self.free_times)
            np.add.at(left, owners, spins - 1)
            playing = playing[left[playing] > 0]
        return np.minimum(units, self.cap) if self.cap else units

    def _spin(self, bits: Bits, views: Sequence[Numbers], count: int) -> tuple[Numbers, Numbers]:
        """The units and the free spins that so many spins win."""
        units, spins = np.zeros(count, np.int64), np.empty(count, np.int64)
        tickets, done = prod(reel.shape[1] for reel in views), 0
        while done < count:
            # Up to half of the numbers are past the last ticket, and are dropped.
            drawn = below(bits, min(2 * (count - done), BLOCK), tickets)[: count - done]
            seen, ticket = [], drawn.astype(np.int64)
            for reel in views:
                higher = ticket // reel.shape[1]
                seen.append(reel.take(ticket - higher * reel.shape[1], axis=1, mode="wrap"))
                ticket = higher
            block = slice(done, done + len(drawn))
            for reader in self.prizes:
                units[block] += reader.read(seen)
            spins[block] = self.spins.read(seen)
            done = block.stop
        return units, spins
