"""What banking pays: the stated return over the chance of all the guesses so far."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from plainodds.core.spec import Payout
from plainodds.kinds.hilo.guesses import GUESSES, MOST_WAYS, RANKS, ways_of


class Streak(NamedTuple):
    """The right guesses of a round so far. Its prize depends on nothing else."""

    length: int = 0
    ways: int = 1
    """The product of each guess's winning ranks."""

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, len(RANKS) ** self.length)

    def after(self, rank: int, guess: int) -> Self:
        return type(self)(self.length + 1, self.ways * ways_of(rank, guess))


@dataclass(frozen=True)
class Prices:
    payout: Payout
    guesses: int

    @property
    def rtp(self) -> Fraction:
        assert self.payout.rtp, "a file with no rtp is refused"
        return self.payout.rtp

    def fair(self, streak: Streak) -> Fraction:
        """The streak's prize before rounding and the cap."""
        return self.rtp / streak.chance

    def offered(self, streak: Streak) -> Fraction | None:
        """What the streak banks. None if the cap closes the guess that would make it."""
        return self.payout.offered(self.payout.rounded(self.fair(streak)))

    def paid(self, streak: Streak) -> Fraction:
        """What a streak that a round has reached banks. An empty one has nothing to bank."""
        prize = self.offered(streak) if streak.length else Fraction(0)
        assert prize is not None, "no round reaches a streak that is closed"
        return prize

    def goes_on(self, streak: Streak) -> bool:
        return streak.length < self.guesses and not self.payout.ends(self.paid(streak))

    def open_guesses(self, streak: Streak, rank: int) -> tuple[int, ...]:
        """The guesses that may be made on this rank. With none, the round banks itself."""
        if not self.goes_on(streak):
            return ()
        return tuple(each for each in GUESSES if self.offered(streak.after(rank, each)) is not None)

    @property
    def passes_cap(self) -> bool:
        """Whether any streak would pay more than the cap, if there were none."""
        top = self.payout.rounded(self.fair(Streak(self.guesses, 1)))
        return self.payout.capped(top) < top

    @property
    def is_cut(self) -> bool:
        return self.passes_cap and self.payout.at_cap == "pay"

    @property
    def is_fair(self) -> bool:
        """Whether every prize is paid in full."""
        return self.payout.decimals is None and not self.is_cut

    def reachable(self, limit: int) -> Iterator[list[int]]:
        """The ways of every streak, in rising order, for each length from 1.

        A guess with so many winning ranks can always be followed by one with as many or fewer.
        So the guesses of any product can be made, the likeliest first. This stops early rather
        than go on from more than `limit` streaks in all.
        """
        earlier = [1]
        for length in range(1, self.guesses + 1):
            limit -= len(earlier)
            if limit < 0:
                return
            products = sorted({ways * more for ways in earlier for more in range(1, MOST_WAYS + 1)})
            reached, earlier = self._open_and_going_on(length, products)
            yield reached

    def _open_and_going_on(self, length: int, products: list[int]) -> tuple[list[int], list[int]]:
        """More ways never pay more, so each of the two is a tail of the list."""

        def is_open(ways: int) -> bool:
            return self.offered(Streak(length, ways)) is not None

        def goes_on(ways: int) -> bool:
            return self.goes_on(Streak(length, ways))

        reached = products[bisect_left(products, True, key=is_open) :]
        return reached, reached[bisect_left(reached, True, key=goes_on) :]
