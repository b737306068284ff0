"""A tower game: its boards, and the order in which its doors open."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Self

from plainodds.core.chance import Rng, random_below
from plainodds.core.entries import Entry, Part, expect
from plainodds.core.game import ModeLike
from plainodds.core.proof import Proof
from plainodds.core.sampler import Sampler
from plainodds.core.spec import Origin
from plainodds.display import decimal, ranges
from plainodds.errors import FileError, InputError
from plainodds.families.steps.field import Cells
from plainodds.families.steps.game import BankingGame
from plainodds.families.steps.position import Standing
from plainodds.families.steps.prices import Prices
from plainodds.families.steps.round import Round, replay
from plainodds.families.steps.survey import Survey, survey_of
from plainodds.kinds.tower.field import TowerField
from plainodds.kinds.tower.file import read_spec
from plainodds.kinds.tower.position import Climb, climb_after, floor_prizes
from plainodds.kinds.tower.proof import METHODS, every_climb
from plainodds.kinds.tower.sampler import make_sampler
from plainodds.kinds.tower.spec import Tower, TowerSpec

PATHS = 4


class _Recorded(Part):
    floors: int | None = None
    doors: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class TowerGame(BankingGame[TowerSpec, Climb]):
    kind = "tower"
    methods: ClassVar[Mapping[str, str]] = METHODS
    loss = "trap"
    numbering = "floor by floor"

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        game = cls(read_spec(origin, tables))
        for mode in game.modes:
            if not game.floor_prizes(mode):
                first = decimal(game.uncapped(mode, 1))
                problem = f"in mode {mode} the first floor pays {first}, which is above the cap."
                raise FileError(origin.source, "payout.cap", f"{problem} Raise the cap.")
        return game

    def tower(self, mode: ModeLike = None) -> Tower:
        return self.spec.towers[self.check_mode(mode)]

    def cell_count(self, mode: int) -> int:
        return self.tower(mode).cells

    def field(self, mode: int) -> TowerField:
        tower = self.tower(mode)
        return TowerField(mode, Prices(self.spec.payout, tower.boards_left(0), tower.pays), tower)

    def floor_prizes(self, mode: ModeLike = None) -> list[Fraction]:
        """What banking pays after each floor that a round can reach."""
        mode = self.check_mode(mode)
        return floor_prizes(self.tower(mode), self.prices(mode))

    def uncapped(self, mode: int, climbed: int) -> Fraction:
        left = self.tower(mode).boards_left(climbed)
        return self.prices(mode).uncapped(climbed, left) or Fraction(0)

    def uncapped_top(self, mode: int) -> Fraction:
        return self.uncapped(mode, self.tower(mode).floors)

    def start(self, mode: ModeLike, rng: Rng) -> Round[Climb]:
        """A round on a board drawn uniformly."""
        tower = self.tower(mode)
        return self.start_on(mode, tower.board(random_below(tower.boards_left(0), rng)))

    def start_on(self, mode: ModeLike, board: Iterable[int]) -> Round[Climb]:
        """A round on the board whose traps are the given cells."""
        return Round.on(self, self.check_mode(mode), board)

    def check_board(self, mode: int, board: Iterable[int]) -> frozenset[int]:
        tower, traps = self.tower(mode), frozenset(self.check_cells(mode, board))
        for floor in range(tower.floors):
            if (held := len(traps.intersection(tower.floor_cells(floor)))) != tower.traps:
                raise InputError(f"Floor {floor + 1} has {held} traps, and needs {tower.traps}.")
        return traps

    def position_after(self, mode: int, opened: Cells) -> Climb:
        return climb_after(mode, self.tower(mode), self.prices(mode), opened)

    def walk(self, mode: int, path: Cells) -> Cells:
        """Floors past the cap are left out. A door on the wrong floor is surely a slip."""
        if (place := self.field(mode).stray(path)) is not None:
            tower, cell = self.tower(mode), path[place]
            cells = ranges(tower.floor_cells(place)) if place < tower.floors else "none"
            raise InputError(
                f"In mode {self.mode_label(mode)}, cell {cell} is on floor "
                f"{cell // tower.doors + 1}, but it is move {place + 1}. A path has one door on "
                f"each floor, from the bottom. The cells of floor {place + 1} are: {cells}."
            )
        return path[: len(self.floor_prizes(mode))]

    def why_closed(self, position: Standing, cell: int) -> str:
        if position.cells[cell].state in ("passed", "ahead"):
            floor = cell // position.columns + 1
            return f"it is on floor {floor}, and a round opens one door on each floor, in turn"
        return super().why_closed(position, cell)

    def mode_paths(self, mode: int) -> tuple[Cells, ...]:
        """From one floor to the highest, in even strides. Each takes the doors in turn."""
        doors, top = self.tower(mode).doors, len(self.floor_prizes(mode))
        climb = tuple(floor * doors + floor % doors for floor in range(top))
        heights = (1 + (top - 1) * number // (PATHS - 1) for number in range(PATHS))
        return tuple(dict.fromkeys(climb[:height] for height in heights))

    def rules(self, mode: int | None = None) -> dict[str, str]:
        if mode is not None:
            tower = self.tower(mode)
            floors = "1 floor" if tower.floors == 1 else f"{tower.floors} floors"
            traps = "1 is a trap" if tower.traps == 1 else f"{tower.traps} are traps"
            words = f"The tower has {floors} of {tower.doors} doors, and on a floor {traps}."
            if (reached := len(self.floor_prizes(mode))) < tower.floors:
                words += f" Because of the cap, a round ends on floor {reached}."
            return {"tower": words}
        return {
            "board": "Doors are cells, numbered from 0, floor by floor from the bottom.",
            "round": "A round lays each floor's traps uniformly, and apart from the other floors'. "
            "The player opens one door on each floor, from the bottom, and may bank after any "
            "safe one. A trap ends the round and returns nothing.",
        }

    def cap_warnings(self, proof: Proof) -> Iterator[str]:
        """Each mode that the cap keeps from its top floor."""
        payout, prizes = self.spec.payout, self.floor_prizes(proof.mode)
        floors, closed = self.tower(proof.mode).floors, len(prizes) + 1
        if payout.cap and payout.at_cap == "close" and closed <= floors:
            yield (
                f"a round ends on floor {len(prizes)} of {floors}, at {decimal(prizes[-1])}, "
                f"because floor {closed} would pay {decimal(self.uncapped(proof.mode, closed))}, "
                f'above the cap of {decimal(payout.cap)}. With at_cap = "pay" it opens, and pays '
                "the cap."
            )

    def make_survey(self, mode: int) -> Survey:
        field = self.field(mode)
        return survey_of(field, "every-floor", every_climb(field), range(field.tower.cells))

    def sampler(self, mode: int, opened: Cells) -> Sampler:
        return make_sampler(self.tower(mode), opened)

    def replay(self, mode: int, entry: Entry) -> Fraction:
        played, tower = entry.kind_fields(_Recorded), self.tower(mode)
        expect("floors", played.floors, tower.floors)
        expect("doors", played.doors, tower.doors)
        return replay(self, mode, entry)
