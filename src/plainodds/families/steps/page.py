"""The page of a game whose cells are opened one by one, until the player banks."""

from collections.abc import Mapping
from dataclasses import dataclass

from plainodds.core.game import AnyGame
from plainodds.core.receipts import EXAMPLE_SALT
from plainodds.families.steps import messages as banking_messages
from plainodds.families.steps.chart import ladder
from plainodds.web.kind_page import KindPage, name_modes
from plainodds.web.language import Language, Message


@dataclass(frozen=True)
class Receipt:
    """The page keeps room for the longest, so that nothing moves when one is shown."""

    cells: int
    most_losing: int
    """The most cells that a board can have that lose."""

    @property
    def longest_sealed(self) -> int:
        return len(EXAMPLE_SALT) + self.most_losing * (len(str(self.cells - 1)) + 1)


def banking_page(
    game: AnyGame,
    show: Language,
    *,
    compiled: Mapping[str, object],
    messages: Mapping[str, Message],
    receipt: Receipt,
    mode_names: Mapping[int, str] | None = None,
    view: object = None,
) -> KindPage:
    """`messages` has "ready", "started" and each ending, and may replace any of the shared ones."""
    _ = show.gettext
    return KindPage(
        compiled=compiled,
        messages={**banking_messages.messages(_), **messages},
        mode_names=name_modes(game, show, mode_names),
        hotkeys={"S": _("Start"), "B": _("Bank"), "P": _("Pick for me")},
        values={"receipt": receipt, "view": view, "ladder": ladder},
    )
