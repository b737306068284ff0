"""What a proof says."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from plainodds.core.spec import Cells
from plainodds.display import cell_list

Verdict = Literal["exact", "at-most", "short", "exceeded", "unproved"]
"""`unproved`: nothing was found that breaks the file's claims, but it was not ruled out."""


@dataclass(frozen=True, kw_only=True)
class Findings:
    """What a kind's method showed of one mode."""

    method: str
    """A key of the game's `methods`."""
    lowest: Fraction
    highest: Fraction
    top_multiplier: Fraction | None
    """None where the cap decides it and the positions are too many to search."""
    range_is: Literal["reached", "bounds", "inner"] = "reached"
    """`bounds`: no strategy is outside the range, but an end with no path may never be reached.
    `inner`: both ends are reached, but other strategies may lie outside."""
    positions: int | None = None
    """None where a round has no moves, or they were not counted."""
    lowest_path: Cells | None = None
    highest_path: Cells | None = None
    """Each path returns exactly `lowest` or `highest`. None where no such path is known."""
    lowest_pick: tuple[int, ...] | None = None
    highest_pick: tuple[int, ...] | None = None
    """The same for picks, where they differ in their returns."""
    counts_agree: bool | None = None
    """Whether two independent counts of the boards agree. None if there was only one."""
    ways_agree: bool | None = None
    """The same for the tickets of each score."""

    @property
    def lowest_is_bound(self) -> bool:
        return self.range_is == "bounds" and self.lowest_path is None

    @property
    def highest_is_bound(self) -> bool:
        return self.range_is == "bounds" and self.highest_path is None

    @property
    def miscounted(self) -> bool:
        return False in (self.counts_agree, self.ways_agree)

    @property
    def worst_way(self) -> str:
        """As in "picking 6". Empty where no strategy is known to return `lowest`."""
        return _way(self.lowest_path, self.lowest_pick)

    @property
    def best_way(self) -> str:
        return _way(self.highest_path, self.highest_pick)

    def verdict_on(self, stated: Fraction, at_least: Fraction | None) -> Verdict:
        if self.highest > stated:
            return "unproved" if self.highest_is_bound else "exceeded"
        if self.miscounted or self.range_is == "inner":
            return "unproved"
        if at_least is not None and self.lowest < at_least:
            return "unproved" if self.lowest_is_bound and self.highest >= at_least else "short"
        return "exact" if self.lowest == stated else "at-most"


@dataclass(frozen=True, kw_only=True)
class Proof(Findings):
    """The findings, held against what the game file claims."""

    game: str
    rules_hash: str
    mode: int
    stated: Fraction
    """The file's `rtp`, or if it has none, the mode's highest return."""
    stated_in_file: bool
    at_least: Fraction | None
    verdict: Verdict
    explanation: str
    """The method, in words."""
    warnings: tuple[str, ...]
    """What is true to the file, but perhaps not what its author meant."""

    @property
    def holds(self) -> bool:
        """Whether it is shown that every strategy returns what the file claims."""
        return self.verdict in ("exact", "at-most")


def _way(path: Cells | None, pick: tuple[int, ...] | None) -> str:
    if path:
        return f"opening {cell_list(path)} and banking"
    return f"picking {cell_list(pick)}" if pick else ""
