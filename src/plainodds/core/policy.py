"""A way to play one mode, and the exact chance of each thing that it can earn."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from plainodds.core.distribution import Distribution
from plainodds.core.spec import Cells

if TYPE_CHECKING:
    from plainodds.core.game import AnyGame


@dataclass(frozen=True, kw_only=True)
class Policy:
    """A path (E2) where a round has moves. Where it has none, only a pick can differ."""

    game: AnyGame
    mode: int
    distribution: Distribution
    number: int | None = None
    """The path's place among the game's own."""
    path: Cells | None = None
    opened: Cells | None = None
    boards_left: int | None = None
    """The boards on which the path survives."""
    pick: tuple[int, ...] | None = None
    """None where every pick has the same odds."""

    @property
    def top_multiplier(self) -> Fraction:
        return self.distribution.top_multiplier
