"""What a slot's file says, once it is read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from plainodds.core.spec import Spec, Texts

Strip = tuple[str, ...]
"""A ring of symbols, read downward."""
Strips = tuple[Strip, ...]
ByCount = Mapping[int, int]
"""A count takes the entry of the highest key at or below it."""


class Pattern(NamedTuple):
    text: str
    allowed: tuple[frozenset[str], ...]
    """By reel."""
    units: int


@dataclass(frozen=True, kw_only=True, eq=False)
class Machine:
    """All that decides what a window pays. Prizes are in whole units, so sums are exact."""

    symbols: tuple[str, ...]
    reels: int
    rows: int
    lines: tuple[tuple[int, ...], ...]
    """The row on each reel, from 0 at the top. There are none in a game of ways."""
    cost: int
    """A prize of this much, as the file writes it, is one stake."""
    stake: int
    """The units in one stake."""
    runs: Mapping[str, ByCount]
    patterns: tuple[Pattern, ...]
    wilds: Mapping[str, int]
    """Each with its multiplier."""
    scatter: str | None
    scatter_pays: ByCount
    scatter_spins: ByCount
    free_times: int
    cap: int | None

    @property
    def line_word(self) -> str:
        return "lines" if self.lines else "ways"

    def multiplier(self, units: int) -> Fraction:
        return Fraction(units, self.stake)

    def capped(self, units: int) -> int:
        return min(units, self.cap or units)


@dataclass(frozen=True, kw_only=True)
class SlotSpec(Spec):
    machine: Machine
    strips: Mapping[int, Strips]
    """By mode."""
    strip_keys: Mapping[int, tuple[str | int, ...]]
    """By mode, where the file has its strips."""
    free_strips: Strips | None
    """None if free spins use the mode's own."""
    names: Mapping[str, Texts]
    pictures: Mapping[str, str]
    """By symbol, for those that have one."""

    def strips_of(self, mode: int, is_free: bool) -> Strips:
        return self.free_strips if is_free and self.free_strips else self.strips[mode]

    def deciding(self) -> list[object]:
        machine = self.machine
        runs = sorted((symbol, sorted(pays.items())) for symbol, pays in machine.runs.items())
        patterns = sorted((list(map(sorted, one.allowed)), one.units) for one in machine.patterns)
        scatter = [sorted(each.items()) for each in (machine.scatter_pays, machine.scatter_spins)]
        return [
            "slot",
            [machine.rows, sorted(machine.lines), machine.stake],
            [list(self.strips.values()), self.free_strips, machine.free_times],
            [runs, patterns, sorted(machine.wilds.items()), machine.scatter, scatter],
        ]
