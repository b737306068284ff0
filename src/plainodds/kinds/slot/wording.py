"""A slot's rules in English, for sheets and comparisons."""

from collections.abc import Callable
from itertools import groupby, pairwise

from plainodds.display import exactly
from plainodds.kinds.slot.spec import ByCount, Machine, SlotSpec, Strips
from plainodds.kinds.slot.spin import Win


def game_rules(spec: SlotSpec) -> dict[str, str]:
    machine = spec.machine
    rules = {
        "window": f"The window is {machine.reels} reels wide and {machine.rows} high. "
        "Every stop of a strip is equally likely.",
        "lines": _lines(machine),
        "cost": f"In the game file, a prize of {machine.cost} is one stake.",
    }
    if machine.wilds:
        wilds = machine.wilds.items()
        listed = ", ".join(f"{wild} (×{times})" if times > 1 else wild for wild, times in wilds)
        rules["wilds"] = f"Wild, for any symbol but the scatter: {listed}."
    if machine.lines and max(machine.wilds.values(), default=1) > 1:
        rules["wild runs"] = (
            "The highest multiplier in a run applies once. Wilds alone pay their own prize, not "
            "multiplied."
        )
    if machine.scatter_pays:
        pays = _by_count(
            machine.scatter_pays, lambda units: f"×{exactly(machine.multiplier(units))}"
        )
        rules["scatter"] = f"{machine.scatter} counts anywhere, and pays the stake {pays}."
    if machine.scatter_spins:
        spins = _by_count(machine.scatter_spins, str)
        rules["free spins"] = f"{machine.scatter} wins free spins, in free spins too: {spins}."
        if machine.free_times > 1:
            rules["free prizes"] = f"A free spin's prizes are multiplied by {machine.free_times}."
    if spec.free_strips:
        rules["free stops"] = f"Free spins have their own strips, of {_lengths(spec.free_strips)}."
    return rules


def mode_rules(spec: SlotSpec, mode: int) -> dict[str, str]:
    return {"stops": f"The strips have {_lengths(spec.strips[mode])}."}


def entry_name(machine: Machine, win: Win) -> str:
    """As in "3 mango", or a pattern as it is written."""
    if not win.length:
        return win.name
    return f"{win.length} {win.name}{', anywhere' if win.name == machine.scatter else ''}"


def win_name(machine: Machine, win: Win) -> str:
    return entry_name(machine, win) + (f", wild ×{win.times}" if win.times > 1 else "")


def _lines(machine: Machine) -> str:
    if not machine.lines:
        return (
            f"There are {machine.rows**machine.reels:,} ways. Each symbol pays its longest run "
            "from the left reel, once for each way through its cells."
        )
    listed = ", ".join("".join(str(row + 1) for row in line) for line in machine.lines)
    return f"A line pays its best reading only. By the row on each reel, the lines are: {listed}."


def _by_count(table: ByCount, show: Callable[[int], str]) -> str:
    """As in "5 for 3, 25 for 4 or more"."""
    steps = [next(alike) for _, alike in groupby(table.items(), key=lambda item: item[1])]
    words = []
    for (count, entry), (following, _) in pairwise([*steps, (0, 0)]):
        words.append(f"{show(entry)} for {_counts(count, following)}")
    return ", ".join(words)


def _counts(first: int, following: int) -> str:
    """From the first up to the following entry's, if there is one. Commas part the entries."""
    if not following:
        return f"{first} or more"
    last = following - 1
    return f"{first} {'or' if last == first + 1 else 'to'} {last}" if last > first else str(first)


def _lengths(strips: Strips) -> str:
    return f"{' × '.join(str(len(strip)) for strip in strips)} stops"
