"""A lower bound on the return of a long game in which the cap cuts prizes down.

A guess keeps the fair prize's mean. So a strategy returns `rtp` times the mean share of its fair
prize that is paid, where each guess is taken to be right and its winning ranks are equally likely.
The worst strategy creeps up to the cap, and then makes a long-odds guess that the cap cuts.

A long game has too many prizes to value one by one, so they are sorted into narrow bands. A guess
moves a prize into one of two neighbouring bands, and the worse of them is always taken. Every
division rounds down. So no real strategy is paid a smaller share than the one that is found.
"""

from fractions import Fraction
from math import floor, log

import numpy as np
from numpy.typing import NDArray

from plainodds.kinds.hilo.guesses import GUESSES, MOST_WAYS, RANKS, winning_ranks

BAND = Fraction(1025, 1024)
"""Each band's prizes are so many times those of the band below."""
WHOLE = 10**12
"""Shares are whole numbers, of which so many make the whole prize."""

Shares = NDArray[np.int64]
"""By the rank on show, and then by band, from that in which a round starts."""


def least_share(rtp: Fraction, cap: Fraction, ceiling: Fraction, guesses: int) -> Fraction:
    """A round ends and pays `cap` once its fair prize reaches `ceiling`, where band 0 begins."""
    start = _band_of(rtp / ceiling)
    rises = {ways: _band_of(Fraction(len(RANKS), ways)) for ways in range(1, MOST_WAYS + 1)}
    running = max(0, -start)
    last = max(start, -1) + max(rises.values()) + 1
    ended = _cut_shares(cap / ceiling, last)[max(start, 0) :]
    shares = np.tile(np.array([WHOLE] * running + ended, np.int64), (len(RANKS), 1))
    for _ in range(guesses - 1):
        shares[:, :running] = _after_worst_guess(shares, rises, running)
    # The first guess is made even if the cap is below `rtp`.
    return Fraction(int(_after_worst_guess(shares, rises, 1).sum()), len(RANKS) * WHOLE)


def _band_of(ratio: Fraction) -> int:
    """The highest power of `BAND` that is not above the ratio. Floats only say where to look."""
    band = floor(log(ratio, BAND)) + 1
    while BAND**band > ratio:
        band -= 1
    return band


def _cut_shares(at_ceiling: Fraction, last: int) -> list[int]:
    """For each band from 0 to the last, the share that is paid of its highest prize."""
    share, shares = floor(at_ceiling * WHOLE), []
    for _ in range(last + 1):
        share = share * BAND.denominator // BAND.numerator
        shares.append(share)
    return shares


def _after_worst_guess(shares: Shares, rises: dict[int, int], bands: int) -> Shares:
    """The shares of the first so many bands, with one more guess to make."""
    worst = np.full((len(RANKS), bands), WHOLE, np.int64)
    for row, rank in zip(worst, RANKS, strict=True):
        for guess in GUESSES:
            winning = winning_ranks(rank, guess)
            rise = rises[len(winning)]
            total = sum(shares[turned - 1, rise : rise + bands + 1] for turned in winning)
            mean = np.asarray(total) // len(winning)
            row[:] = np.minimum(row, np.minimum(mean[:-1], mean[1:]))
    return worst
