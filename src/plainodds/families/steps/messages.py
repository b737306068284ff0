"""What is said round Start, Bank and Pick for me. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "start-first": _("Press Start for a new round."),
        "open-first": _("You can bank after one safe move."),
        "safe": _("Safe. Bank {paid} now at {multiplier}, or go on."),
        "still-safe": _("Safe, and the multiplier stays at {multiplier}. Bank {paid}, or go on."),
        "banked": _("Banked at {multiplier}."),
        "paid-more": _("You get {paid} back, {difference} more than your stake."),
        "paid-less": _("You get {paid} back, {difference} less than your stake."),
        "paid-stake": _("You get just your stake back."),
        "paid-nothing": _("Your stake of {stake} is lost."),
        "no-receipts": _("Receipts need a secure (https) connection, so these rounds have none."),
        "outcome-banked": _("Banked"),
        "receipt": _("Receipt (SHA-256)"),
        "sealed": _("Salt and board"),
    }
