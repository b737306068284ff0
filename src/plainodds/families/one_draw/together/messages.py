"""What a page with several bets says. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "ready": _("Choose a chip, and tap a spot to lay it. Lay as many as you like."),
        # Translators: a bet and its pick, as in "Straight 17".
        "spot": _("{bet} {pick}"),
        "spot-laid": _("{bet}, with {coins} on it"),
        "laid": _("{coins} on {bet}. It pays {prizes}."),
        "laid-again": _("The last bets are laid again. They stake {stake}."),
        "taken-back": _("That chip is taken back."),
        "whole-stake": _("Stake {stake}"),
        "set-chance": _("Together, these bets beat their stake in {chance} of draws."),
        "no-chips": _("Lay a chip first: tap a spot, or press Repeat."),
        "none-laid": _("No chips are on the table."),
        "no-last": _("There are no earlier bets to lay again."),
        "too-many-chips": _("That would stake {stake}, which is more than your balance."),
        # Translators: what was drawn, as a sentence of its own, such as "17, black".
        "why-result": _("{result}."),
        "why-bet": _("{bet} pays {paid}."),
        "why-many": _("{count} of your {bets} bets pay."),
        "why-no-bet": _("No bet pays."),
        "bet-count": show.plural("{count} bet", "{count} bets"),
        "bet-entry": _("{bet}: {coins} laid, {paid} back"),
    }
