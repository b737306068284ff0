"""What a card game's guide and cover are rendered from."""

from plainodds.families.one_draw.formula.page import formula_guide
from plainodds.families.one_draw.formula.page import guide_messages as messages
from plainodds.families.one_draw.formula.showing import Shown
from plainodds.families.one_draw.guide import OneDrawGuide
from plainodds.kinds.cards.game import CardsGame
from plainodds.kinds.cards.page import PACE

__all__ = ["guide", "messages"]


def guide(game: CardsGame) -> OneDrawGuide[Shown]:
    return formula_guide(game, PACE)
