"""Reading a slot's file: how its keys must fit each other."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import lcm

from plainodds.core.file import numbered_modes
from plainodds.core.spec import Origin
from plainodds.errors import FileError
from plainodds.kinds.slot.keys import SlotFile, SlotSection
from plainodds.kinds.slot.pictures import PICTURES
from plainodds.kinds.slot.spec import ByCount, Machine, Pattern, SlotSpec, Strips
from plainodds.reading.keys import check, key_name, shown, suggestion

MOST_SYMBOLS = 32
MOST_UNITS = 100_000
"""In one stake."""
HIGHEST_SPIN = 10**7
"""In stakes. With the limit on units, it keeps a round's sum within a 64-bit number."""

Place = tuple[str | int, ...]
"""A key of the file. Modes count from 1."""
SHARED_STRIPS: Place = ("slot", "reels")
FREE_STRIPS: Place = ("slot", "free", "reels")


def read_spec(origin: Origin, tables: Mapping[str, object]) -> SlotSpec:
    file = check(SlotFile, tables, origin.source)
    reader = _Reader(file, origin.source)
    return SlotSpec(
        **file.shared(origin),
        **numbered_modes(file.mode, origin.source),
        payout=file.payout.payout(),
        machine=reader.machine(),
        strips={mode: reader.strips[place] for mode, place in reader.places.items()},
        strip_keys=reader.places,
        free_strips=reader.strips.get(FREE_STRIPS),
        names={reader.known(each, "slot.names"): name for each, name in file.slot.names.items()},
        pictures=reader.pictures(),
    )


def written(place: Place) -> str:
    return key_name(part - 1 if isinstance(part, int) else part for part in place)


class _Reader:
    def __init__(self, file: SlotFile, source: str) -> None:
        self.file, self.source = file, source
        self.slot: SlotSection = file.slot
        self.places: dict[int, Place] = {
            number: ("mode", number, "reels") if mode.reels else SHARED_STRIPS
            for number, mode in enumerate(file.mode, 1)
        }
        self.strips = self._strips()
        self.reels = len(self.strips[self.places[1]])
        self.symbols = sorted({one for each in self.strips.values() for s in each for one in s})
        scatter = self.slot.scatter
        self.scatter = self.known(scatter.symbol, "slot.scatter.symbol") if scatter else None

    def known(self, symbol: str, key: str) -> str:
        if symbol not in self.symbols:
            alike = [each for each in self.symbols if each.lower() == symbol.lower()]
            hint = f" Did you mean {alike[0]}?" if alike else suggestion(symbol, self.symbols)
            raise self._error(key, f"{shown(symbol)} is on no reel.{hint}")
        return symbol

    def machine(self) -> Machine:
        slot, cap, lines = self.slot, self.file.payout.cap, self._lines()
        self._check_strips()
        self._check_wilds(is_ways=not lines)
        self._check_payout()
        if not (cost := slot.cost or len(lines)):
            problem = "a game of ways must say what prize is one stake. Add it, as in: cost = 25"
            raise self._error("slot.cost", problem)
        stake = self._units_in_a_stake(cost)
        runs, patterns = self._prizes(stake // cost, is_ways=not lines)
        pays, spins = (slot.scatter.pays, slot.scatter.spins) if slot.scatter else ({}, {})
        cells = self.reels * slot.rows
        machine = Machine(
            symbols=tuple(self.symbols),
            reels=self.reels,
            rows=slot.rows,
            lines=lines,
            cost=cost,
            stake=stake,
            runs=runs,
            patterns=patterns,
            wilds=slot.wilds,
            scatter=self.scatter,
            scatter_pays=self._by_count(pays, stake, cells, "slot.scatter.pays"),
            scatter_spins=self._by_count(spins, 1, cells, "slot.scatter.spins"),
            free_times=slot.free.times,
            cap=int(cap * stake) if cap and cap < HIGHEST_SPIN else None,
        )
        self._check_size(machine)
        return machine

    def pictures(self) -> dict[str, str]:
        """A symbol that is called like a picture has it unasked."""
        for symbol, picture in self.slot.pictures.items():
            self.known(symbol, "slot.pictures")
            if picture not in PICTURES:
                problem = f"there is no picture {shown(picture)}. There are: {', '.join(PICTURES)}."
                raise self._error(f"slot.pictures.{symbol}", problem)
        return {each: each for each in self.symbols if each in PICTURES} | self.slot.pictures

    def _error(self, key: str, problem: str) -> FileError:
        return FileError(self.source, key, problem)

    def _strips(self) -> dict[Place, Strips]:
        given = {SHARED_STRIPS: self.slot.reels, FREE_STRIPS: self.slot.free.reels}
        for number, mode in enumerate(self.file.mode, 1):
            given["mode", number, "reels"] = mode.reels
        if SHARED_STRIPS in self.places.values() and not self.slot.reels:
            problem = 'this is missing. Add it, as in: reels = ["A K Q", "A Q K", "K A Q"]'
            raise self._error("slot.reels", problem)
        return {place: tuple(strips) for place, strips in given.items() if strips}

    def _check_strips(self) -> None:
        for place, strips in self.strips.items():
            if len(strips) != self.reels:
                problem = f"there are {len(strips)} strips here, but mode 1 has {self.reels}."
                raise self._error(written(place), f"{problem} Give one for each reel.")
        if len(self.symbols) > MOST_SYMBOLS:
            problem = f"there are {len(self.symbols)} symbols, and the limit is {MOST_SYMBOLS}."
            raise self._error(written(self.places[1]), problem)

    def _lines(self) -> tuple[tuple[int, ...], ...]:
        rows = "1234"[: self.slot.rows]
        middle = rows[(len(rows) - 1) // 2] * self.reels
        texts = [middle] if self.slot.lines is None else self.slot.lines
        for number, text in enumerate(texts, 1):
            if len(text) != self.reels or not set(text) <= set(rows):
                problem = (
                    f"a line gives a row from 1 to {len(rows)} for each of the {self.reels} reels, "
                    f'as in "{middle}", not {shown(text)}.'
                )
                raise self._error(f"slot.lines[{number}]", problem)
            if text in texts[: number - 1]:
                raise self._error(f"slot.lines[{number}]", f"{text} is given twice. Give it once.")
        return tuple(tuple(map(rows.index, text)) for text in texts)

    def _check_wilds(self, is_ways: bool) -> None:
        for wild, times in self.slot.wilds.items():
            key = f"slot.wilds.{self.known(wild, 'slot.wilds')}"
            if wild == self.scatter:
                raise self._error(key, "the scatter cannot be a wild too. Use two symbols.")
            if is_ways and times != 1:
                raise self._error(key, f"in a game of ways a wild's multiplier is 1, not {times}.")
            for place, strips in self.strips.items():
                if is_ways and wild in strips[0]:
                    problem = f"in a game of ways no wild is on the first reel. Take {wild} off it."
                    raise self._error(f"{written(place)}[1]", problem)

    def _check_payout(self) -> None:
        payout, scatter = self.file.payout, self.slot.scatter
        if payout.decimals is not None:
            problem = "a slot pays its prizes as they are written, and rounds none. Remove this."
            raise self._error("payout.decimals", problem)
        if payout.cap and scatter and any(scatter.spins.values()):
            problem = "a round with free spins cannot be counted exactly under a cap. Remove it."
            raise self._error("payout.cap", problem)

    def _units_in_a_stake(self, cost: int) -> int:
        prizes: list[Fraction] = [cost * (self.file.payout.cap or Fraction(1))]
        for paid in self.slot.pays.values():
            prizes += paid.values() if isinstance(paid, dict) else [paid]
        if self.slot.scatter:
            prizes += (cost * prize for prize in self.slot.scatter.pays.values())
        units = cost * lcm(*(prize.denominator for prize in prizes))
        if units > MOST_UNITS:
            problem = f"these prizes divide a stake into more than {MOST_UNITS:,} parts."
            raise self._error("slot.pays", f"{problem} Use fewer decimals, or a lower cost.")
        return units

    def _prizes(self, scale: int, is_ways: bool) -> tuple[dict[str, ByCount], tuple[Pattern, ...]]:
        runs, patterns = {}, []
        for text, paid in self.slot.pays.items():
            key = key_name(["slot", "pays", text])
            if len(text.split()) > 1 and is_ways:
                raise self._error(key, "a pattern needs a line, and this is a game of ways.")
            if len(text.split()) > 1:
                patterns.append(self._pattern(text.split(), paid, scale, key))
                if patterns[-1].allowed in (each.allowed for each in patterns[:-1]):
                    raise self._error(key, "this pattern is given twice. Give it once.")
            elif not isinstance(paid, dict):
                example = f"{{ {self.reels} = {paid} }}"
                raise self._error(key, f"a run pays by its length. Write it as in {example}.")
            elif self.known(text, key) == self.scatter:
                raise self._error(
                    key, "the scatter counts anywhere. Move this to slot.scatter.pays."
                )
            elif is_ways and text in self.slot.wilds:
                raise self._error(key, "in a game of ways a wild has no run of its own. Remove it.")
            else:
                runs[text] = self._by_count(paid, scale, self.reels, key)
        return runs, tuple(patterns)

    def _pattern(self, parts: list[str], paid: object, scale: int, key: str) -> Pattern:
        if len(parts) != self.reels:
            problem = f"this pattern has {len(parts)} parts, for {self.reels} reels."
            raise self._error(key, f"{problem} Write * where any symbol will do.")
        if not isinstance(paid, Fraction):
            raise self._error(key, "a pattern has one prize, such as 5, not a table.")
        choices: Iterable[list[str]] = (
            self.symbols if part == "*" else part.split("|") for part in parts
        )
        allowed = tuple(frozenset(self.known(one, key) for one in each) for each in choices)
        return Pattern(" ".join(parts), allowed, int(paid * scale))

    def _by_count(
        self, entries: Mapping[str, Fraction | int], scale: int, most: int, key: str
    ) -> ByCount:
        for count in entries:
            if int(count) > most:
                raise self._error(key, f"a count here is at most {most}, not {count}.")
        return dict(sorted((int(count), int(entry * scale)) for count, entry in entries.items()))

    def _check_size(self, machine: Machine) -> None:
        prizes = [units for pays in machine.runs.values() for units in pays.values()]
        best = max([*prizes, *(pattern.units for pattern in machine.patterns)], default=0)
        scatters = max(machine.scatter_pays.values(), default=0)
        if not (best or scatters):
            problem = f"nothing pays. Add a prize, as in: {self.symbols[0]} = {{ 3 = 10 }}"
            raise self._error("slot.pays", problem)
        at_once = len(machine.lines) or machine.rows**machine.reels
        line = best * max(machine.wilds.values(), default=1)
        if (at_once * line + scatters) * machine.free_times > HIGHEST_SPIN * machine.stake:
            problem = (
                f"the best prize on all {machine.line_word} at once, with every multiplier, would "
                f"pass the limit of {HIGHEST_SPIN:,} stakes. Lower it."
            )
            raise self._error("slot.pays", problem)
