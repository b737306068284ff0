"""Why `design` cannot price a poker table."""

from typing import NoReturn

from plainodds.core.design import Goals
from plainodds.errors import InputError
from plainodds.kinds.poker.game import PokerGame


def drafts(game: PokerGame, _modes: tuple[int, ...], _goals: Goals) -> NoReturn:
    raise InputError(
        f"{game.name} is a poker game, which design cannot price: the best holds, and so the "
        "chances of the hands, change with the prizes. Change a prize in its file, and use prove "
        "or diff."
    )
