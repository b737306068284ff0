"""A game's rules and prices in English, by topic."""

from collections.abc import Iterable

from plainodds.core.game import AnyGame
from plainodds.core.spec import in_language
from plainodds.display import ranges


def game_rules(game: AnyGame) -> dict[str, str]:
    wallet = game.spec.wallet
    return {
        **game.rules(),
        **game.price_rules(),
        "wallet": f"A wallet starts with {wallet.start:,} coins. The stakes are "
        f"{ranges(wallet.stakes)}. A multiplier includes the stake.",
    }


def mode_rules(game: AnyGame, mode: int) -> dict[str, str]:
    return game.rules(mode) | game.price_rules(mode)


def rules_in_words(game: AnyGame, modes: Iterable[int]) -> tuple[str, ...]:
    """The game's own text, then its rules, and then those of each mode."""
    rules = [f"The page says: {in_language(game.spec.text, 'en')}"] if game.spec.text else []
    rules += game_rules(game).values()
    for mode in modes:
        if words := mode_rules(game, mode):
            rules.append(f"Mode {game.mode_label(mode)}: {' '.join(words.values())}")
    return tuple(rules)
