"""What a player knows of a Mines round, and what each cell is worth."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from plainodds.core.report import Block, Grid, Reported
from plainodds.core.spec import Cells
from plainodds.display import cell_list, chance, decimal

CellState = Literal["available", "safe", "certain-mine", "over-cap"]


@dataclass(frozen=True)
class CellOdds:
    cell: int
    state: CellState
    safe_chance: Fraction
    multiplier: Fraction | None
    """With this cell safe too. None for a certain mine, and past a ladder's end."""


@dataclass(frozen=True)
class Position(Reported):
    """All that the player knows. It holds nothing of the hidden board (M11)."""

    mode: int
    opened: Cells
    boards: int
    boards_left: int
    multiplier: Fraction
    cells: tuple[CellOdds, ...] = field(repr=False)
    columns: int = field(repr=False)

    @property
    def available(self) -> Cells:
        return tuple(odds.cell for odds in self.cells if odds.state == "available")

    def report(self) -> Iterator[Block]:
        yield f"Mode {self.mode}: {self.boards_left:,} of {self.boards:,} valid boards are left."
        if self.opened:
            bank = "Banking" if self.available else "No cell can be opened, so the round banks and"
            pays = f"{decimal(self.multiplier)} (exactly {self.multiplier})"
            yield f"Open: {cell_list(self.opened)}. {bank} pays {pays} times the stake."
        texts, width = [_cell_text(cell) for cell in self.cells], self.columns
        yield Grid([texts[start : start + width] for start in range(0, len(texts), width)])
        yield "Each cell: its number, its chance of being safe, and the multiplier if it is."


def _cell_text(odds: CellOdds) -> str:
    if odds.state in ("safe", "certain-mine"):
        return f"#{odds.cell}\n{'open' if odds.state == 'safe' else 'mine'}\n"
    if odds.multiplier is None:
        offer = "no step"
    else:
        offer = _short(odds.multiplier) if odds.state == "available" else "over cap"
    return f"#{odds.cell}\n{chance(odds.safe_chance, 2)}\n{offer}"


def _short(multiplier: Fraction) -> str:
    """In the eight characters that let eight columns fit a terminal."""
    fitting = (text for places in (4, 2, 0) if len(text := decimal(multiplier, places)) <= 8)
    return next(fitting, f"{float(multiplier):.2e}")
