"""The pay table as a player reads it: in whole stakes, and with how often each prize comes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from plainodds.kinds.slot.game import SlotGame
from plainodds.kinds.slot.hits import scatter_tickets
from plainodds.kinds.slot.spec import ByCount, Pattern
from plainodds.kinds.slot.spin import entry_for, tickets

MOST_HEADLINES = 6


@dataclass(frozen=True)
class Prize:
    multiplier: Fraction
    spins_apart: Mapping[int, Fraction | None]
    """By mode, the paid spins for each hit, on average. None where it is never won."""


@dataclass(frozen=True)
class PayTable:
    lengths: list[int]
    """Those at which some run has a prize."""
    runs: dict[str, dict[int, Prize]]
    """By symbol, the best first, and then by length."""
    patterns: list[tuple[list[list[str]], Prize]]
    """Each reel has the symbols that will do there, or none if any will."""
    scatters: list[tuple[int, Prize, int]]
    """From each count up to the next one: the prize, and the free spins."""
    cap: Fraction | None

    @property
    def headlines(self) -> list[tuple[str, int, Fraction]]:
        """The best prize of each of the best symbols, among those that every mode can win. It
        is given as it would be paid, under any cap."""
        best = []
        for symbol, run in self.runs.items():
            won = {
                n: prize.multiplier for n, prize in run.items() if all(prize.spins_apart.values())
            }
            if any(won.values()):
                length = max(won, key=won.__getitem__)
                best.append((symbol, length, min(won[length], self.cap or won[length])))
        return sorted(best, key=lambda each: -each[2])[:MOST_HEADLINES]


def pay_table(game: SlotGame) -> PayTable:
    machine = game.spec.machine
    apart = {mode: _spins_apart(game, mode) for mode in game.modes}

    def prize(name: str, length: int, units: int) -> Prize:
        by_mode = {mode: apart[mode].get((name, length)) for mode in game.modes}
        return Prize(machine.multiplier(units), by_mode)

    def by_count(name: str, pays: ByCount) -> dict[int, Prize]:
        return {count: prize(name, count, units) for count, units in pays.items()}

    def choices(pattern: Pattern) -> list[list[str]]:
        return [[] if len(one) == len(machine.symbols) else sorted(one) for one in pattern.allowed]

    runs = sorted(machine.runs.items(), key=lambda run: -max(run[1].values()))
    patterns = sorted(machine.patterns, key=lambda pattern: -pattern.units)
    return PayTable(
        lengths=sorted({length for _, run in runs for length in run}),
        runs={symbol: by_count(symbol, run) for symbol, run in runs},
        patterns=[(choices(each), prize(each.text, 0, each.units)) for each in patterns],
        scatters=list(_scatters(game)),
        cap=game.spec.payout.cap,
    )


def _scatters(game: SlotGame) -> Iterator[tuple[int, Prize, int]]:
    machine = game.spec.machine
    pays, spins = machine.scatter_pays, machine.scatter_spins
    counts = dict.fromkeys(sorted({*pays, *spins}), 0)
    by_mode = {mode: scatter_tickets(machine, strips) for mode, strips in game.spec.strips.items()}
    for count in counts:
        apart = {}
        for mode, found in by_mode.items():
            hits = sum(ways for shown, ways in found.items() if entry_for(counts, shown) == count)
            apart[mode] = Fraction(sum(found.values()), hits) if hits else None
        prize = Prize(machine.multiplier(pays.get(entry_for(pays, count), 0)), apart)
        yield count, prize, spins.get(entry_for(spins, count), 0)


def _spins_apart(game: SlotGame, mode: int) -> dict[tuple[str, int], Fraction]:
    """By an entry's name and length, whatever wild multiplies it."""
    hits: Counter[tuple[str, int]] = Counter()
    for combination in game.figures(mode).combinations["paid"]:
        hits[combination.best.name, combination.best.length] += combination.hits
    spins = tickets(game.spec.strips[mode])
    return {entry: Fraction(spins, count) for entry, count in hits.items() if count}


def gain_chance(game: SlotGame, mode: int) -> Fraction:
    """That a round, with any free spins, returns more than its stake."""
    return Fraction(game.figures(mode).distribution.profit_chance)
