"""What `design` asks of a game, and what the game hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from plainodds.core.spec import Payout
from plainodds.display import exactly
from plainodds.errors import InputError

Key = tuple[str | int, ...]
"""A place in a game file, such as `("mode", 2, "pays")`. Modes count from 1."""
Edits = Mapping[Key, object]
"""New values for a game file. None removes a key."""

USUAL_STEP = Fraction(1, 100)
DEVIATION_TOLERANCE = 0.05
"""How far the deviation may lie from the asked one, as a share of it."""


@dataclass(frozen=True, kw_only=True)
class Goals:
    rtp: Fraction
    stated: Fraction | None
    """The `payout.rtp` of the new file. It is not `rtp` if a mode left alone may return more."""
    deviation: float | None = None
    top: Fraction | None = None
    hit: Fraction | None = None
    step: Fraction | None = None
    keep: Mapping[int, Fraction] = field(default_factory=dict)
    """Prizes that are pinned, by score or by step."""

    @property
    def reshapes(self) -> bool:
        """Whether they ask for another feel, and not only for another return."""
        return bool(self.deviation or self.top or self.hit)

    @property
    def is_only_a_return(self) -> bool:
        return not (self.reshapes or self.keep or self.step)

    def step_under(self, payout: Payout, name: str) -> Fraction:
        """What every prize is a multiple of. The step and the pins must be payable as they are."""
        step = self.step or payout.rounded(USUAL_STEP) or Fraction(1, 10 ** (payout.decimals or 0))
        if payout.rounded(step) != step:
            raise InputError(
                f"{name} rounds prizes to {payout.decimals} decimals, so a step of "
                f"{exactly(step)} cannot be paid. Use a coarser step, or remove payout.decimals."
            )
        for prize in self.keep.values():
            if prize % step:
                raise InputError(
                    f"A prize of {exactly(prize)} cannot be kept with a step of {exactly(step)}. "
                    "Use a step that divides it."
                )
            if payout.cap and prize > payout.cap:
                raise InputError(
                    f"A prize of {exactly(prize)} cannot be kept under a cap of "
                    f"{exactly(payout.cap)}. Lower it, or raise payout.cap."
                )
        return step

    def meets_deviation(self, deviation: float) -> bool:
        if self.deviation is None:
            return True
        return abs(deviation - self.deviation) <= DEVIATION_TOLERANCE * self.deviation


@dataclass(frozen=True, kw_only=True)
class Draft:
    """One mode's edits to the game file, and its figures once they are made."""

    mode: int
    edits: Edits
    changes: str = "prizes"
    """What the edits are to, in a word."""
    rtp: Fraction
    standard_deviation: float
    top_multiplier: Fraction | None
    hit_frequency: Fraction
    pays: dict[int, Fraction]
    """By score or by step. Empty where the edits are not to prizes."""
    notes: tuple[str, ...] = ()


def would_move_other_modes(name: str) -> InputError:
    """For a game whose stated return has to rise, and also prices modes that are left alone."""
    return InputError(
        f"{name} states a lower return, which also prices its modes that have no pays. "
        "Design every mode, or raise payout.rtp first."
    )
