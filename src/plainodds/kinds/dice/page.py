"""What a dice game's page is rendered from."""

from math import ceil

from plainodds.families.one_draw.formula.page import formula_page
from plainodds.families.one_draw.page import Pace
from plainodds.families.one_draw.together.page import with_table
from plainodds.kinds.dice.game import DiceGame
from plainodds.kinds.dice.pictures import Look
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

PACE = Pace(draw_ms=1000, gap_ms=700)


def page(game: DiceGame, show: Language) -> KindPage:
    _, look, count = show.gettext, Look(game.spec), game.spec.length
    rows = 1 if count <= 5 else 2 if count <= 14 else 3
    if all(map(game.default_pick, game.modes)):
        ready = _("Pick a face and choose a stake. Every face is equally likely.")
    else:
        ready = _("Choose a stake. Every face is equally likely.")
    one_bet = formula_page(
        game,
        show,
        ready=ready,
        drawing=_("Tossing…") if look.is_coin else _("Rolling…"),
        action=_("Toss") if look.is_coin else _("Roll"),
        pace=PACE,
        columns=ceil(count / rows),
        names=[show.pick(name) for name in game.spec.face_names],
        look=look,
    )
    return with_table(one_bet, game, show)
