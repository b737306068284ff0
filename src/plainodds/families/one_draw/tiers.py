"""Prizes in a picture: the paint of each, and a mode's prizes in one line."""

from fractions import Fraction
from typing import Literal

from plainodds.families.one_draw.page import AnyOneDraw
from plainodds.web.language import Language

Tier = Literal["none", "low", "mid", "high"]
"""A class of tiers.css: nothing, up to the stake, more, or a large prize."""

LARGE = Fraction(5)
"""The multiplier from which a picture calls a prize large."""
COVER_PAINTS: dict[Tier, str] = {"none": "line", "low": "tile", "mid": "accent", "high": "gold"}


def tier(multiplier: Fraction) -> Tier:
    if multiplier <= 1:
        return "low" if multiplier else "none"
    return "mid" if multiplier < LARGE else "high"


def prospects(game: AnyOneDraw, show: Language) -> dict[int, str]:
    """By mode, the caption of a scene that shows its own prizes."""
    _ = show.gettext
    line = _("{chance} of rounds win. The top prize is {multiplier}.")
    tables = {mode: game.policy(mode).table for mode in game.modes}
    return {
        mode: line.format(
            chance=show.chance(odds.chance_above(1), 1),
            multiplier=show.multiplier(odds.top_multiplier),
        )
        for mode, odds in tables.items()
    }
