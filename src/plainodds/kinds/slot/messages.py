"""What a slot's page says. The browser fills in each {placeholder}.

The guide's trial says those whose keys start with "window", "win" or "why" too.
"""

from plainodds.kinds.slot.spec import Machine
from plainodds.web.language import Language, Message


def messages(machine: Machine, show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "ready": _("Spin the reels. Each one stops by chance alone."),
        "plate": _plate(machine, show),
        "turning": _("The reels are turning…"),
        "end-gain": _("You get back {paid} (net {net})."),
        "end-even": _("You get your stake back, and no more."),
        "end-less": _("That is a loss: you get back only {paid} (net {net})."),
        "end-nothing": _("You lose your stake of {stake}."),
        "free-count": _("Free spin {number} of {total}"),
        "no-skip": _("Only free spins can be skipped."),
        "no-review": _("After a spin that pays, this shows its prizes one by one."),
        "paid-spin": _("The paid spin"),
        "with-free": show.plural("With {count} free spin", "With {count} free spins"),
        "stopped-at": _("Stops: {stops}"),
        "more-spins": show.plural("{count} more spin", "{count} more spins"),
        "window-row": _("Row {row}: {names}."),
        "win-run": _("{name}, {count} in a row"),
        "win-scatter": _("{name}, {count} anywhere"),
        "win-any": _("Any symbols"),
        "win-wild": _("{win}, wild ×{times}"),
        "win-ways": show.plural("{win}, {count} way", "{win}, {count} ways"),
        "win-line": _("Line {line} · {win}"),
        "win-spins": show.plural("{win}: {count} free spin", "{win}: {count} free spins"),
        "no-prize": _("No prize"),
        "several": show.plural("{count} prize", "{count} prizes"),
        "why-one": _("{win}: that pays {multiplier}."),
        "why-spins": _("{win}."),
        "why-spins-and": _("{win}, and {multiplier}."),
        "why-several": show.plural(
            "{count} prize pays {multiplier}.", "{count} prizes add up to {multiplier}."
        ),
        "why-none": _("Nothing here pays."),
        "why-capped": _("The prize is cut to this game’s limit of {multiplier}."),
        "why-free": show.plural(
            "With {count} free spin, the round pays {multiplier}.",
            "With {count} free spins, the round pays {multiplier}.",
        ),
    }


def _plate(machine: Machine, show: Language) -> str:
    """What the cabinet says while it names no prize."""
    if machine.lines:
        return show.ngettext("{count} line", "{count} lines", len(machine.lines))
    return show.ngettext("{count} way to pay", "{count} ways to pay", machine.rows**machine.reels)
