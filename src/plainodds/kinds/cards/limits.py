"""Refusing a card game that would take too long to prove, before any of it is counted."""

from plainodds.families.one_draw.formula.columns import (
    SMALL_SCORES,
    steps_for_each_pick,
    steps_for_one_pick,
)
from plainodds.families.one_draw.formula.counting import BLOCK, MAX_COUNTING_STEPS
from plainodds.families.one_draw.formula.plain import MEASURES
from plainodds.families.one_draw.formula.spec import refusal
from plainodds.families.one_draw.formula.tree import Formula, FormulaError
from plainodds.kinds.cards.file import CardsSpec
from plainodds.kinds.cards.hands import Sight

# Steps that each hand takes besides those of the formula's signs.
_WEIGHING, _MEASURING, _TALLYING, _SORTING = 50, 15, 20, 120


def check_limits(spec: CardsSpec) -> None:
    """The modes share one allowance, so that the whole file is proved in about ten seconds."""
    left = MAX_COUNTING_STEPS
    for mode, formula in spec.formulas.items():
        sight = Sight.of([formula])
        if excess := sight.too_much(spec.length):
            raise refusal(spec.source, mode, formula, FormulaError(f"this tells {excess}"))
        # A few hands take as long as a block of them.
        hands, steps = max(sight.hands(spec.length), BLOCK), _steps_for_a_hand(spec, formula)
        if hands * steps > left:
            problem = _too_slow(mode, steps, fitting=left // hands)
            raise refusal(spec.source, mode, formula, FormulaError(problem))
        left -= hands * steps


def _steps_for_a_hand(spec: CardsSpec, formula: Formula) -> int:
    measures = formula.ops & {*MEASURES, "suits", "straight"}
    once = _WEIGHING + _MEASURING * len(measures) + steps_for_one_pick(formula, spec.length)
    # Python visits every part for each block of hands, which comes to a third of a step a hand.
    visiting = sum(1 for _ in formula.tree.walk_terms_once()) // 3
    each_pick = visiting + (_TALLYING if formula.reach < SMALL_SCORES else _SORTING)
    if not formula.has_pick:
        return once + each_pick
    return once + len(spec.pickable) * (each_pick + steps_for_each_pick(formula, spec.length))


def _too_slow(mode: int, steps: int, fitting: int) -> str:
    problem = f"this takes {steps:,} steps for each deal, and {fitting:,} would fit"
    if mode == 1:
        return f"{problem}. Use a simpler formula, or deal fewer cards."
    return (
        f"{problem} beside the modes above it. Move the modes from this one on to another file, "
        "use simpler formulas, or deal fewer cards."
    )
