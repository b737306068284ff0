"""For a guide: one stake spread over more and more of the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import sqrt

from plainodds.core.distribution import Table
from plainodds.errors import InputError
from plainodds.families.one_draw.spec import OneDrawSpec
from plainodds.families.one_draw.together.bets import Spot
from plainodds.families.one_draw.together.game import TogetherGame

AnyTogether = TogetherGame[OneDrawSpec]


@dataclass(frozen=True)
class Covering:
    """Equal coins on some spots."""

    spots: Sequence[Spot]
    paid: Table

    @property
    def spread(self) -> tuple[Fraction, Fraction, Fraction]:
        """The chances of nothing, of up to the stake, and of more."""
        hit, profit = self.paid.hit_frequency, self.paid.profit_chance
        return 1 - hit, hit - profit, profit

    @property
    def swing(self) -> Fraction:
        """The standard deviation, in whole stakes."""
        return Fraction(sqrt(self.paid.variance))


@lru_cache(maxsize=4)  # Each language's guide asks again.
def coverings(game: AnyTogether, spots: tuple[Spot, ...] = ()) -> list[Covering]:
    """From the first of the spots to all of them. A set past the game's limits is left out."""
    spots = spots or _like_spots(game)
    found = []
    for count in sorted({max(1, len(spots) * sixths // 6) for sixths in (0, 1, 3, 5, 6)}):
        try:
            policy = game.bets_policy(dict.fromkeys(spots[:count], 1))
        except InputError:
            break
        found.append(Covering(spots[:count], policy.table))
    return found


def _like_spots(game: AnyTogether) -> tuple[Spot, ...]:
    """The spots with the best return that several share, or all spots if none is shared."""
    by_return: dict[Fraction, list[Spot]] = {}
    for spot in game.spots():
        by_return.setdefault(game.pick_policy(*spot).distribution.rtp, []).append(spot)
    shared = [rtp for rtp, spots in by_return.items() if len(spots) > 1]
    return tuple(by_return[max(shared)] if shared else game.spots())
