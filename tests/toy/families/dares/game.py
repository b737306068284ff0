"""A toy family: the player either stops with a small sure prize, or dares for a large one."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import numpy as np

from plainodds.core.distribution import Distribution
from plainodds.core.game import Game
from plainodds.core.policy import Policy, PolicyName
from plainodds.core.proof import Findings
from plainodds.core.sampler import ListPlayer, Sampler

NAMES = (PolicyName("stop", "stopping"), PolicyName("dare", "daring"))
UNIT = Fraction(1, 100)


@dataclass(frozen=True, eq=False, repr=False)
class DareGame(Game):
    @abstractmethod
    def prizes_by_ticket(self, key): ...

    def mode_policies(self, mode):
        for name in NAMES:
            prizes = self.prizes_by_ticket(name.key)
            earnings = np.array([int(prize / UNIT) for prize in prizes])
            yield Policy(
                name=name,
                mode=mode,
                distribution=Distribution.of((prize, 1) for prize in prizes),
                sampler=Sampler(make_player=partial(ListPlayer.of, earnings), unit=UNIT),
            )

    def findings(self, mode):
        worst, best = sorted(self.mode_policies(mode), key=lambda each: each.distribution.rtp)
        return Findings(
            method="both",
            lowest=worst.distribution.rtp,
            highest=best.distribution.rtp,
            top_multiplier=max(worst.top_multiplier, best.top_multiplier),
            worst=worst.name,
            best=best.name,
        )

    def replay(self, mode, entry):
        raise NotImplementedError("The toy has no page, and so no history.")
