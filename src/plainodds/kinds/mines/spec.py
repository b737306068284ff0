"""What a Mines file says, once it is read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from plainodds.core.spec import Payout, Spec, Texts
from plainodds.families.steps.field import Cells


@dataclass(frozen=True)
class Rule:
    """Each of `groups` holds one of the `allowed` numbers of mines."""

    groups: tuple[Cells, ...]
    allowed: frozenset[int]
    shape: tuple[str, ...] | None = None
    text: Texts | None = None
    turn: bool = False
    """Whether the shape's rotations and mirror images were laid too."""


@dataclass(frozen=True, kw_only=True)
class MinesPayout(Payout):
    ladder: Mapping[int, tuple[Fraction, ...]] | None = None
    """By mode, the multiplier of each step, where the file writes them out."""

    def written_prizes(self) -> object:
        return sorted(self.ladder.items()) if self.ladder else None


@dataclass(frozen=True, kw_only=True)
class MinesSpec(Spec):
    payout: MinesPayout
    rows: int
    columns: int
    rules: tuple[Rule, ...]
    paths: tuple[Cells, ...]

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @cached_property
    def groups(self) -> Mapping[Cells, frozenset[int]]:
        """Each group once, with the mine counts that all rules allow in it."""
        groups: dict[Cells, frozenset[int]] = {}
        for rule in self.rules:
            for group in rule.groups:
                groups[group] = groups.get(group, frozenset(range(len(group) + 1))) & rule.allowed
        return groups

    def binding(self, mines: int) -> Mapping[Cells, frozenset[int]]:
        """The groups that forbid some placing of so many mines."""
        return self._binding[mines]

    @cached_property
    def _binding(self) -> Mapping[int, Mapping[Cells, frozenset[int]]]:
        def binds(group: Cells, mines: int) -> bool:
            fewest, most = max(0, mines - (self.cells - len(group))), min(mines, len(group))
            return not self.groups[group].issuperset(range(fewest, most + 1))

        return {
            mines: {group: self.groups[group] for group in self.groups if binds(group, mines)}
            for mines in self.modes
        }

    def deciding(self) -> list[object]:
        groups = sorted((group, sorted(allowed)) for group, allowed in self.groups.items())
        return ["mines", self.rows, self.columns, groups]
