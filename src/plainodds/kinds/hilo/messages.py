"""What Hi-Lo's page says. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "ready": _("Press Start, then guess the next card. Bank before a guess goes wrong."),
        "dealt": _("The first card is the {card}. Will the next be higher or lower?"),
        "right": _("Right: the {card}. Bank {paid} now at {multiplier}, or go on."),
        "wrong": _("Wrong: the {card}, after the {before}."),
        "banked": _("Banked at {multiplier}."),
        "last-guess": _("Right: the {card}. That was the last guess."),
        "at-cap": _("Right: the {card}. No guess may pay more."),
        "guess-first": _("You can bank after one right guess."),
        "closed": _("Closed"),
        "why-closed": _("This guess is closed: it would pay more than the top multiplier."),
        "call-higher": _("Higher"),
        "call-lower": _("Lower"),
        "call-same": _("The same"),
        "call-higher-or-same": _("Higher or the same"),
        "call-lower-or-same": _("Lower or the same"),
        "count": _("Guess {number} of {most}. The ace is low."),
        "most": show.plural(
            "A round has {count} guess. The ace is low.",
            "A round has up to {count} guesses. The ace is low.",
        ),
        "so-far": _("Chance so far: {chance}"),
        "outcome-banked": _("Banked"),
        "outcome-wrong": _("Guessed wrong"),
    }
