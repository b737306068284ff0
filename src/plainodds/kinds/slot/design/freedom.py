"""What tuning may do to the strips.

It only puts one symbol in the place of another on the same reel, and never takes a reel's last one.
Scatters stay where they are, so free spins come as often as before.

A near miss is staged by making a good symbol common on the first reels and rare on the last. So the
top symbols and the wilds stay as they are, or at most move the other way.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from plainodds.kinds.slot.spec import Machine, Strips

LONGEST_REPEATED = 100
"""Strips are not repeated past this many stops, or their count would grow slow."""


@dataclass(frozen=True)
class Freedom:
    machine: Machine
    original: Strips
    copies: int
    """A strip that is written out twice has the same odds, and can be tuned in finer steps."""
    moves_top: bool

    @property
    def strips(self) -> Strips:
        return tuple(strip * self.copies for strip in self.original)

    def bounds(self, reel: int) -> list[tuple[int, int]]:
        """By symbol, the fewest and the most that the reel may have."""
        machine, strip = self.machine, self.strips[reel]
        guarded, is_early = top_symbols(machine) | set(machine.wilds), reel < machine.reels // 2
        found = []
        for symbol in machine.symbols:
            count = strip.count(symbol)
            if not count or symbol == machine.scatter:
                found.append((count, count))
            elif symbol not in guarded:
                found.append((1, len(strip)))
            elif not self.moves_top:
                found.append((count, count))
            else:
                found.append((1, count) if is_early else (count, len(strip)))
        return found

    def notes(self, tuned: Strips) -> Iterator[str]:
        if tuned == self.original:
            yield "The strips stay as they are."
            return
        if self.copies > 1:
            yield f"Each strip is now {self.copies} times as long, for finer steps."
        pairs = list(zip(chain(*self.strips), chain(*tuned), strict=True))
        yield f"Of {len(pairs)} stops, {sum(old != new for old, new in pairs)} changed."
        if self.moves_top:
            yield "Top symbols and wilds may be rarer on the first reels, or commoner on the last."


def freedoms(machine: Machine, strips: Strips) -> Iterator[Freedom]:
    """From the least to the most."""
    longest = max(map(len, strips))
    repeats = [1, *(copies for copies in (2, 4, 8) if copies * longest <= LONGEST_REPEATED)]
    for copies in repeats[:2]:
        yield Freedom(machine, strips, copies, moves_top=False)
    for copies in repeats:
        yield Freedom(machine, strips, copies, moves_top=True)


def top_symbols(machine: Machine) -> set[str]:
    """Those of the highest prize that wilds alone do not win."""
    prizes = [(max(pays.values()), {symbol}) for symbol, pays in machine.runs.items()]
    for pattern in machine.patterns:
        named = (each for each in pattern.allowed if len(each) < len(machine.symbols))
        prizes.append((pattern.units, set[str]().union(*named)))
    plain = [(units, symbols) for units, symbols in prizes if symbols - set(machine.wilds)]
    highest = max((units for units, _ in plain), default=0)
    return {symbol for units, symbols in plain if units == highest for symbol in symbols}
