"""What `audit` asks of a family: where its prizes stand, and what someone else's would return."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal, NamedTuple

from plainodds.core.spec import Texts
from plainodds.display import ranges

EntryVerdict = Literal["in-line", "rounding", "drift", "capped", "out-of-line", "beats-house"]


@dataclass(frozen=True)
class Prize:
    """A multiplier as someone else's table gives it."""

    cell: str
    multiplier: Fraction
    unit: Fraction
    """The worth of its last place, which is the most that rounding can have changed it."""
    upper: Fraction | None = None
    """The high end, where the table gives a range."""


class Offer(NamedTuple):
    """What a run of prizes is for."""

    mode: int
    pick: int | None = None
    """None where the prizes are for every pick."""


Offers = Mapping[Offer, Mapping[int, Prize]]
"""A whole table. Each prize stands under its key, which is a step or a score."""


@dataclass(frozen=True, kw_only=True)
class AuditedEntry:
    mode: int
    pick: tuple[int, ...] | None = None
    """The pick that the chance and the return are for. None where all have the same odds."""
    step: int | None = None
    score: int | None = None
    name: str | None = None
    """The score's name, if the game gives it one."""
    cell: str | None
    """Where it stands in the file. None for a score that the table leaves out, which pays 0."""
    multiplier: Fraction
    chance: Fraction
    """A step's chance is that of its safest moves."""
    rtp: Fraction
    """A step's highest return, or what a score adds to the return of its mode."""
    lowest_rtp: Fraction
    verdict: EntryVerdict = "in-line"
    reason: str | None = None

    @property
    def key(self) -> int | None:
        return self.score if self.step is None else self.step


@dataclass(frozen=True, kw_only=True)
class AuditedMode:
    mode: int
    name: str | None = None
    lowest: Fraction
    highest: Fraction
    lowest_pick: tuple[int, ...] | None = None
    highest_pick: tuple[int, ...] | None = None
    """The picks that return those two. None where all have the same odds and prizes."""
    usual: Fraction | None
    """The return that the table seems to aim at, if rounding explains the distance from it."""
    bounded: bool = False
    """Whether the range is only a bound, which perhaps no way of playing reaches."""
    heading: str | None = None
    """The words of the table that were taken to mean this mode."""
    cells: str = ""
    """Where its prizes stand in the file, as in B2:B14."""


class Judgement(NamedTuple):
    modes: Sequence[AuditedMode]
    entries: Sequence[AuditedEntry]
    notes: Sequence[str]


class Auditor(ABC):
    noun: ClassVar[str]
    """What a key is called, such as "step"."""
    takes_ranges: ClassVar[bool] = False
    """Whether one key may pay anything from a lowest to a highest multiplier."""

    @abstractmethod
    def keys(self, mode: int) -> Collection[int]:
        """All at which the mode can pay a prize."""

    @abstractmethod
    def is_padding(self, mode: int, key: int, multiplier: Fraction) -> bool:
        """Whether a cell only fills out its table, and offers nothing."""

    @abstractmethod
    def judge(self, offers: Offers) -> Judgement:
        """What the table returns on the game's chances, with a verdict on each prize."""

    def key_names(self, mode: int) -> Mapping[int, Texts]:
        return {}

    def picks(self, mode: int) -> Collection[int]:
        """The picks that a table may price one by one."""
        return ()


def numbered(noun: str, numbers: Collection[int]) -> str:
    """As in "step 3" or "steps 1-4, 7"."""
    return f"{noun if len(numbers) == 1 else noun + 's'} {ranges(numbers)}"
