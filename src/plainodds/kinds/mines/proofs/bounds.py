"""A board with a rule and over 25 cells: exact for its first steps, and bounded for the rest."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

import numpy as np

from plainodds.families.steps.prices import Prices
from plainodds.families.steps.step import Step
from plainodds.families.steps.survey import Survey, survey_of
from plainodds.kinds.mines.diagram import START
from plainodds.kinds.mines.minefield import Minefield
from plainodds.kinds.mines.proofs.search import top_multiplier, tried
from plainodds.kinds.mines.proofs.short_sets import short_sets
from plainodds.kinds.mines.unfolding import Choice, unfold


def survey(field: Minefield) -> Survey:
    prices, choices = field.prices, unfold(field.boards)
    longest = len(prices.ladder) if prices.ladder else field.spec.cells - field.mode
    counted, rows = short_sets(choices, prices, longest)
    exact = survey_of(field, "every-set", rows, field.order)
    found = replace(exact.findings, positions=None, counts_agree=None)
    goes_on = len(exact.steps) == counted
    rest = list(_bounded_steps(choices, prices, exact.steps[-1], longest)) if goes_on else []
    if rest:
        lowest = min(found.lowest, *(step.lowest_rtp for step in rest))
        highest = max(found.highest, *(step.highest_rtp for step in rest))
        found = replace(
            found,
            method="bounds",
            range_is="bounds",
            lowest=lowest,
            highest=highest,
            top_multiplier=top_multiplier(field),
            worst=found.worst if lowest == found.lowest else None,
            best=found.best if highest == found.highest else None,
        )
    return Survey(tried(field, found), (*exact.steps, *rest))


def _bounded_steps(
    choices: list[Choice], prices: Prices, last: Step, longest: int
) -> Iterator[Step]:
    """For each number of cells past `last`, what no path passes."""
    best = _peeking(choices, longest, np.maximum)
    worst = _peeking(choices, longest, np.minimum)
    for size in range(last.step + 1, longest + 1):
        # Opening one more cell never makes surviving likelier.
        most = min(best[size], last.most_ways)
        lowest = prices.offered(size, most)
        if lowest is None or prices.ends(last.lowest_multiplier):
            return
        closes = prices.payout.at_cap == "close"
        fewest = max(worst[size], prices.fewest_within_cap(size) if closes else 1)
        highest = prices.offered(size, fewest)
        assert highest is not None
        lowest_rtp, highest_rtp = _returns(prices, (fewest, most), (lowest, highest))
        yield (
            last := replace(
                last,
                step=size,
                most_ways=most,
                fewest_ways=fewest,
                lowest_multiplier=lowest,
                highest_multiplier=highest,
                lowest_rtp=lowest_rtp,
                highest_rtp=highest_rtp,
                bounded=True,
            )
        )


def _returns(
    prices: Prices, ways: tuple[int, int], multipliers: tuple[Fraction, Fraction]
) -> tuple[Fraction, Fraction]:
    """Bounds on the return of a position whose ways and multiplier lie in these ranges."""
    (least, most), (lowest, highest) = (Fraction(n, prices.boards) for n in ways), multipliers
    if prices.ladder:
        return lowest * least, highest * most
    rtp, decimals = prices.payout.rtp, prices.payout.decimals
    assert rtp
    # Rounding down takes less than one last place, and only from a round that survives.
    uncut = rtp if decimals is None else rtp - most / 10**decimals
    floor = min(uncut, highest * least) if prices.ends(highest) else uncut
    return max(floor, lowest * least), min(rtp, highest * most)


def _peeking(choices: list[Choice], longest: int, best: np.ufunc) -> list[int]:
    """For 0 to `longest` cells, the most (or fewest) boards that a cheat could survive on.

    The cheat passes along the cells, opens or skips each, and is shown what the skipped ones hold.
    The cheat can copy any honest path, so these results bound those of all of them.
    """
    ways = np.array([[0], [1]], np.int64)  # [state, cells still to open]
    for choice in reversed(choices):
        opening = ways[choice.following[:, 0]]
        skipping = opening + ways[choice.following[:, 1]]
        either = best(skipping[:, 1:], opening[:, :-1])
        ways = np.hstack([skipping[:, :1], either, opening[:, -1:]])[:, : longest + 1]
    survived: list[int] = ways[START].tolist()
    return survived
