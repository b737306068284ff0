"""What banking pays in one mode, and what the cap does to that."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from plainodds.core.spec import Payout
from plainodds.display import decimal
from plainodds.errors import FileError


@dataclass(frozen=True)
class Prices:
    """A multiplier never falls as cells open. The proofs and the replay rest on that."""

    payout: Payout
    boards: int
    ladder: tuple[Fraction, ...] | None
    """The multipliers by step, where the file writes them out."""

    def uncapped(self, opened: int, boards_left: int) -> Fraction | None:
        """What one coin returns with `opened` cells safe; None where nothing is offered (M5)."""
        if not boards_left:
            return None
        if self.ladder:
            steps = (Fraction(0), *self.ladder)
            return steps[opened] if opened < len(steps) else None
        rtp = self.payout.rtp
        assert rtp, "a file with no ladder and no rtp is refused"
        return self.payout.rounded(
            Fraction(rtp.numerator * self.boards, rtp.denominator * boards_left)
        )

    def offered(self, opened: int, boards_left: int) -> Fraction | None:
        """The multiplier under the cap. None if a cell that leads there is closed (M8, M9)."""
        multiplier = self.uncapped(opened, boards_left)
        return None if multiplier is None else self.payout.offered(multiplier)

    def ends(self, multiplier: Fraction) -> bool:
        return self.payout.ends(multiplier)

    def fewest_within_cap(self, opened: int) -> int:
        """The fewest boards left with which so many cells are paid in full."""
        return self._fewest(opened, lambda multiplier: self.payout.capped(multiplier) == multiplier)

    def fewest_to_go_on(self, opened: int) -> int:
        """The fewest boards left with which a round does not bank itself at the cap."""
        return self._fewest(
            opened, lambda multiplier: not self.ends(self.payout.capped(multiplier))
        )

    def _fewest(self, opened: int, fits: Callable[[Fraction], bool]) -> int:
        """One more than all the boards, if no number of them will do."""

        def enough(boards_left: int) -> bool:
            multiplier = self.uncapped(opened, boards_left)
            return multiplier is not None and fits(multiplier)

        return bisect_left(range(self.boards + 1), True, key=enough)


def check_ladder(
    steps: Sequence[Fraction], longest: int, limited_by: str, source: str, key: str
) -> None:
    """`limited_by` names what there are `longest` of."""
    if len(steps) > longest > 0:
        problem = f"there are {len(steps)} steps but only {longest} {limited_by}."
        cure = "Remove the extra steps."
        if steps[0] == 1:
            cure = "The 1 at the start seems to be for no step at all. Remove it."
        raise FileError(source, key, f"{problem} {cure}")
    for step, (lower, upper) in enumerate(pairwise(steps), 2):
        if upper < lower:
            problem = f"step {step} falls from {decimal(lower)} to {decimal(upper)}."
            raise FileError(source, key, f"{problem} Make each at least the one before.")
