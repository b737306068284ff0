"""Checks on the arguments that several analyses share."""

import os
import reprlib
import secrets
from collections.abc import Iterable
from numbers import Integral

from plainodds.errors import InputError
from plainodds.kinds.mines.playable import Game
from plainodds.loading import load_game

GameLike = Game | str | os.PathLike[str]
"""A loaded game, a built-in name, or the path of a game file."""


def as_game(game: GameLike) -> Game:
    return game if isinstance(game, Game) else load_game(game)


def as_games(games: GameLike | Iterable[GameLike]) -> list[Game]:
    """One game or several."""
    several = games if isinstance(games, Iterable) and not isinstance(games, str) else [games]
    return [as_game(game) for game in several]


def check_whole(name: str, value: object, least: int, most: int) -> int:
    if (
        isinstance(value, bool)
        or not isinstance(value, Integral)
        or not least <= int(value) <= most
    ):
        given = reprlib.repr(value)
        raise InputError(f"{name} must be a whole number from {least} to {most:,}, not {given}.")
    return int(value)


def pick_seed(seed: int | None) -> int:
    """`seed`, or a new one that is short enough to type and exact in any JSON reader."""
    return secrets.randbits(32) if seed is None else check_whole("The seed", seed, 0, 2**64 - 1)
