"""Whole coins, and the carry that keeps their fractions (W2-W7, W12)."""

import reprlib
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Integral, Rational
from typing import Self

from plainodds.display import ranges
from plainodds.errors import WalletError

CARRY_PLACES = 18
COIN = 10**CARRY_PLACES
"""One coin, counted in the carry's last decimal place."""


@dataclass(frozen=True)
class WalletTerms:
    start: int = 1000
    """The balance of a new wallet, and after a refill."""
    stakes: tuple[int, ...] = (10, 20, 50, 100, 200)
    stake: int = 20
    """The one that a page selects."""


def gross_return(stake: int, multiplier: Fraction) -> Fraction:
    """What is credited: rounded up to the carry's places, so three thirds make a coin."""
    return Fraction(-(-stake * multiplier.numerator * COIN // multiplier.denominator), COIN)


@dataclass(frozen=True)
class Wallet:
    balance: int = WalletTerms.start
    carry: Fraction = Fraction(0)
    terms: WalletTerms = field(default=WalletTerms(), repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "balance", _coins("A balance", self.balance))
        object.__setattr__(self, "carry", _exact("A carry", self.carry))
        if self.carry.numerator >= self.carry.denominator:
            raise WalletError(f"A carry is less than one coin, not {self.carry}.")

    @property
    def can_refill(self) -> bool:
        return self.balance < min(self.terms.stakes)

    def take(self, stake: int) -> Self:
        """The wallet at the start of a round."""
        if (stake := _coins("A stake", stake)) not in self.terms.stakes:
            stakes = ranges(self.terms.stakes)
            raise WalletError(f"There is no stake of {stake}. The stakes are {stakes}.")
        if stake > self.balance:
            raise WalletError(f"A balance of {self.balance} cannot cover a stake of {stake}.")
        return type(self)(self.balance - stake, self.carry, self.terms)

    def pay(self, stake: int, multiplier: Fraction) -> Self:
        """The wallet at the end of a round."""
        paid = gross_return(_coins("A stake", stake), _exact("A multiplier", multiplier))
        whole, carry = divmod(self.carry + paid, 1)
        return type(self)(self.balance + whole, carry, self.terms)

    def refill(self) -> Self:
        if not self.can_refill:
            least = min(self.terms.stakes)
            raise WalletError(f"A refill needs a balance below {least}, not {self.balance}.")
        return type(self)(self.terms.start, self.carry, self.terms)


def _coins(what: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Integral) or int(value) < 0:
        raise WalletError(f"{what} is a whole number, 0 or more, not {reprlib.repr(value)}.")
    return int(value)


def _exact(what: str, value: object) -> Fraction:
    if isinstance(value, Fraction) and value.numerator >= 0:
        return value
    if isinstance(value, bool) or not isinstance(value, Rational) or int(value.numerator) < 0:
        given = reprlib.repr(value)
        raise WalletError(f"{what} is a Fraction or a whole number, 0 or more, not {given}.")
    return Fraction(int(value.numerator), int(value.denominator))
