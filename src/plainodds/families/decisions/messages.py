"""What any game of cards and choices says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate
from plainodds.web.messages import dealer


def messages(_: Translate) -> dict[str, str]:
    return {**dealer.messages(_), "sealed": _("Salt and cards")}
