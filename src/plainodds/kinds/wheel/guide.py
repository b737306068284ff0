"""What a wheel's guide and cover are rendered from."""

from dataclasses import dataclass

from plainodds.families.one_draw.guide import OneDrawGuide, messages, one_draw_guide
from plainodds.families.one_draw.tiers import COVER_PAINTS
from plainodds.kinds.wheel.face import Wedge, wedges
from plainodds.kinds.wheel.game import MOST_LISTED, WheelGame
from plainodds.kinds.wheel.page import PACE

__all__ = ["guide", "messages"]


@dataclass(frozen=True)
class Stop:
    degrees: float
    """Where the pointer is: in the middle of the segment."""
    painted: list[tuple[Wedge, str]]
    """Every segment, with its paint on the cover."""


@dataclass(frozen=True, kw_only=True)
class WheelGuide(OneDrawGuide[Stop]):
    is_searched: bool
    """The proof of some mode did not stop at every ticket."""


def guide(game: WheelGame) -> WheelGuide:
    painted = [(wedge, COVER_PAINTS[wedge.tier]) for wedge in wedges(game, game.modes[0])]
    shared = one_draw_guide(
        game, PACE, lambda drawn: Stop(painted[drawn.score][0].degrees, painted)
    )
    return WheelGuide(**vars(shared), is_searched=max(map(game.tickets, game.modes)) > MOST_LISTED)
