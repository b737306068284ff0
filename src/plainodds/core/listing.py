"""A game's prizes, laid out by its family for `table`, `sheet` and `diff`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from plainodds.core.policy import ANY, Policy
from plainodds.core.report import Block
from plainodds.core.worksheet import Rows, long_count
from plainodds.display import exactly, labelled

Figure = Fraction | float | str | None
POLICY_HEADING = "Way of playing"


@dataclass(frozen=True)
class Topic:
    """What a figure measures, and the key and label of its policy if it has one."""

    figure: str
    key: str | None = None
    label: str | None = None
    name: str | None = field(default=None, compare=False)
    """What the game calls the thing, such as a score. A new name leaves it the same topic."""


Ends = tuple[Fraction, Fraction]
"""The lowest and the highest, which are most often the same."""


class GridColumn(NamedTuple):
    mode: int
    label: str | None
    """Of its policy, where the mode has a column for each."""
    prizes: Mapping[tuple[int, str | None], Ends]
    """By the number of a step or score, and its name if it has one."""
    returns: Ends


class PrizeGrid(NamedTuple):
    """Only the prizes, as a client reads them."""

    noun: str
    """What heads the first column."""
    columns: Sequence[GridColumn]
    notes: Sequence[str] = ()


class TopPrize(NamedTuple):
    label: str
    multiplier: Fraction
    chance: Fraction


@dataclass(frozen=True)
class Listing(ABC):
    """The prizes of the modes that `policies` play."""

    policies: Sequence[Policy]
    hit_in_words: ClassVar[str] = "A hit is any return, and a profit is one above the stake."

    @property
    @abstractmethod
    def rows(self) -> tuple[Any, ...]:
        """One dataclass for each prize."""

    @abstractmethod
    def sections(self) -> dict[str, tuple[Any, ...]]:
        """Lists of dataclasses that have a `mode`, by their names in a sheet's JSON."""

    @abstractmethod
    def report(self) -> Iterator[Block]: ...

    @abstractmethod
    def records(self) -> list[dict[str, object]]:
        """The rows for a spreadsheet that has no formulas."""

    @abstractmethod
    def worksheets(self) -> dict[str, Rows]:
        """For a PAR sheet. Ways and prizes are typed in, and the rest are formulas over them."""

    @abstractmethod
    def figures(self) -> dict[Topic, Figure]:
        """What `diff` compares. It asks only a listing of one mode."""

    def grid(self) -> PrizeGrid | None:
        """None if the prizes do not go by one number, such as a step or a score."""
        return None

    def for_payer(self) -> list[dict[str, object]]:
        """Each mode as a server would pay it, where `rows` alone do not say that."""
        return []

    def top_prize(self, mode: int) -> TopPrize | None:
        """The mode's own, where the listed policies may all stop short of it."""
        return None

    def mode_label(self, mode: int) -> str:
        return labelled(mode, self._mode_names[mode])

    def mode_cell(self, mode: int) -> int | str:
        """The same for a worksheet, in which a bare number stays a number."""
        return self.mode_label(mode) if self._mode_names[mode] else mode

    def record_of(self, row: Any) -> dict[str, Any]:
        """A row's fields, with its mode's name beside the number."""
        return {"mode": row.mode, "mode_name": self._mode_names[row.mode], **vars(row)}

    @cached_property
    def _mode_names(self) -> dict[int, str | None]:
        return {policy.mode: policy.mode_name for policy in self.policies}


def names_matter(keys: Sequence[str]) -> bool:
    """Whether a table of these policies needs a column that says which is which."""
    return any(key != ANY for key in keys)


def with_exact_columns(record: dict[str, Any]) -> dict[str, object]:
    """What a spreadsheet would round also goes as text. The x keeps it from being a date."""
    exact = {}
    for name, value in record.items():
        if name.endswith("multiplier") and ("/" in exactly(value) or len(exactly(value)) > 15):
            exact[f"exact_{name}"] = f"{value}x"
        elif name.endswith(("ways", "tickets")):
            exact[f"exact_{name}"] = long_count(value)
    return record | exact
