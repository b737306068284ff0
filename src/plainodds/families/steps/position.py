"""What a player knows of a round, and what each cell is worth."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from plainodds.core.report import Reported
from plainodds.display import cell_list, chance, decimal, rate
from plainodds.families.steps.field import Cells

CellState = Literal["available", "safe", "certain-mine", "over-cap", "passed", "ahead"]
"""The last two are for cells that must be opened in an order."""


@dataclass(frozen=True)
class CellOdds:
    cell: int
    state: CellState
    safe_chance: Fraction
    multiplier: Fraction | None
    """With this cell safe too. None where nothing is offered, as past a ladder's end."""

    def as_text(self) -> str:
        """Three short lines, so that eight columns fit a terminal."""
        if self.state in _WORDS:
            return f"#{self.cell}\n{_WORDS[self.state]}\n"
        if self.multiplier is None:
            offer = "no step"
        else:
            offer = "over cap" if self.state == "over-cap" else _short(self.multiplier)
        return f"#{self.cell}\n{chance(self.safe_chance, 2)}\n{offer}"


_WORDS = {"safe": "open", "certain-mine": "mine", "passed": "passed"}


@dataclass(frozen=True)
class Standing(Reported):
    """A position: all that the player knows. It holds nothing of the hidden board (M11)."""

    mode: int
    opened: Cells
    boards: int
    boards_left: int
    multiplier: Fraction
    cells: tuple[CellOdds, ...] = field(repr=False)
    columns: int = field(repr=False)
    mode_name: str | None = field(default=None, kw_only=True)
    """Given where `odds` was asked."""
    key: str | None = field(default=None, kw_only=True)
    label: str | None = field(default=None, kw_only=True)
    rtp: Fraction | None = field(default=None, kw_only=True)
    """These three are given where the position was asked for as the end of a policy."""

    @property
    def available(self) -> Cells:
        return tuple(odds.cell for odds in self.cells if odds.state == "available")

    def banking_in_words(self) -> str:
        bank = "Banking" if self.available else "No cell can be opened, so the round banks and"
        pays = f"{decimal(self.multiplier)} (exactly {self.multiplier})"
        words = f"Open: {cell_list(self.opened)}. {bank} pays {pays} times the stake."
        if self.rtp is None:
            return words
        return f"{words} This is the end of {self.label}, which returns {rate(self.rtp)}."

    def rows_in_words(self) -> list[list[str]]:
        texts, width = [odds.as_text() for odds in self.cells], self.columns
        return [texts[start : start + width] for start in range(0, len(texts), width)]


def _short(multiplier: Fraction) -> str:
    fitting = (text for places in (4, 2, 0) if len(text := decimal(multiplier, places)) <= 8)
    return next(fitting, f"{float(multiplier):.2e}")
