"""What a one-draw page says. A kind may replace any. The browser fills in each {placeholder}.

The guide's trial says those whose keys start with "why" too.
"""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "drawing": _("Drawing…"),
        # Translators: {score} is a number, or several, as in "0–2".
        "score": show.plural("{score} point", "{score} points"),
        "drawn": _("You get back {paid} (net {net})."),
        "drawn-nothing": _("Your stake of {stake} is lost."),
        "series": _("{started} of {planned}"),
        "series-so-far": _("Your net result in this series so far is {net}."),
        "series-over": show.plural(
            "The series ended after {count} draw, with a net result of {net}.",
            "The series ended after {count} draws, with a net result of {net}.",
        ),
        "stopping": _("This draw will finish, and no more will start."),
        "no-stop": _("No draws are waiting to be stopped."),
    }


def why_listed(show: Language) -> dict[str, Message]:
    """The line from a score to its multiplier, where a table sets the prizes."""
    _ = show.gettext
    return {
        "why": _("That pays {multiplier}, like {chance} of draws."),
        "why-nothing": _("That pays nothing, like {chance} of draws."),
        "why-named": _("{score} pays {multiplier}. Its chance is {chance}."),
        "why-named-nothing": _("{score} pays nothing. Its chance is {chance}."),
    }


def why_raised(show: Language, power: int) -> dict[str, Message]:
    """The same, where a power of the score sets them."""
    _ = show.gettext
    lines = (
        show.plural("You scored {count} point.", "You scored {count} points."),
        _("You scored {score}, and its square is {raised}."),
        _("You scored {score}, and its cube is {raised}."),
        _("You scored {score}, and its fourth power is {raised}."),
    )
    return {
        f"why-{power}": lines[power - 1],
        "why-0": _("You scored no points."),
        "why-sum": _("{raised} ÷ mean {mean} × {rtp} = {exact}"),
        "why-cut": _("{sum}, cut to {multiplier}"),
    }


def picking(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "pick-more": show.plural("Pick {count} more number.", "Pick {count} more numbers."),
        "pick-never": _("That pick can never score in this mode."),
        "pick-full": _("Your card is full. Tap one of your numbers to take it back."),
    }
