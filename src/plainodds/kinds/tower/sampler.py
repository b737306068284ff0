"""Playing many climbs at once. Each round that is still alive lays the next floor's traps."""

from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Self

import numpy as np

from plainodds.core.bits import Bits
from plainodds.core.sampler import ListPlayer, Sampler
from plainodds.families.steps.field import Cells
from plainodds.kinds.tower.spec import Tower


@dataclass(frozen=True)
class Climber:
    floors: list[ListPlayer]
    """Each draws a layout of traps for a round, and counts 1 if the chosen door is safe."""

    @classmethod
    def of(cls, tower: Tower, opened: Cells) -> Self:
        doors = [cell % tower.doors for cell in opened]
        players = {
            door: ListPlayer.of(np.array([door not in traps for traps in tower.layouts]))
            for door in set(doors)
        }
        return cls([players[door] for door in doors])

    def play(self, bits: Bits, rounds: int) -> int:
        for floor in self.floors:
            rounds = floor.play(bits, rounds)
        return rounds


def make_sampler(tower: Tower, opened: Cells) -> Sampler:
    floors_laid = sum(tower.safe_chance**floor for floor in range(len(opened)))
    return Sampler(make_player=partial(Climber.of, tower, opened), lookups=ceil(floors_laid))
