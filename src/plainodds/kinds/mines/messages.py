"""What a Mines page says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "ready": _("Press Start, then open cells. Bank before you meet a mine."),
        "started": _("Mines hidden: {mode}. Open a cell."),
        "mine": _("A mine. Gross return {paid}, net result {net}."),
        "banked-itself": _("No cell is left to open. Gross return {paid}, net result {net}."),
        "banked-at-top": _(
            "Banked for you: no cell may pay more. Gross return {paid}, net result {net}."
        ),
        "closed-open": _("This cell is already open."),
        "closed-mine": _("This cell is closed: it is a mine on every board that is left."),
        "closed-cap": _("This cell is closed: it would pay {multiplier}, above the cap of {cap}."),
        "closed-ladder": _("This cell is closed: the table of multipliers ends here."),
        "boards-left": _("Boards left: {boards}"),
        "cell-available": _("Row {row}, column {column}: not opened"),
        "cell-odds": _("Row {row}, column {column}: {chance} safe, pays {pays}."),
        "cell-safe": _("Row {row}, column {column}: safe"),
        "cell-unopened": _("Row {row}, column {column}: safe, not opened"),
        "cell-mine": _("Row {row}, column {column}: mine"),
        "cell-hit": _("Row {row}, column {column}: the mine that you opened"),
        "cell-certain-mine": _("Row {row}, column {column}: closed, certainly a mine"),
        "cell-over-cap": _("Row {row}, column {column}: closed, past the top multiplier"),
        "outcome-mine": _("Hit a mine"),
        "past-board": _("Cells opened: {moves}. Mines: {mines}."),
    }
