"""Checks on the arguments that several analyses share."""

import os
import reprlib
import secrets
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from pathlib import Path
from typing import Any

from plainodds.core.file import exact_number
from plainodds.core.game import AnyGame, Game
from plainodds.errors import InputError
from plainodds.loading import Loadable, load_game

GameLike = AnyGame | Loadable
"""A loaded game, or whatever `load_game` takes."""
Number = Fraction | float | str
"""As a game file takes it: 0.96, "96%" or "24/25". A float counts as it is printed."""
PickLike = int | str | Sequence[int] | None
"""A number, a face's name, or several numbers."""
BetsLike = Mapping[str, int] | Sequence[str] | None
"""Coins by spot, as in `{"Straight:17": 5}`; or each bet as it is typed, `"Straight:17=5"`."""


def as_game(game: GameLike) -> AnyGame:
    return game if isinstance(game, Game) else load_game(game)


def as_games(games: GameLike | Iterable[GameLike]) -> list[AnyGame]:
    """One game or several."""
    if isinstance(games, str | Mapping) or not isinstance(games, Iterable):
        return [as_game(games)]
    return [as_game(game) for game in games]


def as_path(file: str | os.PathLike[str]) -> Path:
    if not isinstance(file, str | os.PathLike):
        raise InputError(f"Give the path of a file, not {reprlib.repr(file)}.")
    return Path(file)


def check_whole(name: str, value: Any, least: int, most: int) -> int:
    """A float such as 1e6 will do, if it is whole."""
    number = isinstance(value, Real) and not isinstance(value, bool)
    if not (number and least <= value <= most and value == int(value)):
        given = reprlib.repr(value)
        raise InputError(f"{name} must be a whole number from {least} to {most:,}, not {given}.")
    return int(value)


def check_exact(name: str, value: Number, most: int) -> Fraction:
    try:
        number = exact_number(Decimal(str(value)) if isinstance(value, float) else value)
    except ValueError as error:
        raise InputError(f"{name} {error}") from None
    if number > most:
        may_be_percent = most == 1 and number <= 100 and "%" not in str(value)
        meant = f" Write {value}% for a percentage." if may_be_percent else ""
        raise InputError(f"{name} is at most {most:,}, not {value}.{meant}")
    return number


def choose_seed(seed: int | None) -> int:
    """`seed`, or a new one that is short enough to type and exact in any JSON reader."""
    return secrets.randbits(32) if seed is None else check_whole("The seed", seed, 0, 2**64 - 1)
