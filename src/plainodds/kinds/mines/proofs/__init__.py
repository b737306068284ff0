"""The lowest and highest return of a Mines mode, by the strongest method that fits it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plainodds.core.proof import Findings
from plainodds.families.steps.survey import Survey, survey_of
from plainodds.kinds.mines.proofs import bounds, exhaustive, search

if TYPE_CHECKING:
    from plainodds.kinds.mines.game import MinesGame

_ON_TRUST = "the diagram's counts are taken on trust."
METHODS = {
    "symmetry": "With no rule, positions of one size are alike, and every size was checked.",
    "every-position": "Every position was counted twice, from the diagram and from the rule.",
    "identity": "By identity: each multiplier is the stated return over the chance of reaching "
    f"it. The positions are too many to visit, so {_ON_TRUST}",
    "every-set": f"Every set of cells that a round can open was counted once, so {_ON_TRUST}",
    "bounds": "By bounds: no strategy is outside them, though none may reach one marked ≥ or ≤. "
    f"The positions are too many to visit, so {_ON_TRUST}",
    "witness": "These are the worst and best paths that a search found. Others may lie outside.",
}


def survey(game: MinesGame, mode: int) -> Survey:
    order = game.diagram.order
    if not game.spec.binding(mode):
        return survey_of(game, mode, "symmetry", exhaustive.every_size(game, mode), order)
    if _is_large(game, mode):
        return bounds.survey(game, mode)
    return survey_of(game, mode, "every-position", exhaustive.every_position(game, mode), order)


def findings(game: MinesGame, mode: int) -> Findings:
    """Where the formula is paid in full, a large board's return needs no survey."""
    payout = game.spec.payout
    cut = payout.at_cap == "pay" and payout.cap and game.uncapped_top(mode) > payout.cap
    if _is_large(game, mode) and not (payout.ladder or cut) and payout.decimals is None:
        return search.by_identity(game, mode)
    return game.survey(mode).findings


def _is_large(game: MinesGame, mode: int) -> bool:
    return bool(game.spec.binding(mode)) and game.spec.cells > exhaustive.MAX_CELLS
