"""What a wheel's guide and cover are rendered from."""

from dataclasses import dataclass

from plainodds.families.one_draw.guide import OneDrawGuide, messages, one_draw_guide
from plainodds.families.one_draw.tiers import COVER_PAINTS
from plainodds.kinds.wheel.face import Wedge, wedges
from plainodds.kinds.wheel.game import WheelGame
from plainodds.kinds.wheel.page import PACE

__all__ = ["guide", "messages"]


@dataclass(frozen=True)
class Stop:
    degrees: float
    """Where the pointer is: in the middle of the segment."""
    painted: list[tuple[Wedge, str]]
    """Every segment, with its paint on the cover."""


def guide(game: WheelGame) -> OneDrawGuide[Stop]:
    painted = [(wedge, COVER_PAINTS[wedge.tier]) for wedge in wedges(game, game.modes[0])]
    return one_draw_guide(game, PACE, lambda drawn: Stop(painted[drawn.score][0].degrees, painted))
