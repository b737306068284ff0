"""What a word game's page says. The browser fills in each {placeholder}."""

from collections.abc import Iterable

from plainodds.web.language import Language, Message


def messages(show: Language, powers: Iterable[int]) -> dict[str, Message]:
    _ = show.gettext
    # The tiles that grow on a word are as many as its score, so the player can count them.
    reasons = (
        show.plural(
            "Your word grew {count} tile, which is worth a point.",
            "Your word grew {count} tiles, and each is a point.",
        ),
        show.plural(
            "Your word grew {count} tile. Squared, that is {raised}.",
            "Your word grew {count} tiles. Squared, that is {raised}.",
        ),
        show.plural(
            "Your word grew {count} tile. Cubed, that is {raised}.",
            "Your word grew {count} tiles. Cubed, that is {raised}.",
        ),
        show.plural(
            "Your word grew {count} tile. Its 4th power is {raised}.",
            "Your word grew {count} tiles. Their 4th power is {raised}.",
        ),
    )
    return {
        "ready": _("Draw a word. It splits into factors, and the long ones grow big squares."),
        "drawing": _("The bits are falling…"),
        "no-word": _("No word yet"),
        "word": _("The word in factors: {factors}"),
        "why-0": _("Every factor is a single bit, so no tile grew."),
        **{f"why-{power}": reasons[power - 1] for power in powers},
    }
