"""The lowest and highest return of a Mines mode, by the strongest method that fits it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from plainodds.core.prizes import Step
from plainodds.core.proof import Findings
from plainodds.kinds.mines.proofs import bounds, exhaustive

if TYPE_CHECKING:
    from plainodds.kinds.mines.game import MinesGame

METHODS = {
    "every-position": "Every position was counted twice, from the diagram and from the rule.",
    "symmetry": "With no rule, positions of one size are alike, and every size was checked.",
    "identity": "By identity: each multiplier is the stated return over the chance of reaching "
    "it. The positions are too many to visit, so the diagram's counts are taken on trust.",
    "bounds": "By bounds: no strategy is outside them, though none may reach one marked ≥ or ≤. "
    "The positions are too many to visit, so the diagram's counts are taken on trust.",
    "witness": "These are the worst and best paths that a search found. Others may lie outside.",
}


def findings(game: MinesGame, mode: int) -> Findings:
    if complete := _complete(game, mode):
        return exhaustive.findings(game, mode, *complete)
    return bounds.by_bounds(game, mode)


def steps(game: MinesGame, mode: int) -> tuple[Step, ...]:
    if complete := _complete(game, mode):
        return tuple(exhaustive.steps(game, mode, complete[1]))
    return tuple(bounds.bounded_steps(game, mode))


def _complete(game: MinesGame, mode: int) -> tuple[str, Iterable[exhaustive.Alike]] | None:
    """A method that covers every position, and the positions, if there is one."""
    if game.spec.cells <= exhaustive.MAX_CELLS:
        return "every-position", exhaustive.every_position(game, mode)
    if all(len(allowed) > len(group) for group, allowed in game.spec.groups.items()):
        return "symmetry", exhaustive.every_size(game, mode)
    return None
