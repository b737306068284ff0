"""What History and Settings say. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "saved": _("Saved."),
        "not-saved": _("This holds for now, but could not be saved for later."),
        "erased": _("Your data is erased. You have a new wallet."),
        "not-erased": _("Nothing was erased, because a round is running in another tab."),
        "duration": _("{minutes} min {seconds} s"),
        "chart": _("Your balance went from {first} to {last}. Lowest: {low}. Highest: {high}."),
        "outcome-banked": _("Banked"),
        "outcome-mine": _("Hit a mine"),
        "outcome-drawn": _("Word drawn"),
        "outcome-forfeited": _("Forfeited"),
        "outcome-refill": _("Refill"),
        "entry": _("{time}. Balance afterwards: {balance}."),
        "round": _("Stake {stake}, mode {mode}, multiplier {multiplier}, gross return {paid}."),
        "other-rules": _("This round was played under other rules than the game has now."),
        "never-shown": _("This round was not finished, so its result was never shown or stored."),
        "past-board": _("Cells opened: {moves}. Mines: {mines}."),
        "word": _("The word in factors: {factors}"),
        "receipt": _("Receipt (SHA-256)"),
        "sealed": _("Salt and board"),
    }
