"""Which prizes near an aim look round, and how much."""

from fractions import Fraction
from functools import lru_cache
from math import floor, log10

LARGE = 10
"""From here up three digits may count. From twice this, the third has to be 5."""
ROUND_DIGITS = 2.5
STAKE_BACK = -12
"""The roughness of a prize of 1, which players know better than any other."""
PLACES = 10**6


def nearby(aim: float, step: Fraction, reach: int) -> set[int]:
    """In steps: `reach` prizes on each side of the aim, and a few of each rounder sort."""
    decade = floor(log10(max(aim, 1) * float(step)))
    prizes = set(range(floor(aim) - reach + 1, floor(aim) + reach + 1))
    few = max(2, reach // 2)
    for unit in _units(step, decade):
        below = floor(aim / unit)
        prizes.update(range((below - few + 1) * unit, (below + few + 1) * unit, unit))
    return prizes


def is_round_enough(prize: int, step: Fraction) -> bool:
    millionths = _millionths(prize, step)
    if millionths < LARGE * PLACES:
        return True
    return _digits(millionths) <= (3 if millionths < 2 * LARGE * PLACES else ROUND_DIGITS)


def round_below(prize: Fraction) -> Fraction:
    """The highest round prize that is no more. A small one is left as it is."""
    if prize < 2 * LARGE:
        return prize
    spacing = Fraction(10 ** len(str(floor(prize))), 200)
    return prize // spacing * spacing


def roughness(prize: int, step: Fraction) -> float:
    """The cost of a prize's digits. 1 is as bad as lying 1% from an old proportion."""
    millionths = _millionths(prize, step)
    if millionths == PLACES:
        return STAKE_BACK
    # A last digit looks the fussier, the larger the prize.
    weight = min(4, 1 + millionths / PLACES / 3)
    return weight * (_digits(millionths) - 1) ** 2


@lru_cache(maxsize=256)
def _units(step: Fraction, decade: int) -> tuple[int, ...]:
    """In steps, the spacing of round numbers of that size: 1, 5, 10, 50 and 100 for hundreds."""
    spacings = (Fraction(10) ** decade / parts for parts in (1, 2, 10, 20, 100, 1000))
    return tuple({(spacing / step).numerator for spacing in spacings})


def _millionths(prize: int, step: Fraction) -> int:
    return prize * step.numerator * PLACES // step.denominator


def _digits(number: int) -> float:
    """Those that count. A last 5 counts as half of one, so that 125 is rounder than 124."""
    digits = str(number).rstrip("0")
    return max(1, len(digits) - 0.5 * digits.endswith("5"))
