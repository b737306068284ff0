"""A game's prizes, laid out by its family for `table`, `sheet` and `diff`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from plainodds.core.policy import ANY, Policy
from plainodds.core.report import Block
from plainodds.core.worksheet import Rows, long_count
from plainodds.display import exactly

Figure = Fraction | float | str | None
POLICY_HEADING = "Way of playing"


class Topic(NamedTuple):
    """What a figure measures, and the key and label of its policy if it has one."""

    figure: str
    key: str | None = None
    label: str | None = None


@dataclass(frozen=True)
class Listing(ABC):
    """The prizes of the modes that `policies` play."""

    policies: Sequence[Policy]

    @property
    @abstractmethod
    def rows(self) -> tuple[Any, ...]:
        """One dataclass for each prize."""

    @abstractmethod
    def sections(self) -> dict[str, tuple[Any, ...]]:
        """Lists of dataclasses, by their names in a sheet's JSON."""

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
