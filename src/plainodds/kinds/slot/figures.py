"""All that is known of one mode's odds, each part worked out when it is first asked for."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from plainodds.core.distribution import Distribution
from plainodds.kinds.slot.distribution import SpinOdds, WithFreeSpins
from plainodds.kinds.slot.hits import Combination, combinations
from plainodds.kinds.slot.spec import Machine, SlotSpec, Strips
from plainodds.kinds.slot.spin import Win, tickets
from plainodds.kinds.slot.wording import win_name


@dataclass(frozen=True, kw_only=True)
class PrizeRow:
    mode: int
    spin: str
    """"paid" or "free"."""
    part: str
    """"lines", "ways" or "scatters"."""
    name: str
    multiplier: Fraction
    """What one hit pays, in stakes."""
    hits: int
    """Over every ticket of the spin. Each line and each way counts by itself."""
    frequency: Fraction
    """Hits in one such spin, on average."""
    rtp: Fraction
    """What it adds to the round's return."""
    share: Fraction
    """The same, as a part of that return."""


@dataclass(frozen=True)
class Figures:
    spec: SlotSpec
    mode: int
    paid: SpinOdds
    free: SpinOdds | None
    """None if no free spin can be won."""

    @property
    def machine(self) -> Machine:
        return self.spec.machine

    @cached_property
    def distribution(self) -> Distribution:
        if self.free:
            return WithFreeSpins(self.paid, self.free)
        machine = self.machine
        return Distribution.of(
            (machine.multiplier(machine.capped(units)), ways)
            for (units, _), ways in self.paid.ways.items()
        )

    @property
    def mean_free_spins(self) -> Fraction:
        """In a round."""
        return self.paid.mean_spins / (1 - self.free.mean_spins) if self.free else Fraction(0)

    @property
    def chances(self) -> dict[str, Fraction]:
        """Of the paid spin, beside its hit frequency."""
        return {
            "below_stake_chance": self.paid.below_stake_chance,
            "free_spin_chance": self.paid.free_spin_chance,
        }

    @property
    def strips(self) -> dict[str, Strips]:
        """By kind of spin."""
        spins = ["paid", "free"] if self.free else ["paid"]
        return {spin: self.spec.strips_of(self.mode, spin == "free") for spin in spins}

    @property
    def distinct_strips(self) -> dict[str, Strips]:
        """The same, without free strips that are the paid ones."""
        return self.strips if self.spec.free_strips else {"paid": self.strips["paid"]}

    @cached_property
    def combinations(self) -> dict[str, list[Combination]]:
        """By kind of spin."""
        found = {spin: combinations(self.machine, s) for spin, s in self.distinct_strips.items()}
        return {spin: found.get(spin, found["paid"]) for spin in self.strips}

    @cached_property
    def rows(self) -> tuple[PrizeRow, ...]:
        return tuple(row for spin in self.strips for row in self._rows(spin))

    @cached_property
    def parts(self) -> dict[str, Fraction]:
        """They add up to the return. What a cap cuts off is a negative part."""
        parts = dict.fromkeys([self.machine.line_word, "scatters", "free spins"], Fraction(0))
        for row in self.rows:
            parts["free spins" if row.spin == "free" else row.part] += row.rtp
        if self.machine.cap:
            parts["cap"] = self.distribution.rtp - self.paid.mean
        return parts

    def part_of(self, win: Win) -> str:
        return "scatters" if win.name == self.machine.scatter else self.machine.line_word

    def _rows(self, spin: str) -> Iterator[PrizeRow]:
        hits: Counter[Win] = Counter()
        for combination in self.combinations[spin]:
            hits[combination.best] += combination.hits
        times, in_a_round = 1, Fraction(1)
        if spin == "free":
            times, in_a_round = self.machine.free_times, self.mean_free_spins
        for win, count in hits.items():
            multiplier = self.machine.multiplier(win.units * times)
            frequency = Fraction(count, tickets(self.strips[spin]))
            rtp = in_a_round * frequency * multiplier
            yield PrizeRow(
                mode=self.mode,
                spin=spin,
                part=self.part_of(win),
                name=win_name(self.machine, win),
                multiplier=multiplier,
                hits=count,
                frequency=frequency,
                rtp=rtp,
                share=rtp / (self.distribution.rtp or 1),
            )
