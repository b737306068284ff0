"""What is said round Start, Bank and Pick for me. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate
from plainodds.web.messages import dealer


def messages(_: Translate) -> dict[str, str]:
    return {
        **dealer.messages(_),
        "open-first": _("You can bank after one safe move."),
        "safe": _("Safe. Bank {paid} now at {multiplier}, or go on."),
        "still-safe": _("Safe, and the multiplier stays at {multiplier}. Bank {paid}, or go on."),
        "banked": _("Banked at {multiplier}."),
        "outcome-banked": _("Banked"),
        "sealed": _("Salt and board"),
    }
