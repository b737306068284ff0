"""Designing Mines: its ladder is rescaled."""

from collections.abc import Iterator

from plainodds.core.design import Draft, Goals
from plainodds.families.steps.rescaling import rescaled_drafts
from plainodds.kinds.mines.game import MinesGame


def drafts(game: MinesGame, modes: tuple[int, ...], goals: Goals) -> Iterator[Draft]:
    return rescaled_drafts(game, modes, goals, lambda mines: ("payout", "ladder", str(mines)))
