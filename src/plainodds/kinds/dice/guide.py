"""What a dice game's guide and cover are rendered from."""

from dataclasses import dataclass

from plainodds.families.one_draw.formula.page import formula_guide
from plainodds.families.one_draw.formula.page import guide_messages as messages
from plainodds.families.one_draw.formula.showing import Shown
from plainodds.families.one_draw.guide import OneDrawGuide
from plainodds.kinds.dice.game import DiceGame
from plainodds.kinds.dice.page import PACE
from plainodds.kinds.dice.pictures import Look

__all__ = ["guide", "messages"]


@dataclass(frozen=True, kw_only=True)
class DiceGuide(OneDrawGuide[Shown]):
    look: Look
    """For the cover."""


def guide(game: DiceGame) -> DiceGuide:
    return DiceGuide(**vars(formula_guide(game, PACE)), look=Look(game.spec))
