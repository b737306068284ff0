"""The goals of a design: reading them, and saying which were missed."""

import re
import reprlib
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction

from plainodds.analysis.inputs import Number, check_exact, check_whole
from plainodds.core.design import Draft, Goals
from plainodds.core.game import AnyGame
from plainodds.display import chance, decimal, exactly
from plainodds.errors import InputError

FINEST_STEP = Fraction(1, 10**4)
HIGHEST_TOP = 10**7
HIGHEST_SCORE = 10**15

_WITH_EXPONENT = re.compile(r"\d{1,9}(\.\d{1,9})?[eE][-+]?[01]?\d")
_ZERO = re.compile(r"0+(\.0*)?")


def read_goals(
    game: AnyGame,
    modes: tuple[int, ...],
    rtp: Number,
    deviation: Number | None,
    top: Number | None,
    hit: Number | None,
    step: Number | None,
    keep: Mapping[int, Number] | None,
) -> Goals:
    target = _number("The return", rtp, 1)
    # What the file states has to stay true of the modes that are left alone.
    others_may_return_more = modes != game.modes and (game.rtp is None or game.rtp >= target)
    goals = Goals(
        rtp=target,
        stated=game.rtp if others_may_return_more else target,
        deviation=None if deviation is None else float(_number("The deviation", deviation)),
        top=None if top is None else _number("The top prize", top),
        hit=None if hit is None else _number("The hit frequency", hit, 1),
        step=None if step is None else _number("The step", step),
        keep={} if keep is None else _pins(keep),
    )
    if goals.step and goals.step < FINEST_STEP:
        raise InputError(f"The finest step is {decimal(FINEST_STEP)}, not {exactly(goals.step)}.")
    return goals


def missed_goals(draft: Draft, goals: Goals) -> Iterator[str]:
    if draft.rtp != goals.rtp:
        points = Decimal(f"{float(100 * (goals.rtp - draft.rtp)):.2g}")
        yield f"the return is {points:f} points under"
    if not goals.meets_deviation(draft.standard_deviation):
        yield f"the deviation is {draft.standard_deviation:,.4f}, not {goals.deviation:,g}"
    if goals.top and draft.top_multiplier is not None and draft.top_multiplier != goals.top:
        yield f"the top prize is {decimal(draft.top_multiplier)}, not {decimal(goals.top)}"
    if goals.hit and draft.hit_frequency != goals.hit:
        places = 4 if chance(draft.hit_frequency, 2) == chance(goals.hit, 2) else 2
        found = chance(draft.hit_frequency, places)
        yield f"the hit frequency is {found}, not {chance(goals.hit, 2)}"


def _number(name: str, value: Number, most: int = HIGHEST_TOP) -> Fraction:
    if isinstance(value, str) and _WITH_EXPONENT.fullmatch(value):
        value = f"{Decimal(value):f}"
    return check_exact(name, value, most)


def _pins(keep: Mapping[int, Number]) -> dict[int, Fraction]:
    if not isinstance(keep, Mapping):
        raise InputError(f"Give the prizes to keep as {{6: 500}}, not {reprlib.repr(keep)}.")
    pins = {}
    for given, prize in keep.items():
        score = check_whole("A score to keep", given, 0, HIGHEST_SCORE)
        is_zero = _ZERO.fullmatch(str(prize))
        pins[score] = Fraction(0) if is_zero else _number(f"The prize to keep for {score}", prize)
    return pins
