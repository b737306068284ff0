"""What a slot's guide and cover are rendered from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from random import Random
from typing import NamedTuple

from plainodds.core.spec import Translate
from plainodds.kinds.slot import spin
from plainodds.kinds.slot.figures import Figures, PrizeRow
from plainodds.kinds.slot.game import SlotGame
from plainodds.kinds.slot.page import FREE_PACE, PAID_PACE, Pace
from plainodds.kinds.slot.spec import Machine, Strip
from plainodds.kinds.slot.wording import win_name
from plainodds.web.language import Message

SPINS_TRIED = 400
"""In search of examples."""

Cell = tuple[int, int]
"""A reel and a row."""


class Endings(NamedTuple):
    """The chances of what a paid spin wins. Any free spins put it in the last."""

    nothing: Fraction
    below_stake: Fraction
    stake: Fraction
    above_stake: Fraction
    free_spins: Fraction


@dataclass(frozen=True)
class Marked:
    """A prize, and where it is in the window."""

    win: spin.Win
    line: tuple[int, ...] | None
    cells: list[Cell]


@dataclass(frozen=True)
class Example:
    window: tuple[Strip, ...]
    prizes: list[Marked]
    multiplier: Fraction
    is_cut: bool
    """Whether its prizes add up to more than the cap."""
    spins: int

    @property
    def cells(self) -> set[Cell]:
        return {cell for prize in self.prizes for cell in prize.cells}


@dataclass(frozen=True)
class SlotGuide:
    examples: list[Example]
    endings: dict[int, Endings]
    """By mode."""
    shares: dict[int, list[tuple[spin.Win, PrizeRow]]]
    """By mode, each prize with its row of the PAR sheet."""
    paid_pace: Pace = PAID_PACE
    free_pace: Pace = FREE_PACE

    @property
    def multiplier(self) -> Fraction:
        return self.examples[0].multiplier


def guide(game: SlotGame) -> SlotGuide:
    return SlotGuide(
        examples=_examples(game),
        endings={mode: _endings(game.figures(mode)) for mode in game.modes},
        shares={mode: _shares(game.figures(mode)) for mode in game.modes},
    )


def messages(of_the_page: Mapping[str, Message], _: Translate) -> dict[str, Message]:
    starts = ("window-", "win-", "why-")
    return {key: message for key, message in of_the_page.items() if key.startswith(starts)}


def _endings(figures: Figures) -> Endings:
    paid, machine = figures.paid, figures.machine
    level = paid.chance(lambda units, spins: machine.capped(units) == machine.stake and not spins)
    below, free = paid.below_stake_chance, paid.free_spin_chance
    above = paid.hit_frequency - below - level - free
    return Endings(1 - paid.hit_frequency, below, level, above, free)


def _shares(figures: Figures) -> list[tuple[spin.Win, PrizeRow]]:
    """A row has its name only in English, so the guide words it afresh from its win."""
    combinations = (each for of_a_spin in figures.combinations.values() for each in of_a_spin)
    wins = {win_name(figures.machine, each.best): each.best for each in combinations}
    return [(wins[row.name], row) for row in figures.rows]


def _examples(game: SlotGame) -> list[Example]:
    """A gain, a prize that is no gain, and a spin with no prize, as far as they turn up."""
    machine, strips, rng = game.spec.machine, game.spec.strips[game.modes[0]], Random(1)
    drawn = [
        spin.spin(machine, strips, spin.stops_of(strips, rng.randrange(spin.tickets(strips))))
        for _ in range(SPINS_TRIED)
    ]
    whole = [each for each in drawn if not each.spins] or drawn
    sorts = [
        [each for each in whole if each.units > machine.stake],
        [each for each in whole if 0 < each.units <= machine.stake],
        [each for each in whole if not each.units],
    ]
    # Two prizes show how they add up, and the window stays easy to read.
    chosen = [min(sort, key=lambda each: abs(len(each.wins) - 2)) for sort in sorts if sort]
    return [
        Example(
            window=each.window,
            prizes=[prize for prize in _marked(machine, each.window) if prize.win.units],
            multiplier=machine.multiplier(each.units),
            is_cut=each.units < sum(win.units for win in each.wins),
            spins=each.spins,
        )
        for each in chosen
    ]


def _marked(machine: Machine, window: tuple[Strip, ...]) -> Iterator[Marked]:
    def cells_with(symbols: set[str | None], reels: int) -> list[Cell]:
        places = ((reel, row) for reel in range(reels) for row in range(machine.rows))
        return [(reel, row) for reel, row in places if window[reel][row] in symbols]

    patterns = {pattern.text: pattern.allowed for pattern in machine.patterns}
    for line in machine.lines:
        cells = list(enumerate(line))
        shown = [window[reel][row] for reel, row in cells]
        win = spin.line_win(machine, shown)
        if win and win.length:
            length = len(list(takewhile({win.name, *machine.wilds}.__contains__, shown)))
            yield Marked(win._replace(length=length), line, cells[:length])
        elif win:
            allowed, everything = patterns[win.name], set(machine.symbols)
            yield Marked(win, line, [cell for cell in cells if allowed[cell[0]] != everything])
    for symbol in () if machine.lines else machine.runs:
        counts = [spin.matches(machine, symbol, column) for column in window]
        if win := spin.ways_win(machine, symbol, counts):
            length = [*counts, 0].index(0)
            yield Marked(
                win._replace(length=length), None, cells_with({symbol, *machine.wilds}, length)
            )
    scatters = cells_with({machine.scatter}, machine.reels)
    if win := spin.scatter_win(machine, len(scatters)):
        yield Marked(win._replace(length=len(scatters)), None, scatters)
