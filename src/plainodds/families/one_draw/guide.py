"""What the guide and the cover of a one-draw game are rendered from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import Any, Generic, TypeVar

from plainodds.core.distribution import Table
from plainodds.core.spec import Translate
from plainodds.families.one_draw.game import Drawn, OneDrawGame, Pick
from plainodds.families.one_draw.page import Pace

P = TypeVar("P")
LARGE = Fraction(5)
"""The multiplier from which the picture of a pay table calls a prize large."""
TRIES = 200
MOST_COUNTABLE = 10**8
"""Past this many tickets, the ways are too long to mean anything to a reader."""


@dataclass(frozen=True)
class Example(Drawn, Generic[P]):
    picture: P
    """Whatever the kind needs to show this result."""


@dataclass(frozen=True)
class Prize:
    score: int
    ways: int
    chance: Fraction
    multiplier: Fraction

    @property
    def one_in(self) -> int:
        return round(1 / self.chance)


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

    @property
    def win_chance(self) -> Fraction:
        return self.distribution.chance_above(1)

    @property
    def spread(self) -> tuple[Fraction, ...]:
        """The chances of nothing, of up to the stake, of more, and of a large prize."""
        paying = self.distribution.chance_above(0)
        large = sum((each.chance for each in self.prizes if each.multiplier >= LARGE), Fraction(0))
        return 1 - paying, paying - self.win_chance, self.win_chance - large, large


@dataclass(frozen=True)
class Power:
    """A mode that is priced by a power of its score (L4)."""

    mode: int
    power: int
    mean: Fraction


@dataclass(frozen=True)
class OneDrawGuide(Generic[P]):
    examples: list[Example[P]]
    """In the first mode. The first pays more than the stake, if any does."""
    odds: list[Odds]
    powers: list[Power]
    pace: Pace
    large: Fraction = LARGE

    @property
    def multiplier(self) -> Fraction:
        return self.examples[0].multiplier

    @property
    def power_spreads(self) -> bool:
        """Whether the modes differ only in their power, and a higher one spreads the returns."""
        if not 1 < len(self.odds) == len(self.powers):
            return False
        by_power = sorted(zip(self.powers, self.odds, strict=True), key=lambda pair: pair[0].power)
        return all(_spreads(low, high) for (_, low), (_, high) in pairwise(by_power))


def one_draw_guide(
    game: OneDrawGame[Any],
    pace: Pace,
    picture: Callable[[Drawn], P],
    draws: list[Drawn] | None = None,
) -> OneDrawGuide[P]:
    """`draws` are the worked examples, if the kind has better ones than chance finds."""
    return OneDrawGuide(
        examples=[Example(**vars(each), picture=picture(each)) for each in draws or _draws(game)],
        odds=[
            _odds(game, mode, pick if len(by_pick) > 1 else None, ways)
            for mode in game.modes
            for by_pick in [game.pay_table(mode).distinct_ways]
            for pick, ways in by_pick.items()
        ],
        powers=[
            Power(mode, power, game.mean(mode))
            for mode in game.modes
            if (power := game.power(mode))
        ],
        pace=pace,
    )


def messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    """What one_draw/script/trial.js says."""
    return {key: text for key, text in of_the_page.items() if key.startswith("why")}


def _draws(game: OneDrawGame[Any]) -> list[Drawn]:
    """A modest win, the best of a few hundred draws, and the worst."""
    rng = Random(1)
    draws = sorted((game.play(None, rng) for _ in range(TRIES)), key=lambda each: each.multiplier)
    wins = [each for each in draws if each.multiplier > 1] or draws[-1:]
    chosen = (wins[len(wins) // 2], draws[-1], draws[0])
    return list({each.multiplier: each for each in chosen}.values())


def _odds(game: OneDrawGame[Any], mode: int, pick: Pick | None, ways: Mapping[int, int]) -> Odds:
    tickets = game.tickets(mode)
    prizes = [
        Prize(score, count, Fraction(count, tickets), game.multiplier(mode, score))
        for score, count in ways.items()
    ]
    return Odds(mode, pick, prizes, game.distribution(mode, ways))


def _spreads(low: Odds, high: Odds) -> bool:
    before, after = (
        {(prize.score, prize.ways): prize.multiplier for prize in odds.prizes if prize.multiplier}
        for odds in (low, high)
    )
    if not before or before.keys() != after.keys() or low.zeros != high.zeros:
        return False
    return after[max(after)] > before[max(after)] and after[min(after)] < before[min(after)]
