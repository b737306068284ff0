"""What the page of a game with formulas says. The browser fills in each {placeholder}."""

from collections.abc import Collection

from plainodds.families.one_draw import messages as family
from plainodds.web.language import Language, Message


def messages(show: Language, length: int) -> dict[str, Message]:
    _ = show.gettext
    return {
        "no-result": _("No result yet"),
        "result": _("Result: {values}."),
        "picked": _("You picked {face}."),
        "why-x": _("Place {place} has {face}.") if length > 1 else _("You got {face}."),
        "why-term": _("{term}: {count}."),
        # Translators: {score} is a number, or several, as in "0–2".
        "score-hit": show.plural("{score} hit", "{score} hits"),
        "why-score": show.plural("You scored {count} point.", "You scored {count} points."),
    }


def picking(show: Language) -> dict[str, Message]:
    """The scripts that play one mode at a time can handle a pick in any game."""
    _ = show.gettext
    odds = _("{pick}. Chance {chance}, pays up to {multiplier}.")
    return family.picking(show) | {"pick-odds": odds}


def readings(show: Language, ops: Collection[str]) -> dict[str, Message]:
    """What each of these parts of a formula saw in a result. A value may have its own sentence."""
    _ = show.gettext
    sentences: dict[str, Message] = {
        "count": show.plural("{face} came up once.", "{face} came up {count} times."),
        "count-0": _("{face} did not come up."),
        "suits": show.plural("All are of one suit.", "There are {count} suits."),
        "straight": _("They make a straight."),
        "straight-0": _("They make no straight."),
        "total": _("The total is {count}."),
        "highest": _("The highest is {count}."),
        "lowest": _("The lowest is {count}."),
        "alike": _("There are {count} of a kind."),
        "alike-1": _("No two are alike."),
        "different": show.plural("All are the same.", "There are {count} different values."),
        "runs": show.plural("They make {count} run.", "They make {count} runs."),
        "longest_run": _("The longest run has {count}."),
        "rises": show.plural("The row rises once.", "The row rises {count} times."),
        "rises-0": _("The row never rises."),
        "inversions": show.plural(
            "{count} pair is out of order.", "{count} pairs are out of order."
        ),
        "inversions-0": _("All are in order."),
        "in_place": show.plural("{count} is in its own place.", "{count} are in their own places."),
        "in_place-0": _("None is in its own place."),
    }
    return {f"why-{key}": text for key, text in sentences.items() if key.split("-")[0] in ops}
