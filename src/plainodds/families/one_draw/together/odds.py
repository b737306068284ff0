"""What a set of bets is worth."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from plainodds.core.odds import PolicyOdds
from plainodds.core.report import Block, Columns
from plainodds.display import chance, decimal, fixed, rate
from plainodds.families.one_draw.together.bets import Bet


@dataclass(frozen=True, kw_only=True)
class BetsOdds(PolicyOdds):
    """Each multiplier is of the whole stake."""

    tickets: int
    stake: int
    bets: tuple[Bet, ...]
    profit_chance: Fraction
    standard_deviation: float
    """In whole stakes."""

    def summary(self) -> Iterator[str]:
        yield (
            f"{self.label}: over {self.tickets:,} equally likely tickets, a stake of "
            f"{self.stake:,} returns {rate(self.rtp)}. The chance of beating that stake is "
            f"{chance(self.profit_chance, 2)}, and the standard deviation is "
            f"{self.standard_deviation:.4f} stakes."
        )

    def report(self) -> Iterator[Block]:
        yield from self.summary()
        yield ""
        alone = [[bet.label, f"{bet.coins:,}", rate(bet.rtp)] for bet in self.bets]
        yield Columns(["Bet", "Coins", "Return"], alone)
        yield ""
        together = [
            [
                decimal(each.multiplier * self.stake),
                f"{each.ways:,}",
                chance(each.chance, 2, padded=True),
                fixed(each.multiplier, 4),
            ]
            for each in self.outcomes
        ]
        yield Columns(["Coins back", "Ways", "Chance", "Multiplier"], together)
