"""The family's policy: open the cells of a path in order, and then bank (E2)."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from plainodds.core.policy import Policy, PolicyName
from plainodds.core.sampler import MILLION
from plainodds.display import cell_list
from plainodds.families.steps.field import Cells

EXPECTED_WINS = 40_000


@dataclass(frozen=True, kw_only=True)
class PathPolicy(Policy):
    number: int | None
    """The path's place among the game's own."""
    path: Cells
    opened: Cells
    """The path without the cells that are closed when their turn comes."""
    boards_left: int
    """The boards on which the path survives."""

    @property
    def identity(self) -> Cells:
        return self.path


def path_name(path: Cells, opened: Cells | None = None, number: int | None = None) -> PolicyName:
    """A path that is not one of the game's own spells out its cells in its key."""
    opened = opened or path
    cells = "cell" if len(opened) == 1 else "cells"
    if number is None:
        key, label = "-".join(map(str, ("cells", *path))), f"{cells} {_spaced(opened)}"
    else:
        key, label = f"path-{number}", f"path {number} ({len(opened)} {cells})"
    moves = f"opening {cell_list(opened)} and banking"
    return PolicyName(key, label, moves, {"policy": number, "opened": opened})


def path_in(key: str) -> Cells | None:
    """The cells that a key spells out, if it does."""
    if re.fullmatch(r"cells(-[0-9]{1,4})+", key):
        return tuple(map(int, key.split("-")[1:]))
    return None


def wanted_rounds(win_chance: Fraction) -> int:
    """Enough for 40,000 expected wins, in whole millions (E4)."""
    return ceil(EXPECTED_WINS / (win_chance * MILLION)) * MILLION


def _spaced(cells: Cells) -> str:
    """With spaces, so that a long label can wrap in a table."""
    return ", ".join(map(str, cells))
