"""The exact distribution of what several bets on one draw bring back in all."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.errors import InputError

MAX_TOTALS = 50_000
Returns = Mapping[int, Fraction]
"""The coins that one bet brings back, by its score."""


class Scored(NamedTuple):
    """Some of a game's draws, each scored for every bet."""

    scores: Iterable[NDArray[Any]]
    """A column for each bet. One is read at a time, so they need not all be in memory."""
    ways: NDArray[np.int64]
    """How many tickets each draw stands for."""


def ways_by_total(draws: Iterable[Scored], returns: Sequence[Returns]) -> Counter[Fraction]:
    ways: Counter[Fraction] = Counter()
    for block in draws:
        totals, total_of_draw = _totals(block, returns)
        counts = np.zeros(len(totals), np.int64)
        np.add.at(counts, total_of_draw, block.ways)
        ways.update(dict(zip(totals, counts.tolist(), strict=True)))
        _check_count(len(ways))
    return ways


def _totals(block: Scored, returns: Sequence[Returns]) -> tuple[list[Fraction], NDArray[np.intp]]:
    """The different totals, and the place among them of each draw's.

    The bets are added one by one. Draws that agree in their total so far and in the next score
    share one exact addition, so the fractions are few however many the draws are.
    """
    totals, places = [Fraction(0)], np.zeros(len(block.ways), np.intp)
    for column, paid in zip(block.scores, returns, strict=True):
        scores = sorted(paid)
        pair_of_draw = places * len(scores) + np.searchsorted(scores, column)
        pairs = np.flatnonzero(np.bincount(pair_of_draw))
        _check_count(len(pairs))
        sums = [totals[pair // len(scores)] + paid[scores[pair % len(scores)]] for pair in pairs]
        place_of = {total: place for place, total in enumerate(dict.fromkeys(sums))}
        moves = np.zeros(pairs[-1] + 1, np.intp)
        moves[pairs] = [place_of[total] for total in sums]
        totals, places = list(place_of), moves[pair_of_draw]
    return totals, places


def _check_count(count: int) -> None:
    if count > MAX_TOTALS:
        raise InputError(
            f"These bets can turn out in more than {MAX_TOTALS:,} ways, which is the limit. "
            "Lay fewer of them."
        )
