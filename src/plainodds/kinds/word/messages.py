"""What a word game's page says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "ready": _("Draw a word of random bits. It folds into factors, and long ones score most."),
        "drawing": _("Drawing a word…"),
        "no-word": _("No word yet"),
        "word": _("The word in factors: {factors}"),
    }
