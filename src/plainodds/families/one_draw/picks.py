"""The family's policy: what the player picks before a draw, where there is anything to pick."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from plainodds.core.policy import Outcome, Policy

Pick = tuple[int, ...]
"""The numbers or the face that the player chose. Empty where there is nothing to choose."""


@dataclass(frozen=True, kw_only=True)
class PickPolicy(Policy):
    pick: Pick | None
    """None for the policy that stands for every pick, where all have the same odds."""
    list_outcomes: Callable[[Policy], tuple[Outcome, ...]]

    @property
    def identity(self) -> Pick | None:
        return self.pick

    def outcomes(self) -> tuple[Outcome, ...]:
        return tuple(replace(outcome, pick=self.pick) for outcome in self.list_outcomes(self))


def pick_key(pick: Pick) -> str:
    return "-".join(map(str, ("pick", *pick)))


def numbers_in(text: str) -> Pick | None:
    """As typed, with commas or spaces between them. None for any other text."""
    words = text.strip("[] ").replace(",", " ").split()
    if words and all(re.fullmatch(r"\d{1,9}", word) for word in words):
        return tuple(map(int, words))
    return None
