"""The lowest and highest return over all strategies.

A player learns only "safe" or "mine", so any strategy is a mix of "open this set, then bank". The
return of that is the chance that the set is safe, times the multiplier that it pays.
"""

from plainodds.analysis.inputs import GameLike, as_game
from plainodds.analysis.policy import modes_of
from plainodds.analysis.proofs import bounds, exhaustive
from plainodds.analysis.proofs.proof import Method, Proof, Verdict
from plainodds.kinds.mines.playable import Game
from plainodds.kinds.word.game import WordGame

__all__ = ["Method", "Proof", "Verdict", "prove"]


def prove(game: GameLike, mode: int | None = None) -> list[Proof]:
    """A proof for the mode, or for every mode, by the strongest method that fits the game."""
    game = as_game(game)
    return [_prove_mode(game, each) for each in modes_of(game, mode)]


def _prove_mode(game: Game, mode: int) -> Proof:
    if isinstance(game, WordGame):
        return exhaustive.by_every_word(game, mode)
    if game.spec.cells <= exhaustive.MAX_CELLS:
        return exhaustive.by_every_position(game, mode)
    if all(len(allowed) > len(group) for group, allowed in game.spec.groups.items()):
        return exhaustive.by_symmetry(game, mode)
    return bounds.by_bounds(game, mode)
