"""What a Mines position or a word is worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from plainodds.analysis.inputs import GameLike, as_game
from plainodds.errors import InputError
from plainodds.kinds.mines.game import MinesGame, Position
from plainodds.kinds.word.game import Draw, Outcome


@dataclass(frozen=True)
class WordOdds:
    mode: int
    words: int
    mean: Fraction
    """Of the score raised to the mode's power."""
    outcomes: tuple[Outcome, ...]
    draw: Draw | None
    """What the given word pays, if one was given."""


def odds(
    game: GameLike,
    mode: int | None = None,
    *,
    opened: Iterable[int] | None = None,
    word: str | None = None,
) -> Position | WordOdds:
    """A Mines position with `opened` safe, or a word game's table. By default, the first mode."""
    game = as_game(game)
    if isinstance(game, MinesGame):
        if word is not None:
            raise InputError(
                f"{game.name} is a Mines game, so it has no words. Give cells to open."
            )
        return game.position(mode, () if opened is None else opened)
    if opened is not None:
        raise InputError(f"{game.name} is a word game, so it has no cells to open. Give a word.")
    mode = game.check_mode(mode)
    draw = None if word is None else game.fold(mode, word)
    return WordOdds(mode, len(game.words), game.mean(mode), game.outcomes(mode), draw)
