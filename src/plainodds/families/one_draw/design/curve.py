"""The prizes that a mode would have if they needed no rounding.

A rank's prize is proportional to a power of its height. That is its old prize, where there is one
to follow, and otherwise its rarity: one over the chance of reaching at least that rank.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np

from plainodds.families.one_draw.design.frame import Floats, Frame

USUAL_POWER = 0.5
"""Of the rarity. Old prizes keep their proportions with a power of 1."""
LOG_REACH = 60
"""No prize in steps lies further from 1 than e to this power."""


def make_curve(
    frame: Frame, shape: Sequence[Fraction] | None, deviation: float | None
) -> list[float]:
    """In steps. A deviation out of reach gets the nearest that there is."""
    chances, mean = frame.chances, float(frame.budget / frame.tickets)
    least, most = np.array(frame.least_with_top, np.float64), np.array(frame.most, np.float64)
    if shape and all(prize for prize, may_pay in zip(shape, frame.most, strict=True) if may_pay):
        lowest = min(filter(None, shape))
        heights, usual_power = np.log([float(prize or lowest) for prize in shape]), 1.0
    else:
        heights, usual_power = -np.log(chances[::-1].cumsum()[::-1]), USUAL_POWER

    def with_power(power: float, floors: Floats = least) -> Floats:
        logs = power * (heights - heights[-1])

        def scaled(log_scale: float) -> Floats:
            prizes: Floats = np.exp(np.minimum(logs + log_scale, LOG_REACH)).clip(floors, most)
            return prizes

        reach = LOG_REACH - logs.min()
        return scaled(_solve(lambda at: float(chances @ scaled(at)), mean, -LOG_REACH, reach))

    if deviation is not None:
        power = _solve_power(lambda power: frame.deviation(with_power(power)), deviation)
    elif frame.holds_top:
        # The power at which the curve arrives at the top prize by itself.
        free = np.append(least[:-1], 0)
        power = _solve_power(lambda power: with_power(power, free)[-1], most[-1] * 0.999)
    else:
        power = usual_power
    # The last digits of exp and log differ between machines, and must not change a design.
    return [float(f"{prize:.7g}") for prize in with_power(power)]


def _solve_power(rising: Callable[[float], float], wanted: float) -> float:
    def power_at(place: float) -> float:
        """Maps 0 to 1 onto all powers, from flat prizes to all on the last rank."""
        return place / (1 - place + 1e-4)

    return power_at(_solve(lambda place: rising(power_at(place)), wanted, 0, 1, halvings=20))


def _solve(
    rising: Callable[[float], float], wanted: float, low: float, high: float, halvings: int = 48
) -> float:
    for _ in range(halvings):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < wanted else (low, middle)
    return low
