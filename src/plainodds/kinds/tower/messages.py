"""What a tower's page says. The browser fills in each {placeholder}."""

from plainodds.web.language import Language, Message


def messages(show: Language) -> dict[str, Message]:
    _ = show.gettext
    return {
        "ready": _("Press Start, then open one door on each floor. Bank before you meet a trap."),
        "started": _("The traps are laid. Open a door on the first floor."),
        "trap": _("That door hid a trap."),
        "banked-on-roof": _("You reached the top."),
        "banked-at-cap": _("Banked for you: no floor may pay more."),
        "traps": show.plural(
            "On each floor, {count} of the {doors} doors hides a trap.",
            "On each floor, {count} of the {doors} doors hide traps.",
        ),
        "wrong-floor": _("Open a door on floor {floor}."),
        "closed-cap": _("This floor is closed: it is past the top multiplier."),
        "safe-chance": _("A door is {chance} safe"),
        "floor": _("Floor {floor}"),
        "floor-pays": _("Floor {floor}, pays {multiplier}"),
        "door-shut": _("Floor {floor}, door {door}: not opened"),
        "door-safe": _("Floor {floor}, door {door}: safe"),
        "door-unopened": _("Floor {floor}, door {door}: safe, not opened"),
        "door-trap": _("Floor {floor}, door {door}: trap"),
        "door-hit": _("Floor {floor}, door {door}: the trap that you opened"),
        "outcome-trap": _("Met a trap"),
        "past-tower": _("Doors opened: {moves}. Traps: {traps}."),
    }
