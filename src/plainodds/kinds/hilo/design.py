"""Why `design` has nothing to do for Hi-Lo."""

from typing import NoReturn

from plainodds.core.design import Goals
from plainodds.errors import InputError
from plainodds.kinds.hilo.game import HiLoGame


def drafts(game: HiLoGame, _modes: tuple[int, ...], _goals: Goals) -> NoReturn:
    raise InputError(
        f"Every prize of {game.name} follows from its rtp, so there is nothing to design. "
        "Change rtp under [payout] instead."
    )
