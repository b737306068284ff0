"""One mode of a Mines game: its valid boards, and what each position on them is worth."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from plainodds.families.steps.field import Cells, Field
from plainodds.families.steps.position import CellOdds
from plainodds.families.steps.prices import Prices
from plainodds.kinds.mines.boards import Boards
from plainodds.kinds.mines.diagram import Diagram, Groups
from plainodds.kinds.mines.position import Position
from plainodds.kinds.mines.spec import MinesSpec
from plainodds.kinds.mines.unfolding import MOST_LISTED, count_listed


@dataclass(frozen=True, eq=False)
class Minefield(Field):
    """The boards and prices of one mode, whose number is that of its mines."""

    spec: MinesSpec
    boards: Boards
    order: Cells
    """The cells in the order in which the diagram decides them."""

    @classmethod
    def of(cls, spec: MinesSpec, diagram: Diagram, mines: int, count: int) -> Self:
        """`count` is how many valid boards have so many mines."""
        prices = Prices(spec.payout, count, (spec.payout.ladder or {}).get(mines))
        return cls(mines, prices, spec, Boards(diagram, mines), tuple(diagram.order))

    @property
    def binding(self) -> Groups:
        return self.spec.binding(self.mode)

    @property
    def uncapped_top(self) -> Fraction:
        """Opening the safe cells of any one board reaches every step."""
        prices = self.prices
        return prices.ladder[-1] if prices.ladder else prices.uncapped(1, 1) or Fraction(0)

    def boards_left(self, opened: Cells) -> int:
        if self.prices.boards > MOST_LISTED:
            return self.boards.count(opened)
        return count_listed(self.boards, opened)

    def position_after(self, opened: Cells) -> Position:
        prices, size = self.prices, len(opened)
        counts = self.boards.counts_if_safe(opened)
        left = counts[opened[0]] if opened else prices.boards
        current = prices.offered(size, left) if opened else prices.uncapped(size, left)
        assert current is not None, "legal play never leaves the ladder or runs out of boards"
        ended = bool(opened) and prices.ends(current)

        def odds(cell: int, count: int) -> CellOdds:
            if cell in opened:
                return CellOdds(cell, "safe", Fraction(1), current)
            chance = Fraction(count, left)
            if not ended and (offered := prices.offered(size + 1, count)) is not None:
                return CellOdds(cell, "available", chance, offered)
            past_cap = prices.uncapped(size + 1, count)
            return CellOdds(cell, "over-cap" if count else "certain-mine", chance, past_cap)

        cells = tuple(odds(cell, count) for cell, count in enumerate(counts))
        return Position(self.mode, opened, prices.boards, left, current, cells, self.spec.columns)
