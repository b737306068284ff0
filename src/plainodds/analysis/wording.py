"""A game's rules and prices in English, by topic."""

from plainodds.core.game import AnyGame
from plainodds.display import exactly, percent, ranges
from plainodds.families.one_draw.game import OneDrawGame


def game_rules(game: AnyGame) -> dict[str, str]:
    payout, wallet, words = game.spec.payout, game.spec.wallet, dict(game.rules())
    if game.paths and not payout.ladder and payout.rtp:
        words["price"] = (
            "Unless a prize is written out, banking pays the stated return over the chance of "
            "getting that far."
        )
    if payout.decimals is not None:
        words["decimals"] = f"Multipliers are rounded down to {payout.decimals} decimal places."
    if payout.cap:
        above = {
            "close": "A move that would pay more is not offered.",
            "pay": "A move that would pay more pays that, and the round banks itself.",
        }[payout.at_cap]
        above = above if game.paths else "A higher prize is cut down to it."
        words["cap"] = f"The highest multiplier paid is {exactly(payout.cap)}. {above}"
    if payout.at_least:
        words["at_least"] = f"Every strategy is to return at least {percent(payout.at_least)}."
    words["wallet"] = (
        f"A wallet starts with {wallet.start:,} coins. The stakes are {ranges(wallet.stakes)}. "
        "A multiplier includes the stake."
    )
    return words


def mode_rules(game: AnyGame, mode: int) -> dict[str, str]:
    words = dict(game.rules(mode))
    if isinstance(game, OneDrawGame) and (power := game.power(mode)):
        words["price"] = (
            f"The multiplier is the stated return times score^{power}, over the mean of "
            f"score^{power}, which is {exactly(game.mean(mode))}."
        )
    return words
