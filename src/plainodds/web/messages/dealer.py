"""What is said of any round with moves. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "start-first": _("Press Start for a new round."),
        "paid-more": _("You get {paid} back, {difference} more than your stake."),
        "paid-less": _("You get {paid} back, {difference} less than your stake."),
        "paid-stake": _("You get just your stake back."),
        "paid-nothing": _("Your stake of {stake} is lost."),
        "no-receipts": _("Receipts need a secure (https) connection, so these rounds have none."),
        "receipt": _("Receipt (SHA-256)"),
    }
