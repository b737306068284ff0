"""The page of a game whose cards are sealed at the start."""

from collections.abc import Mapping

from plainodds.core.receipts import EXAMPLE_SALT, sealed_text
from plainodds.core.spec import Spec
from plainodds.families.decisions import messages as shared
from plainodds.families.decisions.cards import DECK
from plainodds.families.decisions.game import DecisionGame
from plainodds.web.kind_page import KindPage, name_modes
from plainodds.web.language import Language, Message


def decisions_page(
    game: DecisionGame[Spec],
    show: Language,
    *,
    compiled: Mapping[str, object],
    messages: Mapping[str, Message],
    hotkeys: Mapping[str, str],
    mode_names: Mapping[int, str] | None = None,
    view: object = None,
) -> KindPage:
    """`messages` has "ready". The hotkey S is Start's, and its label is the button's too."""
    longest_board = [DECK - 1] * max(map(game.board_size, game.modes))
    return KindPage(
        compiled=compiled,
        messages={**shared.messages(show.gettext), **messages},
        mode_names=name_modes(game, show, mode_names),
        hotkeys={"S": show.gettext("Start"), **hotkeys},
        values={"longest_sealed": len(sealed_text(EXAMPLE_SALT, longest_board)), "view": view},
    )
