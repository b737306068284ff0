"""What a Mines page says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "ready": _("Press Start, then open cells. Bank before you meet a mine."),
        "start-first": _("Choose a stake and press Start first."),
        "started": _("Mines hidden: {mines}. Open a cell."),
        "safe": _("Safe. Bank {paid} now at {multiplier}, or open another cell."),
        "mine": _("A mine. Gross return {paid}, net result {net}."),
        "banked": _("Banked. Gross return {paid}, net result {net}."),
        "banked-itself": _("No cell is left to open. Gross return {paid}, net result {net}."),
        "closed-mine": _("This cell is closed: it is a mine on every board that is left."),
        "closed-cap": _("This cell is closed: it would pay {multiplier}, above the cap of {cap}."),
        "closed-ladder": _("This cell is closed: the table of multipliers ends here."),
        "boards-left": _("Boards left: {boards}"),
        "no-receipts": _("Receipts need a secure (https) connection, so these rounds have none."),
        "cell-available": _("Row {row}, column {column}: not opened"),
        "cell-odds": _("Row {row}, column {column}. Chance of safe, multiplier: {chance} {pays}"),
        "cell-safe": _("Row {row}, column {column}: safe"),
        "cell-unopened": _("Row {row}, column {column}: safe, not opened"),
        "cell-mine": _("Row {row}, column {column}: mine"),
        "cell-hit": _("Row {row}, column {column}: the mine that you opened"),
        "cell-certain-mine": _("Row {row}, column {column}: closed, certainly a mine"),
        "cell-over-cap": _("Row {row}, column {column}: closed, past the top multiplier"),
        "trial-mines": _("Boards left: {boards}. Multiplier: {multiplier}."),
    }
