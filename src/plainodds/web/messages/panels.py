"""What History and Settings say. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "saved": _("Saved."),
        "not-saved": _("This holds for now, but could not be saved for later."),
        "coins": show.plural("{count} coin", "{count} coins"),
        "erased": _("Your data is erased. You have a new wallet."),
        "erased-but": _(
            "Your data is erased. Data of games that are not on this site stayed: {games}."
        ),
        "break-end": _("No round will start in any game of this site until {time}."),
        "copied": _("The export is copied. Paste it into a note or a message."),
        "copy-by-hand": _("This browser cannot copy it for you. Copy the selected text."),
        "not-erased": _("Nothing was erased, because a round is running in another tab."),
        "duration": _("{minutes} min {seconds} s"),
        "seconds": _("{seconds} s"),
        "chart": _("Your balance went from {first} to {last}. Lowest: {low}. Highest: {high}."),
        "chart-of-latest": show.plural(
            "Only the last round is kept. In it, your balance went from {first} to {last}.",
            "Only the last {count} rounds are kept. In them, your balance went from {first} to "
            "{last}.",
        ),
        "scored": _("Score {score}"),
        "round": _("Round"),
        "forfeit": _("Forfeited"),
        "refill": _("Refill"),
        "terms": _("{mode} · stake {stake}"),
        "lone-terms": _("Stake {stake}"),
        "mode-number": _("Mode {mode}"),
        "refill-entry": _("{time}. Balance afterwards: {balance}."),
        "round-entry": _("{time}. Gross return: {paid}. Balance afterwards: {balance}."),
        "other-rules": _("This round was played under other rules than the game has now."),
        "never-shown": _("This round was not finished, so its result was never shown or stored."),
    }
