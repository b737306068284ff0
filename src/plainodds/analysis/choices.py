"""The arguments with which a user says how a game is played. The game itself reads them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from plainodds.core.game import AnyGame
from plainodds.errors import InputError

PickLike = int | str | Sequence[int] | None
"""A number, a face's name, or several numbers."""
BetsLike = Mapping[str, int] | Sequence[str] | None
"""Coins by spot, as in `{"Straight:17": 5}`; or each bet as it is typed, `"Straight:17=5"`."""

_NOUNS = {"bets": "bets to lay together", "opened": "cells to open", "path": "cells to open"}


def checked_choice(game: AnyGame, **arguments: object) -> dict[str, Any]:
    """The one argument that was given, if any. One that means nothing in the game is refused."""
    choice = {
        # A game reads its choice once for each mode.
        name: tuple(value) if isinstance(value, Iterator) else value
        for name, value in arguments.items()
        if value is not None
    }
    for name in choice:
        if not offers(game, name):
            noun = _NOUNS.get(name, f"{name}s")
            raise InputError(
                f"{game.name} is a {game.kind} game, so it has no {noun}. Leave that out."
            )
    if len(choice) > 1:
        first, second, *_ = choice
        raise InputError(f"Both {first} and {second} say how to play. Give just one.")
    return choice


def offers(game: AnyGame, name: str) -> bool:
    return name == "policy" or name in game.takes
