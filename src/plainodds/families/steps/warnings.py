"""What is true to a game's file, but perhaps not what its author meant."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING

from plainodds.display import decimal

if TYPE_CHECKING:
    from plainodds.families.steps.game import AnyBankingGame

NEAR_THE_CAP = Fraction(4, 5)


def warnings(game: AnyBankingGame, mode: int) -> Iterator[str]:
    if _cap_is_out_of_reach(game, mode):
        top, cap = game.findings(mode).top_multiplier, game.spec.payout.cap
        assert top is not None
        assert cap is not None
        yield (
            f"the game's top prize is {decimal(top)}, well under the cap of {decimal(cap)}, "
            'because a cell that would pass the cap is closed. With at_cap = "pay" it opens, '
            "and pays the cap."
        )
    if _starts_with_no_step(game, mode):
        yield (
            "its first prize is 1, and its second would suit the first step. "
            "If the 1 stands for no step at all, remove it."
        )


def _cap_is_out_of_reach(game: AnyBankingGame, mode: int) -> bool:
    """Said once, at the mode with the highest prize, and only if the cap closes cells."""
    cap, top = game.spec.payout.cap, game.findings(mode).top_multiplier
    if cap is None or top is None or top >= cap * NEAR_THE_CAP:
        return False
    if not any(game.uncapped_top(each) > cap for each in game.modes):
        return False
    tops = ((game.findings(each).top_multiplier, -each) for each in game.modes)
    return all(other is not None and (other, rank) <= (top, -mode) for other, rank in tops)


def _starts_with_no_step(game: AnyBankingGame, mode: int) -> bool:
    ladder = game.prices(mode).ladder
    if not ladder or len(ladder) < 2 or ladder[0] != 1 or ladder[1] == 1:
        return False
    first = game.prizes(mode)[0]
    return ladder[1] * first.most_ways <= first.tickets
