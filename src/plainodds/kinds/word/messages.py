"""What a word game's page says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "ready": _("Choose a stake and draw a word. Long factors score the most."),
        "drawing": _("Drawing a word…"),
        "drawn": _("Score {score}. Gross return {paid}, net result {net}."),
        "stopping": _("This draw will finish, and no more will start."),
        "series": _("Draw {started} of {planned}"),
        "no-word": _("No word yet"),
        "trial-word": _("Score: {sum} {score}. Multiplier: {multiplier}."),
    }
