"""What a Plinko page is rendered from."""

from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.families.one_draw.tiers import prospects
from plainodds.kinds.plinko.board import board
from plainodds.kinds.plinko.game import PlinkoGame
from plainodds.kinds.plinko.messages import messages
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

PACE = Pace(draw_ms=2000, gap_ms=500)


def page(game: PlinkoGame, show: Language) -> KindPage:
    _, rows = show.gettext, game.spec.rows
    by_rows = {mode: show.ngettext("{count} row", "{count} rows", rows[mode]) for mode in rows}
    return draw_page(
        game,
        show,
        compiled={"rows": rows},
        messages=messages(show),
        action=_("Drop a ball"),
        pace=PACE,
        mode_names=by_rows if len(set(rows.values())) == len(rows) else None,
        score_heading=_("Slot"),
        winners=prospects(game, show),
        view={mode: board(game, mode, show) for mode in game.modes},
    )
