"""The two sittings that a guide compares: one with a flat stake, and one that doubles."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, sqrt

from plainodds.analysis.risk.means import Mean, is_too_unsure, loss_by_edge
from plainodds.analysis.risk.outlook import Risk
from plainodds.core.wallet import WalletTerms

NEVER_SEEN = Fraction(1, 10**9)
"""Stands for a chance that a sample never met, which must not read as impossible."""
MOST_LOSSES = 30
"""A longer run of losses would warn nobody."""


@dataclass(frozen=True)
class Coins:
    """A mean in whole coins. Its standard error is 0 if it was not sampled."""

    mean: int
    error: int


@dataclass(frozen=True)
class Outlook:
    risk: Risk
    endings: tuple[Fraction, Fraction, Fraction]
    """The chances of running out, of ending behind or level, and of ending ahead."""
    errors: tuple[float, float, float]
    """Their standard errors, which are 0 if they were not sampled."""
    staked: Coins | None
    lost: Coins | None
    """Both are left out where the sample is too unsure of them."""


def outlook(sitting: Risk) -> Outlook:
    least = NEVER_SEEN if sitting.sittings else Fraction(0)
    ruin, ahead = Fraction(sitting.ruin_chance), Fraction(sitting.ahead_chance)
    ruin, behind, ahead = (
        min(max(chance, least), 1 - least) for chance in (ruin, 1 - ruin - ahead, ahead)
    )
    return Outlook(sitting, (ruin, behind, ahead), _errors(sitting), *_means(sitting))


def _errors(sitting: Risk) -> tuple[float, float, float]:
    """Ending behind is what the other two endings leave, and no sitting has both of those."""
    if not sitting.sittings:
        return 0, 0, 0
    ruin, ahead = sitting.ruin_standard_error, sitting.ahead_standard_error
    covariance = -sitting.ruin_chance * sitting.ahead_chance / sitting.sittings
    # Where almost no sitting ends behind, its error is that of a chance that was never met.
    behind = sqrt(max(ruin**2 + ahead**2 + 2 * covariance, 2 / sitting.sittings**2))
    return ruin, behind, ahead


def _means(sitting: Risk) -> tuple[Coins, Coins] | tuple[None, None]:
    edge, is_flat = sitting.house_edge, sitting.system == "flat"
    staked = Mean(sitting.mean_staked, sitting.mean_staked_standard_error)
    loss = Mean(sitting.balance - sitting.mean_balance, sitting.mean_balance_standard_error)
    if sitting.sittings and is_too_unsure(staked=staked, loss=loss, edge=edge, is_flat=is_flat):
        return None, None
    lost = loss_by_edge(staked, edge)
    # A sample may overshoot, but nobody loses more than they brought.
    return (
        Coins(round(staked.value), ceil(staked.error)),
        Coins(min(round(lost.value), sitting.balance), ceil(lost.error)),
    )


def losses_to_ruin(terms: WalletTerms) -> int | None:
    """How many losses in a row leave a new wallet that doubles short of its first stake."""
    balance = terms.start
    for losses in range(MOST_LOSSES + 1):
        if balance < terms.stake:
            return losses
        balance -= min(terms.stake * 2**losses, max(terms.stakes))
    return None
