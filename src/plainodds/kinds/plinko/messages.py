"""What a Plinko page says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "ready": _("Drop a ball. At each peg, left and right are equally likely."),
        "drawing": _("The ball is falling…"),
        "score": _("Slot {score}"),
        "why": _("Slot {score} pays {multiplier}. Its chance is {chance}."),
        "bounces": _("Bounces: {bounces}."),
        "left": _("left"),
        "right": _("right"),
    }
