"""Rounding a curve to whole steps: large prizes to round numbers, and small ones to make up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from math import ceil, floor, inf

from plainodds.core.design import Goals
from plainodds.families.one_draw.design.frame import Frame
from plainodds.families.one_draw.design.roundness import is_round_enough, nearby, roughness
from plainodds.families.one_draw.design.search import Choice, Terms, tables

NEAR = Fraction(5, 10**4)
"""A return this near is good enough that no round prize and no top prize gives way for more."""
TABLES_IN_ALL = 3000
"""Over the number of ranks: how many tables are tried for one that has the asked deviation."""


@dataclass(frozen=True, kw_only=True)
class _Manner:
    """How freely one search may move the prizes. Costs are in the units of `roughness`."""

    give: float
    """The share of its aim that a prize moves for a cost of 1."""
    window: float
    """The furthest that it moves, as a share of its aim."""
    slack: int = 1
    """The steps that it may move, however small it is."""
    point_cost: float
    """The cost of returning one point too little."""
    inexact_cost: float
    reach: int = 8
    round_only: bool = True
    strict: bool = False


_FAITHFUL = _Manner(give=0.01, window=0.08, point_cost=500, inexact_cost=20, strict=True)
_FREE = _Manner(give=0.03, window=0.25, point_cost=3000, inexact_cost=300)
_EXACT = replace(_FREE, give=0.08, window=0.6, slack=12, inexact_cost=inf, reach=30)
_RETURN_ONLY = replace(_FREE, slack=30, point_cost=1e9, reach=30, round_only=False)


def rescale_to_grid(
    frame: Frame, curve: Sequence[float], old: Sequence[Fraction], goals: Goals
) -> list[int]:
    """Prizes that keep close to the curve, and differ from each other if the step lets them."""
    attempts = [
        (_one_way(frame, curve, old), _FAITHFUL),
        (frame, _FAITHFUL),
        (frame, replace(_FAITHFUL, round_only=False)),
    ]
    return _best(attempts, curve, goals) or round_to_grid(frame, curve, goals, strict=False)


def _one_way(frame: Frame, curve: Sequence[float], old: Sequence[Fraction]) -> Frame:
    """No prize may rise where its aim falls, or the reverse. A client compares the versions."""
    least, most = list(frame.least), list(frame.most)
    for rank, (aim, prize) in enumerate(zip(curve, old, strict=True)):
        if aim < prize / frame.step:
            most[rank] = min(most[rank], ceil(prize / frame.step))
        else:
            least[rank] = max(least[rank], floor(prize / frame.step))
    return replace(frame, least=least, most=most)


def round_to_grid(frame: Frame, curve: Sequence[float], goals: Goals, strict: bool) -> list[int]:
    """Prizes that follow the curve as far as the goals allow. `strict` tries for no equal ones."""
    if not goals.meets_deviation(frame.deviation(curve)):
        goals = replace(goals, deviation=frame.deviation(curve))
    held = replace(frame, least=frame.least_with_top)
    attempts = [(held, _FREE), (held, replace(_FREE, round_only=False)), (held, _RETURN_ONLY)]
    if strict:
        attempts.insert(0, (held, replace(_FREE, strict=True)))
    if frame.holds_top:
        attempts += [(frame, _FREE), (frame, _RETURN_ONLY)]
    found = _best(attempts, curve, goals) or _rounded_down(frame, curve)

    if frame.shortfall(found) and frame.may_be_exact:
        for prizes in _search(held, curve, replace(_EXACT, strict=strict)):
            if goals.meets_deviation(frame.deviation(prizes)):
                return prizes
    return found


def _best(
    attempts: Sequence[tuple[Frame, _Manner]], curve: Sequence[float], goals: Goals
) -> list[int] | None:
    """The first table without a fault. Failing that, the best of those that return most."""
    frame = attempts[0][0]

    def faults(prizes: list[int]) -> tuple[bool, bool]:
        misses_top = frame.holds_top and prizes[-1] != frame.most[-1]
        return misses_top, not goals.meets_deviation(frame.deviation(prizes))

    found = []
    for bounds, manner in attempts:
        for prizes in islice(_search(bounds, curve, manner), None if goals.deviation else 1):
            shortfall = frame.shortfall(prizes)
            if shortfall <= NEAR and not any(faults(prizes)):
                return prizes
            found.append((shortfall, prizes))
    nearest = min((shortfall for shortfall, _ in found), default=0)
    near = [prizes for shortfall, prizes in found if shortfall <= nearest + NEAR]
    return min(near, key=faults, default=None)


def _search(frame: Frame, curve: Sequence[float], manner: _Manner) -> Iterator[list[int]]:
    # Many ranks make many tables by themselves, so each needs fewer prizes.
    manner = replace(manner, reach=max(2, min(manner.reach, 600 // len(curve))))
    choices = [_choice(frame, rank, aim, manner) for rank, aim in enumerate(curve)]
    terms = Terms(
        budget=floor(frame.budget),
        unspent_cost=manner.point_cost * float(100 * frame.step / frame.tickets),
        inexact_cost=manner.inexact_cost,
        strict=manner.strict,
    )
    return islice(tables(choices, terms), 1 + TABLES_IN_ALL // len(curve))


def _choice(frame: Frame, rank: int, aim: float, manner: _Manner) -> Choice:
    ways, least, most, step = frame.ways[rank], frame.least[rank], frame.most[rank], frame.step
    if least == most:
        return Choice(ways=ways, costs={least: 0}, aim=least, give=0)
    give, window = manner.give * max(aim, 1), max(manner.window * aim, manner.slack)
    costs = {
        prize: ((prize - aim) / give) ** 2 + roughness(prize, step)
        for prize in sorted(nearby(aim, step, manner.reach))
        if least <= prize <= most
        and abs(prize - aim) <= window
        and (is_round_enough(prize, step) or not manner.round_only)
    }
    return Choice(ways=ways, costs=costs, aim=aim, give=give)


def _rounded_down(frame: Frame, curve: Sequence[float]) -> list[int]:
    """The last resort. It never passes the budget, though the curve's seventh digit is rounded."""
    bounds = zip(frame.least, curve, frame.most, strict=True)
    return [min(max(least, floor(aim * (1 - 1e-6))), most) for least, aim, most in bounds]
