"""What a shuffle's guide and cover are rendered from."""

from plainodds.families.one_draw.formula.page import formula_guide
from plainodds.families.one_draw.formula.page import guide_messages as messages
from plainodds.families.one_draw.formula.showing import Shown
from plainodds.families.one_draw.guide import OneDrawGuide
from plainodds.kinds.shuffle.game import ShuffleGame
from plainodds.kinds.shuffle.page import PACE

__all__ = ["guide", "messages"]


def guide(game: ShuffleGame) -> OneDrawGuide[Shown]:
    return formula_guide(game, PACE)
