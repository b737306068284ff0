"""What a Plinko guide and cover are rendered from."""

from plainodds.families.one_draw.guide import OneDrawGuide, messages, one_draw_guide
from plainodds.families.one_draw.tiers import COVER_PAINTS, tier
from plainodds.kinds.plinko.game import PlinkoGame
from plainodds.kinds.plinko.page import PACE

__all__ = ["guide", "messages"]


def guide(game: PlinkoGame) -> OneDrawGuide[list[str]]:
    """An example's picture is the paint of each slot on the cover."""
    paints = [COVER_PAINTS[tier(outcome.multiplier)] for outcome in game.outcomes()]
    return one_draw_guide(game, PACE, lambda _: paints)
