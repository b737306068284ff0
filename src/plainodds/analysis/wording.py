"""A game's rules and prices in English, by topic."""

from plainodds.core.game import AnyGame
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
