"""What the game screen says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "net": _("Net {net}"),
    }
