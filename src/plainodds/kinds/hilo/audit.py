"""Why `audit` cannot judge a table of Hi-Lo's prizes."""

from typing import NoReturn

from plainodds.errors import InputError
from plainodds.kinds.hilo.game import HiLoGame


def auditor(game: HiLoGame) -> NoReturn:
    raise InputError(
        f"In {game.name} a prize depends on the cards that were guessed on, so no table by step "
        "can be audited. Put that game's rtp, cap and decimals in a file, and prove it."
    )
