"""A Mines round."""

from dataclasses import dataclass

from plainodds.families.steps.round import Round
from plainodds.kinds.mines.position import Position


@dataclass(frozen=True)
class MinesRound(Round[Position]):
    """Its `board` is the cells that are mines, and a lost one has the outcome `mine`."""
