"""A player learns only "safe" or "mine", so any strategy is a mix of "open this set, then bank".

That returns the chance that the set is safe, times the multiplier that it pays.
"""

from __future__ import annotations

from collections.abc import Collection
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from plainodds.core.spec import Cells

if TYPE_CHECKING:
    from plainodds.kinds.mines.game import MinesGame


class Banked(NamedTuple):
    """The strategy "open this path, then bank"."""

    rtp: Fraction
    multiplier: Fraction
    path: Cells


def extremes(strategies: Collection[Banked]) -> tuple[Banked, Banked]:
    """The worst and the best. Of equals, the first."""
    return min(strategies, key=lambda each: each.rtp), max(strategies, key=lambda each: each.rtp)


def offered(game: MinesGame, mode: int, opened: int, boards_left: int) -> Fraction | None:
    """The multiplier of a position, or None if legal play cannot reach it.

    A multiplier never falls as cells open, so a position within the cap is reached in any order.
    """
    multiplier = game.multiplier(mode, opened, boards_left)
    return multiplier if game.within_cap(multiplier) else None
