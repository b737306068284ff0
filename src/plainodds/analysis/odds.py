"""What a mode is worth, or a position or result in it."""

from collections.abc import Iterable

from plainodds.analysis.inputs import BetsLike, GameLike, PickLike, as_game
from plainodds.core.game import ModeLike
from plainodds.core.report import Reported


def odds(
    game: GameLike,
    mode: ModeLike = None,
    *,
    opened: Iterable[int] | None = None,
    word: str | None = None,
    policy: str | None = None,
    pick: PickLike = None,
    bets: BetsLike = None,
    hand: str | None = None,
) -> Reported:
    """The odds of a policy or a position, by default in the first mode. Kinds add fields."""
    game = as_game(game)
    choice = game.check_choice(
        opened=opened, word=word, policy=policy, pick=pick, bets=bets, hand=hand
    )
    return game.odds(mode, **choice)
