"""What a player knows of a climb."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from plainodds.core.report import Block, Grid
from plainodds.display import labelled
from plainodds.families.steps.field import Cells
from plainodds.families.steps.position import CellOdds, CellState, Standing
from plainodds.families.steps.prices import Prices
from plainodds.kinds.tower.spec import Tower


@dataclass(frozen=True)
class Climb(Standing):
    """`columns` is the number of doors on a floor."""

    def report(self) -> Iterator[Block]:
        floors = len(self.cells) // self.columns
        mode = labelled(self.mode, self.mode_name)
        yield f"Mode {mode}: {len(self.opened)} of {floors} floors are climbed."
        if self.opened:
            yield self.banking_in_words()
        yield Grid(self.rows_in_words()[::-1])
        yield (
            "The first floor is at the bottom. Each door: its number, its chance of being safe, "
            "and the multiplier on getting through it."
        )


def floor_prizes(tower: Tower, prices: Prices) -> list[Fraction]:
    """What banking pays after each floor, as far as the cap lets a round go."""
    prizes: list[Fraction] = []
    for climbed in range(1, tower.floors + 1):
        prize = prices.offered(climbed, tower.boards_left(climbed))
        if prize is None or (prizes and prices.ends(prizes[-1])):
            break
        prizes.append(prize)
    return prizes


def climb_after(mode: int, tower: Tower, prices: Prices, opened: Cells) -> Climb:
    prizes, climbed = floor_prizes(tower, prices), len(opened)
    current = prizes[climbed - 1] if opened else Fraction(0)
    beside_a_safe_door = 1 - Fraction(tower.traps, tower.doors - 1)

    def doors(floor: int) -> Iterator[CellOdds]:
        state: CellState = "available" if floor == climbed else "ahead"
        chance, prize = tower.safe_chance, None
        if floor < climbed:
            state, chance = "passed", beside_a_safe_door
        elif floor < len(prizes):
            prize = prizes[floor]
        else:
            state, prize = "over-cap", prices.uncapped(floor + 1, tower.boards_left(floor + 1))
        for cell in tower.floor_cells(floor):
            if cell in opened:
                yield CellOdds(cell, "safe", Fraction(1), current)
            else:
                yield CellOdds(cell, state, chance, prize)

    cells = tuple(odds for floor in range(tower.floors) for odds in doors(floor))
    left = tower.boards_left(climbed)
    return Climb(mode, opened, prices.boards, left, current, cells, tower.doors)
