"""A one-draw game's odds, as its guide tells them."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import ceil
from typing import Any, get_args

from plainodds.core.distribution import Table
from plainodds.families.one_draw.game import OneDrawGame, Pick
from plainodds.families.one_draw.tiers import Tier, tier

MOST_COUNTABLE = 10**8
"""Past this many tickets, the ways are too long to mean anything to a reader."""
MOST_TABLES = 12
"""With more picks than this, only the best gets a whole pay table."""
MOST_COLUMNS = 40
NOTABLE_SHARE, RARE = Fraction(1, 5), Fraction(1, 8)


@dataclass(frozen=True)
class Prize:
    score: int
    ways: int
    chance: Fraction
    multiplier: Fraction

    @cached_property
    def tone(self) -> Tier:
        return tier(self.multiplier)


@dataclass(frozen=True)
class Column:
    """A score in the chart of their chances. Places are in percent of the chart."""

    prize: Prize
    numbered: bool
    middle: float
    width: float
    height: float


@dataclass(frozen=True)
class Tail:
    """All prizes from one multiplier up."""

    least: Fraction
    chance: Fraction
    share: Fraction
    """Of the return."""


@dataclass(frozen=True)
class Odds:
    """One mode's pay table. Where picks differ in their odds, each has its own."""

    mode: int
    pick: Pick | None
    prizes: list[Prize]
    distribution: Table

    @property
    def countable(self) -> bool:
        return self.distribution.tickets <= MOST_COUNTABLE

    @property
    def zeros(self) -> int:
        return sum(prize.ways for prize in self.prizes if not prize.multiplier)

    @cached_property
    def win_chance(self) -> Fraction:
        return self.distribution.chance_above(1)

    @cached_property
    def spread(self) -> list[Fraction]:
        """The chance of each tone."""
        return [
            sum((prize.chance for prize in self.prizes if prize.tone == tone), Fraction(0))
            for tone in get_args(Tier)
        ]

    @cached_property
    def columns(self) -> list[Column]:
        """Empty where the scores are too few or too many to make a picture."""
        if not 2 < len(self.prizes) <= MOST_COLUMNS:
            return []
        pitch, tallest = 100 / len(self.prizes), max(prize.chance for prize in self.prizes)
        digits = len(str(self.prizes[-1].score))
        every = ceil(len(self.prizes) * (digits + 1) / 54)
        return [
            Column(
                prize=prize,
                numbered=not place % every,
                middle=round((place + 0.5) * pitch, 1),
                width=round(0.8 * pitch, 1),
                # The rarest score still shows.
                height=max(round(float(86 * prize.chance / tallest), 1), 1.5),
            )
            for place, prize in enumerate(self.prizes)
        ]

    @cached_property
    def tail(self) -> Tail | None:
        """The fewest top prizes that make a notable share of the return, if they are also rare."""
        paid = self.distribution
        prizes = sorted(filter(None, paid.ways), reverse=True)
        chances = accumulate(map(paid.chance_of, prizes))
        shares = accumulate(prize * paid.chance_of(prize) / paid.rtp for prize in prizes)
        tails = map(Tail, prizes, chances, shares)
        tail = next((tail for tail in tails if tail.share >= NOTABLE_SHARE), None)
        return tail if tail and tail.share < 1 and tail.chance < min(RARE, tail.share / 2) else None


@dataclass(frozen=True)
class ModeOdds:
    picks: list[Pick]
    """All that a reader may choose between. Empty where there is no such choice."""
    each: list[Odds]
    """One for each pick, if they differ."""
    best: Odds
    """The one that the guide follows."""

    @cached_property
    def worst(self) -> Odds:
        return min(self.each, key=lambda odds: odds.distribution.rtp)

    @property
    def tabled(self) -> list[Odds]:
        return self.each if len(self.each) <= MOST_TABLES else [self.best]


def mode_odds(game: OneDrawGame[Any], mode: int) -> ModeOdds:
    table = game.pay_table(mode)
    picks = list(table.ways) if table.picks_differ else [None]
    every = {pick: _odds(game, mode, pick) for pick in picks}
    best = max(game.policies(mode), key=lambda policy: policy.distribution.rtp)
    return ModeOdds(
        picks=list(table.ways) if len(table.ways) > 1 else [],
        each=list(every.values()),
        best=every[best.name.facts.get("pick")],
    )


def _odds(game: OneDrawGame[Any], mode: int, pick: Pick | None) -> Odds:
    played, tickets = pick or game.default_pick(mode), game.tickets(mode)
    ways = game.ways_with(mode, played)
    prizes = [
        Prize(score, count, Fraction(count, tickets), game.multiplier(mode, score, played))
        for score, count in ways.items()
    ]
    return Odds(mode, pick, prizes, game.distribution(mode, ways, played))
