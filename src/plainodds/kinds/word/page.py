"""What a word game's page is rendered from."""

from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.kinds.word.game import WordGame
from plainodds.kinds.word.messages import messages
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

PACE = Pace(draw_ms=480, gap_ms=180)
"""L6 and L7."""


def page(game: WordGame, show: Language) -> KindPage:
    _ = show.gettext
    powers = (_("Score"), _("Square"), _("Cube"), _("Fourth power"))
    return draw_page(
        game,
        show,
        compiled={"length": game.spec.length},
        messages=messages(show, game.modes),
        action=_("Draw a word"),
        pace=PACE,
        mode_names={mode: powers[mode - 1] for mode in game.modes},
    )
