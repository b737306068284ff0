"""The side of a formula's proof that counts: every result is scored with every pick."""

from collections import Counter
from collections.abc import Mapping, Sequence

from plainodds.families.one_draw.formula.columns import (
    Column,
    Columns,
    Results,
    ZeroDivisorError,
    steps_for_each_pick,
    ways_by_score,
)
from plainodds.families.one_draw.formula.tree import Formula, FormulaError
from plainodds.families.one_draw.game import Pick, Ways
from plainodds.families.one_draw.spec import MAX_SCORES

MAX_COUNTING_STEPS = 15 * 10**9
"""About five seconds. With the other side's allowance, any mode is proved within ten."""
_BLOCK = 2**16
"""So many results are scored at a time, because their columns fit the processor's cache."""


def count_by_pick(formula: Formula, results: Results, picks: Sequence[Pick]) -> Mapping[Pick, Ways]:
    _check_work(formula, results, len(picks))
    ways: dict[Pick, Counter[int]] = {pick: Counter() for pick in picks}
    for start in range(0, results.shape[1], _BLOCK):
        columns = Columns(formula, results[:, start : start + _BLOCK])
        for pick in picks:
            ways[pick].update(ways_by_score(_checked_scores(columns, pick)))
            # The pay table would refuse this too, but only after every pick was counted.
            if pick and len(ways[pick]) > MAX_SCORES:
                raise FormulaError(
                    f"this gives more than {MAX_SCORES:,} different scores, which is the "
                    "limit. Use a simpler formula."
                )
    return {pick: dict(sorted(counted.items())) for pick, counted in ways.items()}


def _check_work(formula: Formula, results: Results, picks: int) -> None:
    length, count = results.shape
    steps = steps_for_each_pick(formula, length)
    if picks > 1 and steps * count * picks > MAX_COUNTING_STEPS:
        raise FormulaError(
            f"this takes {steps:,} steps for each of {count:,} results and {picks} picks, and the "
            f"limit for so many is {MAX_COUNTING_STEPS // (count * picks):,}. Use the pick in "
            "fewer places, or have fewer results."
        )


def _checked_scores(columns: Columns, pick: Pick) -> Column:
    def case(number: int) -> str:
        with_pick = f" with the pick {pick[0]}" if pick else ""
        return f"on the result {columns.results[:, number].tolist()}{with_pick}"

    try:
        scores = columns.scores(*pick)
    except ZeroDivisorError as error:
        raise FormulaError(
            f"this is 0 {case(error.result)}, so the formula divides by zero. "
            "Guard it, as in: a // b if b else 0",
            error.divisor.span,
        ) from None
    if (lowest := scores.min()) < 0:
        raise FormulaError(
            f"this is {lowest} {case(int(scores.argmin()))}, and a score cannot be "
            "negative. Add to it, or put it inside max(0, …)."
        )
    return scores
