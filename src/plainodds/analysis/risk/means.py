"""A sitting's means in words. A sampled one has its error, and one too unsure is left out.

The mean loss is exactly the edge times the mean amount staked. A sample gives both sides, and
where they disagree, it has missed rare sittings that weigh much. Its errors are then too small.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import hypot
from typing import NamedTuple

from plainodds.display import rate

DISAGREEMENT = 4
"""In standard errors."""
_IDENTITY = "Whatever the system, the mean loss is the edge times the mean amount staked"


class Mean(NamedTuple):
    value: float
    error: float

    def text(self, places: int) -> str:
        if not self.error:
            return f"{self.value:z,.{places}f}"
        return f"{self.value:z,.{places}f} ± {max(self.error, 10**-places):,.{places}f}"


def loss_by_edge(staked: Mean, edge: Fraction) -> Mean:
    return Mean(edge * staked.value, abs(edge) * staked.error)


def is_too_unsure(*, staked: Mean, loss: Mean, edge: Fraction, is_flat: bool) -> bool:
    """Whether a sample's mean stakes, and the loss that follows from them, mean nothing."""
    # With a flat stake no sitting can stake very much, so that side is the one to trust.
    return 10 * staked.error > staked.value or not (is_flat or _agree(loss, staked, edge))


def _agree(loss: Mean, staked: Mean, edge: Fraction) -> bool:
    by_edge = loss_by_edge(staked, edge)
    return abs(loss.value - by_edge.value) <= DISAGREEMENT * hypot(loss.error, by_edge.error) + 1e-9


def means_in_words(
    *, rounds: Mean, staked: Mean, loss: Mean, edge: Fraction, is_sampled: bool, is_flat: bool
) -> Iterator[str]:
    by_edge, agree = loss_by_edge(staked, edge), not is_sampled or _agree(loss, staked, edge)
    lasts = f"On average a sitting lasts {rounds.text(1)} rounds"
    if is_sampled and is_too_unsure(staked=staked, loss=loss, edge=edge, is_flat=is_flat):
        yield (
            f"{lasts}. Its mean stakes and loss are left out: rare sittings decide them, and this "
            "sample has too few. Raise --sittings, or set a lower --limit."
        )
    else:
        stakes = f"stakes {staked.text(2)} coins"
        if agree and (not is_sampled or 3 * loss.error <= abs(loss.value)):
            yield f"{lasts}, {stakes} and loses {loss.text(2)}."
        else:
            yield f"{lasts} and {stakes}."
        yield f"{_IDENTITY}: {rate(edge)} × {staked.value:,.2f} = {by_edge.text(2)}."
    if is_sampled:
        yield "After ± stands the standard error."
