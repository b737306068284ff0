"""What a player knows of a Mines round."""

from collections.abc import Iterator
from dataclasses import dataclass

from plainodds.core.report import Block, Grid
from plainodds.families.steps.position import Standing


@dataclass(frozen=True)
class Position(Standing):
    def report(self) -> Iterator[Block]:
        yield f"Mode {self.mode}: {self.boards_left:,} of {self.boards:,} valid boards are left."
        if self.opened:
            yield self.banking_in_words()
        yield Grid(self.rows_in_words())
        yield "Each cell: its number, its chance of being safe, and the multiplier if it is."
