"""What a mode is worth, or a position or result in it."""

from collections.abc import Iterable
from typing import Any

from plainodds.analysis.inputs import GameLike, as_game
from plainodds.core.game import ModeLike


def odds(
    game: GameLike,
    mode: ModeLike = None,
    *,
    opened: Iterable[int] | None = None,
    word: str | None = None,
) -> Any:
    """Each kind of game gives its own type of answer. By default, of the first mode."""
    game = as_game(game)
    given = {"opened": opened, "word": word}
    asked = {name: value for name, value in given.items() if value is not None}
    return game.odds(game.check_mode(mode), **asked)
