"""What every kind of game has."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import ClassVar, Generic, TypeVar

from plainodds.core.spec import Spec, in_language
from plainodds.display import ranges
from plainodds.errors import InputError

S = TypeVar("S", bound=Spec, covariant=True)


@dataclass(frozen=True, eq=False, repr=False)
class BaseGame(Generic[S]):
    kind: ClassVar[str]
    spec: S

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def modes(self) -> tuple[int, ...]:
        return self.spec.modes

    @property
    def rtp(self) -> Fraction:
        """The stated return to player."""
        return self.spec.payout.rtp

    def title(self, language: str = "en") -> str:
        return in_language(self.spec.title, language)

    def check_mode(self, mode: int | None) -> int:
        """`mode` if the game offers it; the first mode for None."""
        if mode is None:
            return self.modes[0]
        if mode not in self.modes:
            raise InputError(f"{self.name} has no mode {mode}. Its modes are {ranges(self.modes)}.")
        return self.modes[self.modes.index(mode)]

    def _rounded(self, multiplier: Fraction) -> Fraction:
        places = self.spec.payout.decimals
        if places is None:
            return multiplier
        return Fraction(floor(multiplier * 10**places), 10**places)
