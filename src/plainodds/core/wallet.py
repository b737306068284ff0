"""Whole coins, and the carry that keeps their fractions (W2-W7, W12)."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil
from typing import Self

from plainodds.display import ranges
from plainodds.errors import WalletError

STAKES = (10, 20, 50, 100, 200)
DEFAULT_STAKE = 20
FULL_BALANCE = 1000
CARRY_PLACES = 18


def gross_return(stake: int, multiplier: Fraction) -> Fraction:
    """What is credited: rounded up to the carry's places, so three thirds make a coin."""
    return Fraction(ceil(stake * multiplier * 10**CARRY_PLACES), 10**CARRY_PLACES)


@dataclass(frozen=True)
class Wallet:
    balance: int = FULL_BALANCE
    carry: Fraction = Fraction(0)

    @property
    def can_refill(self) -> bool:
        return self.balance < min(STAKES)

    def take(self, stake: int) -> Self:
        """The wallet at the start of a round."""
        if stake not in STAKES:
            raise WalletError(f"There is no stake of {stake}. The stakes are {ranges(STAKES)}.")
        if stake > self.balance:
            raise WalletError(f"A balance of {self.balance} cannot cover a stake of {stake}.")
        return replace(self, balance=self.balance - stake)

    def pay(self, stake: int, multiplier: Fraction) -> Self:
        """The wallet at the end of a round."""
        whole, carry = divmod(self.carry + gross_return(stake, multiplier), 1)
        return replace(self, balance=self.balance + whole, carry=carry)

    def refill(self) -> Self:
        if not self.can_refill:
            raise WalletError(f"A refill needs a balance below {min(STAKES)}, not {self.balance}.")
        return replace(self, balance=FULL_BALANCE)
