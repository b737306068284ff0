"""Every window of a small slot, paid straight from the file's tables as the manual words it."""

from collections import Counter
from fractions import Fraction
from itertools import product


def entry(table, count):
    keys = [int(key) for key in table if int(key) <= count]
    return Fraction(str(table[max(keys)])) if keys else Fraction(0)


def line_prize(slot, cells):
    wilds, prizes = slot.get("wilds", {}), [0]
    for name, pays in slot["pays"].items():
        if " " in name:
            parts = zip(name.split(), cells, strict=True)
            if all(part == "*" or cell in part.split("|") for part, cell in parts):
                prizes.append(Fraction(str(pays)))
            continue
        run = []
        for cell in cells:
            if cell != name and cell not in wilds:
                break
            run.append(cell)
        if name in run:
            times = 1 if name in wilds else max(wilds.get(cell, 1) for cell in run)
            prizes.append(times * entry(pays, len(run)))
    return max(prizes)


def ways_prize(slot, window):
    total = 0
    for name, pays in slot["pays"].items():
        fitting = {name, *slot.get("wilds", {})}
        for length in range(len(window), 0, -1):
            if paths := [path for path in product(*window[:length]) if set(path) <= fitting]:
                total += len(paths) * entry(pays, length)
                break
    return total


def spin(slot, reels, stops):
    """Its prize in stakes, and its free spins."""
    rings = [strip.split() * 5 for strip in reels]
    window = [ring[stop : stop + slot["rows"]] for ring, stop in zip(rings, stops, strict=True)]
    if slot["lines"] == "ways":
        prize = Fraction(ways_prize(slot, window), slot["cost"])
    else:
        lines = [[window[at][int(row) - 1] for at, row in enumerate(s)] for s in slot["lines"]]
        prize = Fraction(sum(line_prize(slot, s) for s in lines), slot.get("cost", len(lines)))
    scatter = slot.get("scatter", {})
    count = sum(cell == scatter.get("symbol") for reel in window for cell in reel)
    return prize + entry(scatter.get("pays", {}), count), entry(scatter.get("spins", {}), count)


def chances(slot, reels):
    """Of each prize and number of free spins."""
    every = product(*(range(len(strip.split())) for strip in reels))
    ways = Counter(spin(slot, reels, stops) for stops in every)
    return {outcome: Fraction(count, ways.total()) for outcome, count in ways.items()}


def free_chances(slot):
    free = slot.get("free", {})
    found = chances(slot, free.get("reels", slot["reels"]))
    return {(prize * free.get("times", 1), n): chance for (prize, n), chance in found.items()}


def moments(slot):
    """A round's mean and variance. Free spins are followed ever deeper, with no closed form."""

    def deeper(outcomes, mean, square):
        return (
            sum(p * (x + n * mean) for x, n, p in outcomes),
            sum(
                p * (x * x + 2 * x * n * mean + n * square + n * (n - 1) * mean * mean)
                for x, n, p in outcomes
            ),
        )

    paid, free = (
        [(float(x), float(n), float(p)) for (x, n), p in each.items()]
        for each in (chances(slot, slot["reels"]), free_chances(slot))
    )
    mean = square = 0
    for _ in range(400):
        mean, square = deeper(free, mean, square)
    mean, square = deeper(paid, mean, square)
    return mean, square - mean**2


def profit_chance(slot):
    """Plays on, a spin at a time, every round that has not yet passed the stake."""
    free, outcomes = free_chances(slot), chances(slot, slot["reels"])
    playing, gained = {(Fraction(0), 1): 1.0}, 0.0
    while playing:
        later = Counter()
        for (total, left), chance in playing.items():
            for (prize, spins), step in outcomes.items():
                if total + prize > 1:
                    gained += chance * step
                elif left + spins > 1:
                    later[total + prize, left + spins - 1] += chance * step
        playing, outcomes = {key: p for key, p in later.items() if p > 1e-12}, free
    return gained
