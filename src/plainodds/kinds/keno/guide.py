"""What a keno guide and cover are rendered from."""

from dataclasses import dataclass
from fractions import Fraction

from plainodds.families.one_draw.guide import OneDrawGuide, messages, one_draw_guide
from plainodds.kinds.keno.game import KenoGame
from plainodds.kinds.keno.page import PACE

__all__ = ["guide", "messages"]


@dataclass(frozen=True, kw_only=True)
class KenoGuide(OneDrawGuide[None]):
    number_chance: Fraction
    """That any one number is drawn."""


def guide(game: KenoGame) -> KenoGuide:
    chance = Fraction(game.spec.drawn, game.spec.numbers)
    return KenoGuide(**vars(one_draw_guide(game, PACE, lambda _: None)), number_chance=chance)
