"""What a keno page is rendered from."""

from collections.abc import Mapping
from dataclasses import dataclass

from plainodds.core.prizes import Outcome
from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.families.one_draw.tiers import prospects
from plainodds.kinds.keno.game import KenoGame
from plainodds.kinds.keno.messages import messages
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

PACE = Pace(draw_ms=2000, gap_ms=900)
_COLUMNS = {12: 4, 20: 5, 30: 6, 48: 8, 80: 10}
"""By the most numbers that a card of that width holds."""
_LOW_CARD = 6
"""The most rows that leave a phone room for the ladder."""
_RUNG, _LADDER = 6, 44
"""In characters: the least that a rung takes, and the room for them all."""


@dataclass(frozen=True)
class Card:
    columns: int
    is_tall: bool
    ladders: Mapping[int, list[Outcome]]
    """By mode, the hits that pay. Empty where they are too many for one row."""


def _card(game: KenoGame, show: Language) -> Card:
    numbers = game.spec.numbers
    columns = next(columns for most, columns in _COLUMNS.items() if numbers <= most)
    ladders = {mode: _ladder(game, mode, show) for mode in game.modes}
    return Card(columns, numbers > _LOW_CARD * columns, ladders)


def _ladder(game: KenoGame, mode: int, show: Language) -> list[Outcome]:
    rungs = [outcome for outcome in game.outcomes(mode) if outcome.multiplier]
    width = sum(max(_RUNG, len(show.multiplier(rung.multiplier))) for rung in rungs)
    return rungs if width <= _LADDER else []


def page(game: KenoGame, show: Language) -> KindPage:
    _, picks = show.gettext, game.spec.picks
    names = {mode: _("Pick {picks}").format(picks=show.whole(picks[mode])) for mode in game.modes}
    return draw_page(
        game,
        show,
        own={"numbers": game.spec.numbers, "drawn": game.spec.drawn},
        messages=messages(_),
        action=_("Draw"),
        pace=PACE,
        mode_names=names if len(set(picks.values())) == len(picks) else None,
        score_heading=_("Hits"),
        winners=prospects(game, show),
        view=_card(game, show),
    )
