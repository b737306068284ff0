"""What a Mines file says, once it is read and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from plainodds.core.spec import Cells, Spec, Texts


@dataclass(frozen=True)
class Rule:
    """Each of `groups` holds one of the `allowed` numbers of mines."""

    groups: tuple[Cells, ...]
    allowed: frozenset[int]
    shape: tuple[str, ...] | None = None
    text: Texts | None = None


@dataclass(frozen=True, kw_only=True)
class MinesSpec(Spec):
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

    def deciding(self) -> list[object]:
        groups = sorted((group, sorted(allowed)) for group, allowed in self.groups.items())
        return ["mines", self.rows, self.columns, groups]
