"""What a proof says."""

from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import Any, Literal

from plainodds.core.policy import PolicyName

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
    """None if there is none, or if the cap decides it and the positions are too many to search."""
    range_is: Literal["reached", "bounds", "inner"] = "reached"
    """`bounds`: no strategy is outside the range, but an end with no policy may never be reached.
    `inner`: both ends are reached, but other strategies may lie outside."""
    positions: int | None = None
    """None where a round has no moves, or they were not counted."""
    worst: PolicyName | None = None
    best: PolicyName | None = None
    """They return exactly `lowest` and `highest`. None where no such policy is known or needed."""
    counts_agree: bool | None = None
    """Whether two independent counts of the boards agree. None if there was only one."""
    ways_agree: bool | None = None
    """Whether two independent counts of each score's tickets agree."""

    @property
    def lowest_is_bound(self) -> bool:
        return self.range_is == "bounds" and self.worst is None

    @property
    def highest_is_bound(self) -> bool:
        return self.range_is == "bounds" and self.best is None

    @property
    def miscounted(self) -> bool:
        return False in (self.counts_agree, self.ways_agree)

    @property
    def worst_way(self) -> str:
        """As in "picking 6". Empty where no strategy is known to return `lowest`."""
        return _in_words(self.worst)

    @property
    def best_way(self) -> str:
        return _in_words(self.best)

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
    mode_name: str | None = None
    stated: Fraction
    """The file's `rtp`, or if it has none, the mode's highest return."""
    stated_in_file: bool
    at_least: Fraction | None
    verdict: Verdict
    explanation: str
    """The method, in words."""
    warnings: tuple[str, ...]
    """What is true to the file, but perhaps not what its author meant."""
    under_cap: tuple[Fraction, Fraction] | None = None
    """The range of the strategies whose prizes the cap does not cut, if the cap lowers `lowest`."""
    lowest_path: tuple[int, ...] | None = field(init=False)
    highest_path: tuple[int, ...] | None = field(init=False)
    lowest_pick: tuple[int, ...] | None = field(init=False)
    highest_pick: tuple[int, ...] | None = field(init=False)
    """These four follow from `worst` and `best`."""

    def __post_init__(self) -> None:
        for end, name in (("lowest", self.worst), ("highest", self.best)):
            facts = name.facts if name else {}
            object.__setattr__(self, f"{end}_path", facts.get("opened"))
            object.__setattr__(self, f"{end}_pick", facts.get("pick"))

    @property
    def holds(self) -> bool:
        """Whether it is shown that every strategy returns what the file claims."""
        return self.verdict in ("exact", "at-most")

    def as_json(self) -> dict[str, Any]:
        found = {each.name: getattr(self, each.name) for each in fields(self)}
        for end, name in (("lowest", found.pop("worst")), ("highest", found.pop("best"))):
            found[f"{end}_key"] = name and name.key
            found[f"{end}_label"] = name and name.label
        return found


def _in_words(name: PolicyName | None) -> str:
    return (name.moves or name.label) if name else ""
