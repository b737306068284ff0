"""What is said of coins, limits and storage. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "net": _("Net {net}"),
        "needs-smaller-stake": _(
            "Your balance cannot cover a stake of {stake}. Choose a smaller stake."
        ),
        "needs-refill": _("Your balance cannot cover any stake. Press Refill: it is free."),
        "no-refill": _("Refill works once your balance is below {stake}."),
        "in-round": _("That is locked until play stops."),
        "failed": _("Something went wrong. Your coins are safe. Try again, or reload."),
        "failed-round": _("Something went wrong, and the round is forfeited. Please reload."),
        "refilled": _("Refilled. Your balance is {balance}."),
        "forfeited": _("The last round was left unfinished, so its stake of {stake} was lost."),
        "elsewhere": _(
            "This game is being played in another tab. Finish there, or close that tab."
        ),
        "round-gone": _("This round is forfeited: the wallet was changed outside this tab."),
        "on-break": _("You are on a break until {time}."),
        "reminder": show.plural(
            "Reminder: you have played for {count} minute. Your net result is {net}.",
            "Reminder: you have played for {count} minutes. Your net result is {net}.",
        ),
        "loss-limit": _("A stake of {stake} could take you past today’s loss limit of {limit}."),
        "blocked": _(
            "This browser does not let the game store data. You can play, but nothing is saved."
        ),
        "full": _("The browser’s storage is full. Your coins are saved, but some history is not."),
        "coins-only": _(
            "The browser’s storage is full. Only your coins are saved: not your history, and not "
            "today’s loss for your limit."
        ),
        "repaired": _(
            "The saved totals were damaged. They have been set aside. Your coins are safe."
        ),
        "unsaved": _(
            "The browser’s storage is full. You can play, but your coins are not being saved."
        ),
        "damaged": _(
            "The saved wallet was damaged. It has been set aside, and you have a new one."
        ),
        "newer": _(
            "Your data was saved by a newer version of this game and is left untouched. You can "
            "play, but nothing is saved."
        ),
        "no-locks": _("This browser or connection cannot keep tabs in step. Play in one tab only."),
        "no-panel": _(
            "That panel could not be loaded. Check your connection, then reload between rounds."
        ),
    }
