"""What a rule tells a player: which first cells are safest, and which cells make others sure."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb

from plainodds.display import percent
from plainodds.families.steps.field import Cells
from plainodds.families.steps.position import CellOdds
from plainodds.kinds.mines.game import MinesGame
from plainodds.kinds.mines.position import Position

MOST_COUNTS = 400
MOST_WORK = 2 * 10**7
"""A count visits each node of the diagram once for each mine, so a large one gets fewer counts."""
SAFE, MINE = Fraction(1), Fraction(0)
"""The chances of being safe that are sure."""


@dataclass(frozen=True)
class FirstMove:
    position: Position
    safest: CellOdds
    riskiest: CellOdds
    """Both among the cells that can be opened."""
    plain: Fraction
    """Every cell's chance of being safe, if there were no rule."""

    @property
    def places(self) -> int:
        """The decimals of a percentage that tell these chances apart."""
        chances = {self.safest.safe_chance, self.riskiest.safe_chance, self.plain}
        apart = (n for n in range(1, 12) if len({percent(c, n) for c in chances}) == len(chances))
        return next(apart, 12)

    def captions(self, show: Callable[[Fraction, int], str]) -> dict[int, str]:
        """The chance of each cell that can be opened."""
        cells = self.position.cells
        return {cell: show(cells[cell].safe_chance, 1) for cell in self.position.available}


@dataclass(frozen=True)
class Clue:
    """A position in which the rule makes some cells sure that were not at the start."""

    position: Position
    sure: Cells
    are_safe: bool
    plain: Fraction
    """The chance that such a cell is safe, if there were no rule."""


@dataclass(frozen=True)
class Clues:
    mode: int
    boards: int
    placings: int
    """The boards that there would be with no rule."""
    first_move: FirstMove | None
    found: list[Clue]
    """At most one of a safe cell and one of a mine, with as few cells open as were found."""


def clues(game: MinesGame) -> Clues | None:
    """Of the first mode in which the rule forbids any board."""
    for mode in game.modes:
        boards, placings = game.boards_by_mine_count[mode], comb(game.spec.cells, mode)
        if boards < placings:
            return Clues(mode, boards, placings, first_move(game, mode), _Search(game, mode).run())
    return None


def first_move(game: MinesGame, mode: int) -> FirstMove | None:
    """None if every cell is as safe as it would be with no rule."""
    position, plain = game.position(mode), _plain_chance(game, mode, 0)
    offered = sorted((position.cells[cell] for cell in position.available), key=_chance)
    if all(odds.safe_chance == plain for odds in offered):
        return None
    return FirstMove(position, offered[-1], offered[0], plain)


def _chance(odds: CellOdds) -> Fraction:
    return odds.safe_chance


def _size(clue: Clue) -> int:
    return len(clue.position.opened)


def _plain_chance(game: MinesGame, mode: int, opened: int) -> Fraction:
    return 1 - Fraction(mode, game.spec.cells - opened)


class _Search:
    """Tries every first cell. Failing that, it takes some positions in which a cell is sure, and
    closes again each open cell that is not needed for that.

    So it may miss a clue, but each that it gives is read from a position of the game itself.
    """

    def __init__(self, game: MinesGame, mode: int) -> None:
        self._game, self._mode, self._cells = game, mode, range(game.spec.cells)
        self._boards = game.boards(mode)
        self._counts = cache(self._boards.counts_if_safe)
        self._most = min(MOST_COUNTS, MOST_WORK // (game.diagram.nodes * (mode + 1)))
        start = game.position(mode).cells
        self._unsure = [odds for odds in start if 0 < odds.safe_chance < 1]

    def run(self) -> list[Clue]:
        """The shortest first. One that needs half of the board is told only for want of another."""
        found = sorted(filter(None, map(self._shortest, (SAFE, MINE))), key=_size)
        return found[:1] + [clue for clue in found[1:] if 2 * _size(clue) < len(self._cells)]

    def _shortest(self, goal: Fraction) -> Clue | None:
        for odds in self._unsure:
            if self._may_count and (clue := self._clue((odds.cell,), goal)):
                return clue
        found = (self._clue(self._needed(opened, goal), goal) for opened in self._leads(goal))
        return min(filter(None, found), key=_size, default=None)

    def _leads(self, goal: Fraction) -> Iterator[Cells]:
        nearest = min(self._unsure, key=lambda odds: abs(odds.safe_chance - goal), default=None)
        if nearest and (opened := self._towards(nearest.cell, goal)):
            yield opened
        # With all its safe cells open, any board gives its mines away. The safest tell least.
        safest_first = [odds.cell for odds in sorted(self._unsure, key=_chance, reverse=True)]
        count = self._game.boards_by_mine_count[self._mode]
        for number in (0, count // 2, count - 1) if goal == MINE else ():
            if self._may_count:
                board = self._boards.board(number)
                yield tuple(cell for cell in safest_first if cell not in board)

    def _towards(self, target: int, goal: Fraction) -> Cells | None:
        """Opens whatever moves the target's chance furthest towards the goal, until it is there.

        It gives up once half of the board is open.
        """
        opened: Cells = ()
        while self._may_count and 2 * len(opened) < len(self._cells):
            left, if_safe = self._counts(opened), self._counts((*opened, target))
            gaps = {
                cell: abs(Fraction(if_safe[cell], left[cell]) - goal)
                for cell in self._cells
                if left[cell] and cell != target and cell not in opened
            }
            if not gaps:
                break
            opened = (*opened, min(gaps, key=gaps.__getitem__))
            if not gaps[opened[-1]]:
                return opened
        return None

    def _needed(self, opened: Cells, goal: Fraction) -> Cells:
        for cell in opened:
            fewer = tuple(other for other in opened if other != cell)
            if fewer and self._may_count and self._sure(fewer, goal):
                opened = fewer
        return opened

    def _sure(self, opened: Cells, goal: Fraction) -> Cells:
        counts = self._counts(opened)
        sure_count = counts[opened[0]] if goal == SAFE else 0
        others = (odds.cell for odds in self._unsure if odds.cell not in opened)
        return tuple(cell for cell in others if counts[cell] == sure_count)

    def _clue(self, opened: Cells, goal: Fraction) -> Clue | None:
        """None unless a player can get there, play on, and would not know as much with no rule."""
        game, mode, sure = self._game, self._mode, self._sure(opened, goal)
        if not sure or game.worth(mode, opened) is None:
            return None
        position, plain = game.position(mode, opened), _plain_chance(game, mode, len(opened))
        if not position.available or plain == goal:
            return None
        return Clue(position, sure, goal == SAFE, plain)

    @property
    def _may_count(self) -> bool:
        return self._counts.cache_info().currsize < self._most
