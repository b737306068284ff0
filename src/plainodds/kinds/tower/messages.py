"""What a tower's page says. The browser fills in each {placeholder}."""

from plainodds.core.spec import Translate


def messages(_: Translate) -> dict[str, str]:
    return {
        "ready": _("Press Start, then open one door on each floor. Bank before you meet a trap."),
        "started": _("The traps are laid. Open a door on the first floor."),
        "trap": _("A trap. Gross return {paid}, net result {net}."),
        "banked-on-roof": _("You reached the top. Gross return {paid}, net result {net}."),
        "banked-at-cap": _(
            "Banked for you: no floor may pay more. Gross return {paid}, net result {net}."
        ),
        "wrong-floor": _("Open a door on floor {floor}."),
        "closed-cap": _("This floor is closed: it is past the top multiplier."),
        "tower": _("Floors: {floors}. Traps on each: {traps} of {doors} doors."),
        "safe-chance": _("Safe: {chance}"),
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
