"""What a keno page says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "ready": _("Keep these numbers or pick your own, then draw."),
        "score": _("Hits: {score}"),
        "why": _("Hits: {score}, which pays {multiplier}. The chance is {chance}."),
        "number-drawn": _("{number}, drawn"),
        "number-hit": _("{number}, a hit"),
        "picked-numbers": _("Picked"),
        "drawn-numbers": _("Drawn"),
    }
