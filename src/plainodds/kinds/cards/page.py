"""What a card game's page is rendered from."""

from dataclasses import replace

from plainodds.families.one_draw.formula.page import formula_page
from plainodds.families.one_draw.page import Pace
from plainodds.families.one_draw.together.page import with_table
from plainodds.kinds.cards.game import CardsGame
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language, Message

PACE = Pace(draw_ms=900, gap_ms=1000)


def page(game: CardsGame, show: Language) -> KindPage:
    _, spec = show.gettext, game.spec
    words = game.words(show)
    dealing = formula_page(
        game,
        show,
        ready=_("Choose a stake, and deal. All the cards are shuffled anew for each round."),
        drawing=_("Dealing…"),
        action=_("Deal"),
        pace=PACE,
        columns=spec.length if spec.length < 6 else 3,
        names=words.card_names(),
        places=words.places,
        messages=_readings(game, show),
    )
    return with_table(
        replace(dealing, compiled={**dealing.compiled, "decks": spec.shoe.decks}), game, show
    )


def _readings(game: CardsGame, show: Language) -> dict[str, Message]:
    """These name a rank where a die would show a number."""
    _ = show.gettext
    if game.spec.places:
        card = _("{place}: {face}.")
    else:
        card = _("Card {place}: {face}.") if game.spec.length > 1 else _("You got {face}.")
    return {
        "why-x": card,
        "why-highest": _("The highest rank is {number}."),
        "why-lowest": _("The lowest rank is {number}."),
    }
