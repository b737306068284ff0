"""What a keno guide and cover are rendered from."""

from plainodds.families.one_draw.guide import OneDrawGuide, messages, one_draw_guide
from plainodds.kinds.keno.game import KenoGame
from plainodds.kinds.keno.page import PACE

__all__ = ["guide", "messages"]


def guide(game: KenoGame) -> OneDrawGuide[None]:
    return one_draw_guide(game, PACE, lambda _: None)
