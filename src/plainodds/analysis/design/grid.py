"""Rounding a curve to whole steps, so that it returns all of its budget or as near as it can.

HiGHS searches in floats. Whatever it finds is checked again in whole numbers.
"""

from collections.abc import Sequence
from itertools import pairwise, product
from math import floor, gcd
from operator import mul
from typing import Any

import highspy
import numpy as np

from plainodds.analysis.design.curve import Floats, Frame

TOLERANCE = 0.05
"""How far the deviation may lie from the asked one, as a share of it."""
MAX_EXACT_TICKETS = 2**21
"""Past this, a ticket is within the solver's tolerances, so it aims just under the budget."""
MAX_NODES = 300
"""A count and not a time, so that a design is the same on any machine."""
MAX_CUTS = 6
POLISHED_RANKS, POLISH_REACH = 4, 12


def round_to_grid(frame: Frame, curve: Floats, deviation: float | None) -> list[int]:
    """`deviation` is in steps. It gives way only if no prizes are found that meet it."""
    divisor = gcd(*frame.ways)
    weights = [ways // divisor for ways in frame.ways]
    budget = floor(frame.budget * sum(weights))
    if deviation is not None and not _near(frame.deviation(curve), deviation):
        deviation = frame.deviation(curve)
    for wanted in dict.fromkeys([deviation, None]):
        if found := _search(frame, curve, weights, budget, wanted):
            found = _polish(frame, found, weights, budget, wanted)
            if _spent(found, weights) <= budget:
                return found
    # Rounding down never passes the budget.
    return _polish(frame, [floor(prize) for prize in curve], weights, budget, None)


def _near(deviation: float, wanted: float | None) -> bool:
    return wanted is None or abs(deviation - wanted) <= TOLERANCE * wanted


def _spent(prizes: Sequence[int], weights: Sequence[int]) -> int:
    total: int = sum(map(mul, prizes, weights))
    return total


def _search(
    frame: Frame, curve: Floats, weights: list[int], budget: int, deviation: float | None
) -> list[int] | None:
    program = _Program(frame, curve, weights, budget)
    if deviation is not None:
        # The square lies above its tangent, so this is enough for the lower end.
        program.bound_square(curve, least=((1 - 0.9 * TOLERANCE) * deviation) ** 2)
        program.bound_square(curve, most=((1 + 0.8 * TOLERANCE) * deviation) ** 2)
    for _ in range(MAX_CUTS):
        found = program.best()
        if found is None or deviation is None or _near(frame.deviation(found), deviation):
            return found
        program.bound_square(
            np.array(found, np.float64), most=((1 + 0.8 * TOLERANCE) * deviation) ** 2
        )
    return None


class _Program:
    """Whole prizes that never fall from rank to rank, and their distances from the curve."""

    def __init__(self, frame: Frame, curve: Floats, weights: list[int], budget: int) -> None:
        self.frame = frame
        self.highs: Any = highspy.Highs()  # type: ignore[no-untyped-call]
        self.exact = exact = sum(weights) <= MAX_EXACT_TICKETS
        options = {
            "output_flag": False,
            "mip_max_nodes": MAX_NODES,
            "mip_feasibility_tolerance": 1e-8,
        }
        for name, value in options.items():
            self.highs.setOptionValue(name, value)

        self.prizes = [
            self.highs.addIntegral(lb=least, ub=min(most, floor(10 * aim) + 1000))
            for least, most, aim in zip(frame.least, frame.most, curve, strict=True)
        ]
        for lower, higher in pairwise(self.prizes):
            self.highs.addConstr(lower <= higher)
        misses = [self.highs.addVariable() for _ in self.prizes]
        for miss, prize, aim in zip(misses, self.prizes, curve.tolist(), strict=True):
            self.highs.addConstr(miss >= prize - aim)
            self.highs.addConstr(miss >= aim - prize)
        self.distance = self._sum(1000 / (curve + 1), misses)

        scale = 1 if exact else MAX_EXACT_TICKETS / sum(weights)
        self.spending = self._sum(np.array([weight * scale for weight in weights]), self.prizes)
        self.most = budget if exact else budget * scale * (1 - 1e-7)
        self.enough = budget if exact else self.most * (1 - 1e-5)
        self.row = self.highs.addConstr(self.spending <= self.most)

    def bound_square(
        self, at: Floats, least: float = -highspy.kHighsInf, most: float = highspy.kHighsInf
    ) -> None:
        """Bounds the variance, by its tangent at the prizes `at`."""
        chances = self.frame.chances
        slopes, variance = 2 * chances * (at - chances @ at), self.frame.deviation(at) ** 2
        scale = 1000 / (variance or 1)
        row = self.highs.addConstr(self._sum(slopes * scale, self.prizes) <= highspy.kHighsInf)
        self.highs.changeRowBounds(row.index, (least + variance) * scale, (most + variance) * scale)

    def best(self) -> list[int] | None:
        """The nearest to the curve among those that spend the most."""
        if found := self._run(self.distance, self.enough, gap=0.05):
            return found
        if not (fullest := self._run(-self.spending, 0, gap=0 if self.exact else 1e-5)):
            return None
        spent = self.highs.getSolution().row_value[self.row.index]
        return self._run(self.distance, min(spent - 1e-3, self.enough), gap=0.05) or fullest

    def _run(self, cost: Any, least_spent: float, gap: float) -> list[int] | None:
        self.highs.changeRowBounds(self.row.index, least_spent, self.most)
        self.highs.setOptionValue("mip_rel_gap", gap)
        self.highs.minimize(cost)
        if self.highs.getInfo().primal_solution_status != highspy.kSolutionStatusFeasible:
            return None
        return [round(value) for value in self.highs.vals(self.prizes)]

    def _sum(self, factors: Floats, variables: list[Any]) -> Any:
        """HiGHS warns of a factor too small for it, and highspy raises on a warning."""
        pairs = zip(factors.tolist(), variables, strict=True)
        return self.highs.qsum(factor * each for factor, each in pairs if abs(factor) > 1e-8)


def _polish(
    frame: Frame, prizes: list[int], weights: list[int], budget: int, deviation: float | None
) -> list[int]:
    """Spends what is left on the rarest ranks, whose steps are the finest."""
    free = [rank for rank in range(len(prizes)) if frame.least[rank] < frame.most[rank]]
    left = budget - _spent(prizes, weights)
    if not free or not left:
        return prizes
    *nudged, last = free[-POLISHED_RANKS:]
    trials = []
    for nudges in product(range(-POLISH_REACH, POLISH_REACH + 1), repeat=len(nudged)):
        steps, unspent = divmod(left - _spent(nudges, [weights[r] for r in nudged]), weights[last])
        if abs(steps) <= prizes[last] // 20 + POLISH_REACH and (unspent < left or left < 0):
            trials.append((unspent, abs(steps), [*nudges, steps]))
    for *_, changes in sorted(trials):
        trial = list(prizes)
        for rank, change in zip([*nudged, last], changes, strict=True):
            trial[rank] += change
        within = all(a <= b <= c for a, b, c in zip(frame.least, trial, frame.most, strict=True))
        if within and trial == sorted(trial) and _near(frame.deviation(trial), deviation):
            return trial
    return prizes
