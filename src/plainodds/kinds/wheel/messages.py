"""What a wheel's page says. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    stopped = _("It stopped on {multiplier}, which fills {chance} of the wheel.")
    return {
        "ready": _("Spin the wheel. The wider a segment, the likelier it is."),
        "drawing": _("The wheel is spinning…"),
        "score": _("stopped at {score}"),
        "segments": show.plural("{count} segment", "{count} segments"),
        "why": stopped,
        "why-nothing": stopped,
        "why-named": _("{score} pays {multiplier}, and fills {chance} of the wheel."),
        "why-named-nothing": _("{score} pays nothing, and fills {chance} of the wheel."),
    }
