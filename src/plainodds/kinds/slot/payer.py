"""A slot as a server would pay it. Every prize is a multiplier of the whole stake."""

from fractions import Fraction

from plainodds.kinds.slot.figures import Figures
from plainodds.kinds.slot.spec import ByCount, Machine
from plainodds.kinds.slot.spin import tickets


def terms_to_pay(figures: Figures) -> dict[str, object]:
    machine, spec, mode = figures.machine, figures.spec, figures.mode
    scatter = {
        "symbol": machine.scatter,
        "pays": _multipliers(machine, machine.scatter_pays),
        "spins": dict(machine.scatter_spins),
    }
    free = {"times": machine.free_times, "reels": spec.strips_of(mode, is_free=True)}
    return {
        "rtp": figures.distribution.rtp,
        "total_ways": tickets(spec.strips[mode]),
        "rows": machine.rows,
        "reels": spec.strips[mode],
        "lines": [[row + 1 for row in line] for line in machine.lines] or "ways",
        "runs": {symbol: _multipliers(machine, pays) for symbol, pays in machine.runs.items()},
        "patterns": [
            {"reels": list(map(sorted, each.allowed)), "multiplier": machine.multiplier(each.units)}
            for each in machine.patterns
        ],
        "wilds": dict(machine.wilds),
        "scatter": scatter if machine.scatter else None,
        "free": free if figures.free else None,
        "cap": machine.multiplier(machine.cap) if machine.cap else None,
    }


def _multipliers(machine: Machine, pays: ByCount) -> dict[int, Fraction]:
    return {count: machine.multiplier(units) for count, units in pays.items()}
