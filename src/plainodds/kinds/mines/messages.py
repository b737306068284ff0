"""What a Mines page says. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "ready": _("Press Start, then open cells. Bank before you meet a mine."),
        "started": show.plural(
            "{count} mine is hidden. Open a cell.", "{count} mines are hidden. Open a cell."
        ),
        "mine": _("You hit a mine."),
        "banked-itself": _("No cell is left to open."),
        "banked-at-top": _("Banked for you: no cell may pay more."),
        "groups": show.plural(
            "The rule binds {count} group of cells. It lights up on the board.",
            "The rule binds {count} groups of cells. Each lights up on the board.",
        ),
        "closed-open": _("This cell is already open."),
        "closed-mine": _("This cell is closed: it is a mine on every board that is left."),
        "closed-cap": _("This cell is closed: it would pay {multiplier}, above the cap of {cap}."),
        "closed-ladder": _("This cell is closed: the table of multipliers ends here."),
        "boards-left": show.plural("{count} board left", "{count} boards left"),
        "share-left": _("{share} of boards left"),
        "cell-available": _("Row {row}, column {column}: not opened"),
        "cell-odds": _("Row {row}, column {column} is {chance} safe, and pays {pays}."),
        "cell-safe": _("Row {row}, column {column}: safe"),
        "cell-unopened": _("Row {row}, column {column}: safe, not opened"),
        "cell-mine": _("Row {row}, column {column}: mine"),
        "cell-hit": _("Row {row}, column {column}: the mine that you opened"),
        "cell-certain-mine": _("Row {row}, column {column}: closed, certainly a mine"),
        "cell-over-cap": _("Row {row}, column {column}: closed, past the top multiplier"),
        "outcome-mine": _("Hit a mine"),
        "past-board": _("Cells opened: {moves}. Mines: {mines}."),
    }
