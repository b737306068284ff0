"""What a proof says."""

from collections.abc import Collection
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from plainodds.core.spec import Cells
from plainodds.kinds.mines.game import MinesGame

Verdict = Literal["exact", "at-most", "exceeded", "unproved"]
"""`unproved`: no path was found that beats the stated return, and none was ruled out."""

Method = Literal["every-word", "every-position", "symmetry", "identity", "bounds", "witness"]
"""How `lowest` and `highest` were found, and so what they mean.

every-word      the mean over all words
every-position  the true extremes, from every position (up to 25 cells)
symmetry        the true extremes: with no rule, positions of one size are all alike
identity        the multiplier is the stated return over the chance of surviving, so they cancel
bounds          no strategy is outside them, but there may be none that reaches them
witness         the returns of the worst and best paths that a search found; others may lie outside
"""


@dataclass(frozen=True)
class Proof:
    game: str
    mode: int
    stated: Fraction
    lowest: Fraction
    highest: Fraction
    verdict: Verdict = field(init=False)
    method: Method
    top_multiplier: Fraction | None
    """None where the cap decides it and the positions are too many to search."""
    positions: int | None = None
    """None for a word game, and where the positions were not counted."""
    lowest_path: Cells | None = None
    highest_path: Cells | None = None
    """Each path returns exactly `lowest` or `highest`. None where no such path is known."""
    counts_agree: bool | None = None
    """Whether the diagram matches the boards listed from the rule. None if they were not listed."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "verdict", self._verdict())

    @property
    def holds(self) -> bool:
        """Whether it is shown that no strategy beats the stated return."""
        return self.verdict in ("exact", "at-most")

    def _verdict(self) -> Verdict:
        if self.highest > self.stated:
            only_a_bound = self.method == "bounds" and self.highest_path is None
            return "unproved" if only_a_bound else "exceeded"
        if self.counts_agree is False or self.method == "witness":
            return "unproved"
        return "exact" if self.lowest == self.stated else "at-most"


class Banked(NamedTuple):
    """The strategy "open this path, then bank"."""

    rtp: Fraction
    multiplier: Fraction
    path: Cells


def extremes(strategies: Collection[Banked]) -> tuple[Banked, Banked]:
    """The worst and the best. Of equals, the first."""
    return min(strategies, key=lambda each: each.rtp), max(strategies, key=lambda each: each.rtp)


def offered(game: MinesGame, mode: int, opened: int, boards_left: int) -> Fraction | None:
    """The multiplier of a position, or None if legal play cannot reach it.

    A multiplier never falls as cells open, so a position within the cap is reached in any order.
    """
    multiplier = game.multiplier(mode, opened, boards_left)
    return multiplier if game.within_cap(multiplier) else None
