"""The lowest and highest return of a Mines mode, by the strongest method that fits it."""

from plainodds.core.proof import Findings
from plainodds.families.steps.survey import Survey, survey_of
from plainodds.kinds.mines.minefield import Minefield
from plainodds.kinds.mines.proofs import bounds, exhaustive, search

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


def survey(field: Minefield) -> Survey:
    order = field.order
    if not field.binding:
        return survey_of(field, "symmetry", exhaustive.every_size(field), order)
    if _is_large(field):
        return bounds.survey(field)
    return survey_of(field, "every-position", exhaustive.every_position(field), order)


def without_survey(field: Minefield) -> Findings | None:
    """Where the formula is paid in full, a large board's return needs no survey."""
    payout = field.spec.payout
    cut = payout.at_cap == "pay" and payout.cap and field.uncapped_top > payout.cap
    if _is_large(field) and not (payout.ladder or cut) and payout.decimals is None:
        return search.by_identity(field)
    return None


def _is_large(field: Minefield) -> bool:
    return bool(field.binding) and field.spec.cells > exhaustive.MAX_CELLS
