"""Designing a tower: the prizes that its modes write out are rescaled."""

from collections.abc import Iterator

from plainodds.core.design import Draft, Goals
from plainodds.families.steps.rescaling import rescaled_drafts
from plainodds.kinds.tower.game import TowerGame


def drafts(game: TowerGame, modes: tuple[int, ...], goals: Goals) -> Iterator[Draft]:
    return rescaled_drafts(game, modes, goals, lambda mode: ("mode", mode, "pays"))
