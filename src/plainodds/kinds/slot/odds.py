"""What `odds` says of a slot: its round in a few figures, and the whole of its paid spin."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import Self

from plainodds.core.policy import Policy
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import chance, decimal, labelled, rate
from plainodds.kinds.slot.figures import Figures

MOST_LISTED = 30
"""A spin with more outcomes is shown in bands."""
BAND_ENDS = (2, 5, 10, 25, 100)


@dataclass(frozen=True)
class SpinOutcome:
    multiplier: Fraction
    spins: int
    ways: int
    chance: Fraction


@dataclass(frozen=True, kw_only=True)
class SlotOdds(Reported):
    mode: int
    mode_name: str | None
    key: str
    label: str
    rtp: Fraction
    standard_deviation: float
    hit_frequency: Fraction
    below_stake_chance: Fraction
    free_spin_chance: Fraction
    outcomes: tuple[SpinOutcome, ...]
    """Of the paid spin, without what its free spins pay."""

    @classmethod
    def of(cls, policy: Policy, figures: Figures) -> Self:
        machine, paid = figures.machine, policy.distribution
        found: Counter[tuple[int, int]] = Counter()
        for (units, spins), ways in figures.paid.ways.items():
            found[machine.capped(units), spins] += ways
        return cls(
            mode=policy.mode,
            mode_name=policy.mode_name,
            key=policy.key,
            label=policy.label,
            rtp=paid.rtp,
            standard_deviation=sqrt(paid.variance),
            hit_frequency=paid.hit_frequency,
            **figures.chances,
            outcomes=tuple(
                SpinOutcome(machine.multiplier(units), spins, ways, Fraction(ways, paid.tickets))
                for (units, spins), ways in sorted(found.items())
            ),
        )

    def report(self) -> Iterator[Block]:
        yield (
            f"Mode {labelled(self.mode, self.mode_name)}: a round returns {rate(self.rtp)}, with a "
            f"standard deviation of {self.standard_deviation:,.4f} stakes."
        )
        yield (
            f"{chance(self.hit_frequency, 2)} of paid spins win something, and "
            f"{chance(self.below_stake_chance, 2)} win less than the stake and no more."
        )
        is_short = len(self.outcomes) <= MOST_LISTED
        ways: Counter[str] = Counter()
        for outcome in sorted(self.outcomes, key=lambda each: each.spins > 0):
            ways[_in_full(outcome) if is_short else _band(outcome)] += outcome.ways
        yield ""
        rows = []
        for label, count in ways.items():
            share = Fraction(count, ways.total())
            rows.append(
                [label, f"{count:,}", chance(share, 4, padded=True), f"{float(1 / share):,.2f}"]
            )
        yield Columns(["The paid spin wins", "Ways", "Chance", "Odds: 1 in"], rows)
        if not is_short:
            yield ""
            yield f"--json gives all {len(self.outcomes):,} outcomes."


def _in_full(outcome: SpinOutcome) -> str:
    prize = f"×{decimal(outcome.multiplier)}"
    return f"{prize}, and free spins: {outcome.spins}" if outcome.spins else prize


def _band(outcome: SpinOutcome) -> str:
    if outcome.spins:
        return "free spins"
    if not outcome.multiplier:
        return "nothing"
    if outcome.multiplier <= 1:
        return "the stake" if outcome.multiplier == 1 else "less than the stake"
    low = max(end for end in (1, *BAND_ENDS) if end < outcome.multiplier)
    high = min((end for end in BAND_ENDS if end > low), default=None)
    return f"over ×{low}, up to ×{high}" if high else f"over ×{low}"
