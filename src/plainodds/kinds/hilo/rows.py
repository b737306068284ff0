"""The rows of Hi-Lo's two tables: each card's guesses, and each number of right guesses."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from plainodds.families.decisions.cards import RANKS as RANK_NAMES
from plainodds.kinds.hilo.guesses import GUESSES, MOST_WAYS, RANKS, guess_name
from plainodds.kinds.hilo.prices import Prices, Streak
from plainodds.kinds.hilo.spec import MODE

MOST_SEARCHED = 60_000
"""The search for the highest prizes under a cap goes on from at most so many streaks."""


@dataclass(frozen=True, kw_only=True)
class GuessRow:
    mode: int = MODE
    card: str
    guess: int
    name: str
    ways: int
    """How many of the 13 next ranks win."""
    chance: Fraction
    multiplier: Fraction | None
    """As a round's first guess. None if the cap closes it."""


@dataclass(frozen=True, kw_only=True)
class StepRow:
    """Banking after so many right guesses."""

    mode: int = MODE
    step: int
    tickets: int
    """The ranks that those guesses could have turned up."""
    most_ways: int
    """The tickets that win the safest such guesses, which pay the lowest multiplier."""
    fewest_ways: int | None
    """The tickets that win the boldest. None if the streaks are too many to search."""
    lowest_multiplier: Fraction
    highest_multiplier: Fraction
    bounded: bool
    """Whether the highest multiplier is only a bound: the cap, which perhaps no guesses reach."""


def guess_rows(prices: Prices) -> tuple[GuessRow, ...]:
    firsts = {move: Streak().after(*move) for move in product(RANKS, GUESSES)}
    return tuple(
        GuessRow(
            card=RANK_NAMES[rank - 1],
            guess=guess,
            name=guess_name(rank, guess),
            ways=streak.ways,
            chance=streak.chance,
            multiplier=prices.offered(streak),
        )
        for (rank, guess), streak in firsts.items()
    )


def step_rows(prices: Prices) -> tuple[StepRow, ...]:
    fewest = _fewest_ways(prices)
    rows, safest = [], Streak()
    while prices.goes_on(safest):
        safest = Streak(safest.length + 1, safest.ways * MOST_WAYS)
        if (lowest := prices.offered(safest)) is None:
            break
        ways = fewest.get(safest.length)
        highest = prices.paid(Streak(safest.length, ways)) if ways else prices.payout.cap
        assert highest is not None, "without a cap, nothing has to be searched"
        rows.append(
            StepRow(
                step=safest.length,
                tickets=len(RANKS) ** safest.length,
                most_ways=safest.ways,
                fewest_ways=ways,
                lowest_multiplier=lowest,
                highest_multiplier=highest,
                bounded=ways is None,
            )
        )
    return tuple(rows)


def top_prize(rows: tuple[StepRow, ...]) -> Fraction | None:
    """None if only a bound is known."""
    top = max(row.highest_multiplier for row in rows)
    return top if any(row.highest_multiplier == top and not row.bounded for row in rows) else None


def _fewest_ways(prices: Prices) -> dict[int, int]:
    if prices.payout.cap is None or prices.fair(Streak(prices.guesses, 1)) < prices.payout.cap:
        return dict.fromkeys(range(1, prices.guesses + 1), 1)
    reachable = enumerate(prices.reachable(MOST_SEARCHED), 1)
    return {length: ways[0] for length, ways in reachable if ways}
