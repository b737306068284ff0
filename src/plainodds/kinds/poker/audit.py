"""Why `audit` cannot judge a poker table."""

from typing import NoReturn

from plainodds.errors import InputError
from plainodds.kinds.poker.game import PokerGame


def auditor(game: PokerGame) -> NoReturn:
    raise InputError(
        f"{game.name} is a poker game, which audit cannot judge: the best holds, and so the "
        "chances of the hands, change with the prizes. Put the table in a copy of the game's "
        "file, and use prove."
    )
