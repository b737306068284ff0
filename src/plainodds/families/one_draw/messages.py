"""What a one-draw page says. A kind may replace any. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "drawing": _("Drawing…"),
        "score": _("Score {score}"),
        "drawn": _("Gross return {paid}, net result {net}."),
        "series": _("{started} of {planned}"),
        "series-so-far": _("Net result of this series so far: {net}."),
        "series-over": _("Series over. Draws: {started}, net result {net}."),
        "stopping": _("This draw will finish, and no more will start."),
        "no-stop": _("No draws are waiting to be stopped."),
    }


def why(_: Translate, power: int | None) -> dict[str, str]:
    """The line from a score to its multiplier, for one way of pricing."""
    if power is None:
        return {"why": _("Score {score} pays {multiplier}. Its chance is {chance}.")}
    lines = (
        _("The score is {score}."),
        _("Score {score}, squared, is {raised}."),
        _("Score {score}, cubed, is {raised}."),
        _("Score {score}, to the fourth power, is {raised}."),
    )
    return {
        f"why-{power}": lines[power - 1],
        "why-sum": _("{raised} ÷ mean {mean} × {rtp} = {exact}"),
        "why-cut": _("{sum}, cut to {multiplier}"),
    }


def picking(_: Translate) -> dict[str, str]:
    return {
        "pick-more": _("Pick {missing} more."),
        "no-pick": _("This mode needs no pick."),
    }
