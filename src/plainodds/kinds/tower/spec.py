"""What a tower's file says, once it is read and checked."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from math import comb

from plainodds.core.spec import Spec
from plainodds.families.steps.field import Cells


@dataclass(frozen=True)
class Tower:
    """One mode. Its doors are cells, numbered floor by floor from the bottom.

    A board is the cells that are traps. Its number has a digit for each floor, lowest first, which
    is a place in `layouts`.
    """

    floors: int
    doors: int
    traps: int
    pays: tuple[Fraction, ...] | None = None

    @property
    def cells(self) -> int:
        return self.floors * self.doors

    @property
    def safe_chance(self) -> Fraction:
        return Fraction(self.doors - self.traps, self.doors)

    @cached_property
    def layouts(self) -> tuple[Cells, ...]:
        """The ways to lay one floor's traps, by door from 0."""
        return tuple(combinations(range(self.doors), self.traps))

    def floor_cells(self, floor: int) -> range:
        """The doors of the floor with `floor` others below it."""
        return range(floor * self.doors, (floor + 1) * self.doors)

    def boards_left(self, climbed: int) -> int:
        """The boards on which one given door of each of the lowest floors is safe."""
        sparing, any_way = comb(self.doors - 1, self.traps), comb(self.doors, self.traps)
        left: int = sparing**climbed * any_way ** (self.floors - climbed)
        return left

    def board(self, number: int) -> frozenset[int]:
        traps: list[int] = []
        for floor in range(self.floors):
            number, digit = divmod(number, len(self.layouts))
            traps += (floor * self.doors + door for door in self.layouts[digit])
        return frozenset(traps)


@dataclass(frozen=True, kw_only=True)
class TowerSpec(Spec):
    towers: Mapping[int, Tower]

    def deciding(self) -> list[object]:
        return ["tower", list(map(astuple, self.towers.values()))]
