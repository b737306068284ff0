"""What a Plinko page says. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    landed = _("It landed on {multiplier}, as {chance} of balls do.")
    return {
        "ready": _("Drop a ball. At each peg, left and right are equally likely."),
        "drawing": _("The ball is falling…"),
        "score": show.plural("went right {score} time", "went right {score} times"),
        # Translators: {numbers} is one slot's number, or several, as in "0, 8".
        "slots": show.plural("slot {numbers}", "slots {numbers}"),
        "why": landed,
        "why-nothing": landed,
        "bounces": _("The ball went {bounces}."),
        "left": _("left"),
        "right": _("right"),
    }
