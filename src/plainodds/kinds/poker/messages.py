"""What a poker page says. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "ready": _("Press Deal. Hold the cards that you want, and draw once for the rest."),
        "start-first": _("Press Deal for a new hand."),
        "dealt": _("Press the cards that you want to hold, and then Draw."),
        "made": _("{hand} pays {multiplier}."),
        "missed": _("These cards make no paying hand."),
        "tag-held": _("Held"),
        "tag-best": _("Best"),
        "label-wild": _("{card}, wild"),
        "label-best": _("{card}, in the best hold"),
        "no-cards": _("no card"),
        "worth": _("This hold returns {value} on average."),
        "worth-best": _("No hold is better."),
        "worth-less": _("The best, {cards}, returns {value}."),
        "chose-best": _("You made the best hold. It returns {value} on average; the rest is luck."),
        "chose-less": _("On average, your hold cost {cost} coins. The best was to hold {cards}."),
        "past-deal": _("Dealt. You held: {cards}."),
        "past-unfinished": _("Dealt:"),
        "past-draw": _("After the draw:"),
        "sum-heading": _("Luck and skill"),
        "sum-luck": _("Luck"),
        "sum-choices": _("Your choices"),
        "sum-edge": _("House edge"),
        "sum-best": _("Best holds"),
        "sum-share": _("{some} of {all}"),
        "sum-note": _(
            "The first three add up to the net result of the finished rounds below. Your choices "
            "are what your holds cost on average, however the cards fell."
        ),
    }
