"""What a keno page is rendered from."""

from dataclasses import dataclass

from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.families.one_draw.tiers import prospects
from plainodds.kinds.keno.game import KenoGame
from plainodds.kinds.keno.messages import messages
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

PACE = Pace(draw_ms=2000, gap_ms=900)
_COLUMNS = {12: 4, 20: 5, 30: 6, 48: 8, 80: 10}
"""By the most numbers that a card of that width holds."""
_PHONE_ROWS, _PHONE_SLOTS, _MOST_SLOTS = 6, 10, 20


@dataclass(frozen=True)
class Card:
    columns: int
    slots: int
    """In the tube that the drawn balls roll into. It has none if they are too many for a row."""
    is_crowded: bool
    """A phone has no room for that tube."""


def _card(numbers: int, drawn: int) -> Card:
    columns = next(columns for most, columns in _COLUMNS.items() if numbers <= most)
    is_crowded = numbers > _PHONE_ROWS * columns or drawn > _PHONE_SLOTS
    return Card(columns, drawn if drawn <= _MOST_SLOTS else 0, is_crowded)


def page(game: KenoGame, show: Language) -> KindPage:
    _, picks = show.gettext, game.spec.picks
    names = {mode: _("Pick {picks}").format(picks=show.whole(picks[mode])) for mode in game.modes}
    return draw_page(
        game,
        show,
        compiled={"numbers": game.spec.numbers, "drawn": game.spec.drawn},
        messages=messages(show),
        action=_("Draw"),
        pace=PACE,
        mode_names=names if len(set(picks.values())) == len(picks) else None,
        score_heading=_("Hits"),
        winners=prospects(game, show),
        has_ladder=True,
        view=_card(game.spec.numbers, game.spec.drawn),
    )
