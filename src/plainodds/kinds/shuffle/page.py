"""What a shuffle's page is rendered from."""

from plainodds.families.one_draw.formula.page import formula_page
from plainodds.families.one_draw.page import Pace
from plainodds.kinds.shuffle.game import ShuffleGame
from plainodds.kinds.shuffle.pictures import pips
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

PACE = Pace(draw_ms=1100, gap_ms=900)


def page(game: ShuffleGame, show: Language) -> KindPage:
    _ = show.gettext
    return formula_page(
        game,
        show,
        ready=_("Choose a stake, and deal. Every order is equally likely."),
        drawing=_("Shuffling…"),
        action=_("Deal"),
        pace=PACE,
        columns=game.spec.length,
        look=pips,
    )
