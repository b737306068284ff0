"""What a keno page says. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "ready": _("Keep these numbers or pick your own, then draw."),
        # Translators: {score} is a number, or several, as in "0–2".
        "score": show.plural("{score} hit", "{score} hits"),
        "why-hits": show.plural("You made {count} hit.", "You made {count} hits."),
        "why-no-hits": _("You made no hits."),
        "number-drawn": _("{number}, drawn"),
        "number-hit": _("{number}, a hit"),
        "picked-numbers": _("Picked"),
        "drawn-numbers": _("Drawn"),
    }
