"""What Hi-Lo's page is rendered from."""

from plainodds.families.decisions.page import decisions_page
from plainodds.kinds.hilo.game import HiLoGame
from plainodds.kinds.hilo.guesses import MOST_WAYS
from plainodds.kinds.hilo.messages import messages
from plainodds.kinds.hilo.prices import Streak
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language


def page(game: HiLoGame, show: Language) -> KindPage:
    _, payout = show.gettext, game.spec.payout
    firsts = (Streak(1, ways) for ways in range(MOST_WAYS, 0, -1))
    return decisions_page(
        game,
        show,
        compiled={
            "guesses": game.spec.guesses,
            "rtp": str(payout.rtp),
            "decimals": payout.decimals,
            "cap": payout.cap and str(payout.cap),
            "atCap": payout.at_cap,
        },
        messages=messages(show),
        hotkeys={"U": _("Higher"), "D": _("Lower"), "B": _("Bank")},
        view={streak: game.prices.offered(streak) for streak in firsts},
    )
