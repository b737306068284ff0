"""A way to play one mode, and the exact chance of each thing that it can earn."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from plainodds.core.spec import Cells
from plainodds.display import cell_list
from plainodds.errors import InputError
from plainodds.kinds.mines.game import MinesGame
from plainodds.kinds.mines.playable import Game
from plainodds.kinds.word.game import WordGame


@dataclass(frozen=True)
class Policy:
    """A path through a Mines mode (E2), or a word mode, which leaves nothing to choose."""

    game: Game
    mode: int
    ways: dict[Fraction, int]
    """For each multiplier, the boards or words that earn it."""
    number: int | None = None
    path: Cells | None = None
    opened: Cells | None = None
    boards_left: int | None = None

    @property
    def draws(self) -> int:
        """How many equally likely boards or words there are."""
        return sum(self.ways.values())

    @property
    def top_multiplier(self) -> Fraction:
        return max(self.ways)

    @property
    def rtp(self) -> Fraction:
        return self._moment(1)

    @property
    def variance(self) -> Fraction:
        return self._moment(2) - self.rtp**2

    def chance_above(self, multiplier: int) -> Fraction:
        ways = sum(count for paid, count in self.ways.items() if paid > multiplier)
        return Fraction(ways, self.draws)

    def _moment(self, power: int) -> Fraction:
        return Fraction(sum(paid**power * count for paid, count in self.ways.items()), self.draws)


def modes_of(game: Game, mode: int | None) -> tuple[int, ...]:
    """The one mode, or all of them for None."""
    return game.modes if mode is None else (game.check_mode(mode),)


def policies(
    game: Game, mode: int | None = None, path: Iterable[int] | None = None
) -> list[Policy]:
    """The policies of the evidence tables, narrowed to a mode or a path if one is given."""
    own_paths = game.paths if isinstance(game, MinesGame) else (None,)
    paths = own_paths if path is None else (tuple(path),)
    return [policy(game, each, cells) for each in modes_of(game, mode) for cells in paths]


def policy(game: Game, mode: int | None = None, path: Iterable[int] | None = None) -> Policy:
    """One policy. The default is the game's first mode and first path."""
    mode = game.check_mode(mode)
    if isinstance(game, MinesGame):
        return _mines_policy(game, mode, game.paths[0] if path is None else tuple(path))
    if path is not None:
        raise InputError(f"{game.name} is a word game, so it has no cells. Leave out the path.")
    return _word_policy(game, mode)


def _mines_policy(game: MinesGame, mode: int, path: Cells) -> Policy:
    end = game.follow(mode, path)
    if not end.opened:
        raise InputError(
            f"With {mode} mines, this path opens no cell of {game.name}. "
            f"Add one of these: {cell_list(end.available)}."
        )
    ways = Counter({Fraction(0): end.boards - end.boards_left})
    ways[end.multiplier] += end.boards_left
    number = game.paths.index(path) if path in game.paths else None
    return Policy(
        game, mode, dict(+ways), number, tuple(map(int, path)), end.opened, end.boards_left
    )


def _word_policy(game: WordGame, mode: int) -> Policy:
    ways: Counter[Fraction] = Counter()
    for outcome in game.outcomes(mode):
        ways[outcome.multiplier] += outcome.words
    return Policy(game, mode, dict(ways))
