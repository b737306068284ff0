"""The side of a formula's proof that counts: every result is scored with every pick."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from plainodds.families.one_draw.formula.columns import (
    Column,
    Results,
    Scorer,
    ZeroDivisorError,
    steps_for_each_pick,
    steps_for_one_pick,
    ways_by_score,
)
from plainodds.families.one_draw.formula.tree import Formula, FormulaError
from plainodds.families.one_draw.game import Pick, Ways
from plainodds.families.one_draw.spec import MAX_SCORES

MAX_COUNTING_STEPS = 15 * 10**9
"""About five seconds. With the other side's allowance, any mode is proved within ten."""
BLOCK = 2**16
"""So many results are scored at a time, because their columns fit the processor's cache."""


def count_by_pick(formula: Formula, results: Results, picks: Sequence[Pick]) -> Mapping[Pick, Ways]:
    """For results that are all equally likely."""
    length, count = results.shape
    _check_work(formula, length, count, len(picks))
    blocks = (results[:, start : start + BLOCK] for start in range(0, count, BLOCK))
    return count_blocks(((Scorer(formula, block), None) for block in blocks), picks)


def count_blocks(
    blocks: Iterable[tuple[Scorer, Column | None]], picks: Sequence[Pick]
) -> Mapping[Pick, Ways]:
    """Each block comes with the tickets of each of its results, or None if each has one."""
    ways: dict[Pick, Counter[int]] = {pick: Counter() for pick in picks}
    for scorer, weights in blocks:
        for pick in picks:
            ways[pick].update(ways_by_score(_checked_scores(scorer, pick), weights))
            # The pay table would refuse this too, but only after every pick was counted.
            if (pick or weights is not None) and len(ways[pick]) > MAX_SCORES:
                raise FormulaError(
                    f"this gives more than {MAX_SCORES:,} different scores, which is the "
                    "limit. Use a simpler formula."
                )
    return {pick: dict(sorted(counted.items())) for pick, counted in ways.items()}


def _check_work(formula: Formula, length: int, count: int, picks: int) -> None:
    """Refuses a formula that would take too long on `count` results of that length."""
    steps = steps_for_each_pick(formula, length)
    if picks > 1 and steps * count * picks > MAX_COUNTING_STEPS:
        raise FormulaError(
            f"this takes {steps:,} steps for each of {count:,} results and {picks} picks, and the "
            f"limit for so many is {MAX_COUNTING_STEPS // (count * picks):,}. Use the pick in "
            "fewer places, or have fewer results."
        )
    if (steps := steps_for_one_pick(formula, length)) * count > MAX_COUNTING_STEPS:
        raise FormulaError(
            f"this takes {steps:,} steps for each of {count:,} results, and the limit for so many "
            f"is {MAX_COUNTING_STEPS // count:,}. Use a simpler formula, or have fewer results."
        )


def _checked_scores(scorer: Scorer, pick: Pick) -> Column:
    def case(number: int) -> str:
        with_pick = f" with the pick {pick[0]}" if pick else ""
        suits = f" in the suits {scorer.suits[:, number].tolist()}" if scorer.suits.size else ""
        return f"on the result {scorer.results[:, number].tolist()}{suits}{with_pick}"

    try:
        scores = scorer.scores(*pick)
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
