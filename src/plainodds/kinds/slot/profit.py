"""The chance that a round with free spins returns more than its stake.

Only totals up to the stake matter, so a total is a short list of chances, and the sum of two is
their convolution. The total T of a free spin, with all that it leads to, is its own prize plus one
more T for each spin that it wins. Newton's method solves that, as it would for a single number.
"""

import numpy as np
from numpy.typing import NDArray

from plainodds.kinds.slot.counts.whole import SpinWays

PLACES = 10
_SETTLED = 1e-11
_MOST_STEPS = 40
"""Each at least halves the error, and the last few square it."""

Series = NDArray[np.float64]
"""The chance of each number of units, from none up to one stake."""


def profit_chance(paid: SpinWays, free: SpinWays, free_times: int, stake: int) -> float:
    """It is the root of a polynomial, so it is approached and not counted."""
    by_spins, total = _by_spins(free, free_times, stake), np.zeros(stake + 1)
    derived = {spins - 1: spins * series for spins, series in by_spins.items() if spins}
    for _ in range(_MOST_STEPS):
        step = _with_sequels(by_spins, total) - total
        # Dividing by 1 - slope is multiplying by (1 + slope)(1 + slope^2)(1 + slope^4) and so on.
        slope = _with_sequels(derived, total)
        while slope.sum() > _SETTLED:
            step, slope = step + _sum_of(step, slope), _sum_of(slope, slope)
        total += step
        if step.sum() < _SETTLED:
            break
    no_gain = float(_with_sequels(_by_spins(paid, 1, stake), total).sum())
    return max(0.0, round(1 - no_gain, PLACES))


def _by_spins(spin: SpinWays, times: int, stake: int) -> dict[int, Series]:
    """A spin's own small prizes, by the spins that come with them."""
    tickets = sum(spin.values())
    series = {spins: np.zeros(stake + 1) for spins in {spins for _, spins in spin}}
    for (units, spins), ways in spin.items():
        if units * times <= stake:
            series[spins][units * times] += ways / tickets
    return series


def _with_sequels(by_spins: dict[int, Series], sequel: Series) -> Series:
    """A spin's total, if each spin that it wins adds a total like `sequel`."""
    doubled = [sequel]
    while 2 ** len(doubled) <= max(by_spins, default=0):
        doubled.append(_sum_of(doubled[-1], doubled[-1]))
    total = np.zeros(len(sequel))
    for spins, series in by_spins.items():
        summed = series
        for bit, sequels in enumerate(doubled):
            if spins >> bit & 1:
                summed = _sum_of(summed, sequels)
        total += summed
    return total


def _sum_of(first: Series, second: Series) -> Series:
    size = 2 << len(first).bit_length()
    return np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size))[: len(first)]
