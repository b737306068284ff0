"""The games that the contract runs over. A kind is covered as soon as a game of it ships."""

from functools import cache

import pytest

from plainodds import kinds, load_game
from plainodds.catalogue import shipped_files


@cache
def shipped(name):
    return load_game(shipped_files()[name])


def game_of(kind):
    """The first shipped game of a kind."""
    games = [game for game in map(shipped, shipped_files()) if game.kind == kind]
    assert games, f"No shipped game is of the kind {kind}. Add one to the catalogue."
    return games[0]


every_kind = pytest.mark.parametrize("kind", kinds.NAMES)
every_game = pytest.mark.parametrize("name", shipped_files())
