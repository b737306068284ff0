"""Exact numbers as people read them. Nothing here is ever read back as money."""

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby
from math import ceil, floor

EXACT_PLACES = 12
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def fixed(value: Fraction, places: int) -> str:
    """`value` with exactly `places` decimals, rounded half up."""
    # In whole numbers, because a site shows millions of figures and fractions are slow.
    top, bottom = value.as_integer_ratio()
    units = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    whole, part = divmod(units, 10**places)
    sign = "-" if top < 0 and units else ""
    return f"{sign}{whole}.{part:0{places}}" if places else f"{sign}{whole}"


def decimal(value: Fraction, places: int = 4) -> str:
    """`value` with up to `places` decimals, rounded half up: how a multiplier is shown (W13)."""
    text = fixed(value, places)
    return text.rstrip("0").rstrip(".") if places else text


def percent(value: Fraction, places: int = 4) -> str:
    return f"{decimal(value * 100, places)}%"


def rate(value: Fraction) -> str:
    """A return in percent: in full if its decimals end soon, and otherwise marked as rounded.

    It gets as many more places as keep it from passing for a round figure, as 94.9999988% would.
    """
    if ends_soon(value):
        return percent(value, EXACT_PLACES)
    places = 4
    while len(decimal(value * 100, places).partition(".")[2]) <= 2 and places < EXACT_PLACES:
        places += 1
    return f"≈{percent(value, places)}"


def outwards(lowest: Fraction, highest: Fraction) -> tuple[Fraction, Fraction]:
    """A range widened to the places that `percent` shows, so that it is still true as shown."""
    return Fraction(floor(lowest * 10**6), 10**6), Fraction(ceil(highest * 10**6), 10**6)


def coins(value: Fraction) -> str:
    """A return or carry: two decimals, rounded down, and never a false zero (W13)."""
    cents = floor(value * 100)
    return "<0.01" if value > 0 and not cents else fixed(Fraction(cents, 100), 2)


def cell_list(cells: Iterable[int]) -> str:
    """As `--path` and `--open` take it."""
    return ",".join(map(str, cells))


def ranges(numbers: Iterable[int]) -> str:
    """Whole numbers in short, as in `1-12, 16`."""
    parts: list[str] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]}-{run[-1]}"] if len(run) > 3 else run
    return ", ".join(parts)


def chance(value: Fraction | float, places: int, padded: bool = False) -> str:
    """In percent. What is only unlikely never reads as impossible, nor likely as certain."""
    share, step = Fraction(value) * 100, Fraction(1, 10**places)
    write = fixed if padded else decimal
    if 0 < share < step:
        return f"<{write(step, places)}%"
    if 100 - step < share < 100:
        return f">{write(100 - step, places)}%"
    return f"{write(share, places)}%"


def ends_soon(value: Fraction) -> bool:
    return not 10**EXACT_PLACES % value.denominator


def exactly(value: Fraction) -> str:
    """As a decimal if it ends soon, and otherwise as a fraction."""
    return decimal(value, EXACT_PLACES) if ends_soon(value) else str(value)


def printable(text: str) -> str:
    """Users' text, less the characters that would command a terminal."""
    return _CONTROLS.sub("\ufffd", text)


def labelled(number: int, name: str | None) -> str:
    """A mode or a score, as in `2 (Wild)`."""
    return f"{number} ({name})" if name else str(number)


def span(low: str, high: str) -> str:
    return low if low == high else f"{low} to {high}"
